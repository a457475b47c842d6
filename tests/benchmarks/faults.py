"""The long fault run, in both forms. It fails if any promise is broken."""

import argparse
import asyncio
import re
import sys
from collections import Counter

from tests.load.ordeal import Plan, run


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, nargs="+", default=[2, 0], help="0 is one process on SQLite")
    parser.add_argument("--kills", type=int, help="by default, 200 with workers and 20 without")
    parser.add_argument("--candidates", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    given, is_broken = parser.parse_args(), False
    for workers in given.workers:
        plan = Plan(
            workers,
            kills=(200 if workers else 20) if given.kills is None else given.kills,
            candidates=given.candidates,
            rounds=given.rounds,
            fault_seconds=5,
            between_kills_seconds=2,
            answer_every_seconds=5,
            quiet_gap_seconds=2.5,
            seed=given.seed,
        )
        outcome = asyncio.run(run(plan))
        print(f"{workers} workers, seed {plan.seed}, {outcome.seconds:.0f} s")
        print("  faults:", ", ".join(f"{name} {count}" for name, count in sorted(outcome.faults.items())))
        print(f"  {outcome.interviews} interviews, {outcome.messages} messages, {outcome.replies} replies")
        errors = Counter(re.findall(r'"error", "logger": (.{1,150})', outcome.output))
        for line, count in errors.most_common(10):
            print(f"  logged {count} times: {line}")
        print(f"  breaches: {len(outcome.breaches)}", *outcome.breaches, sep="\n    ", flush=True)
        is_broken |= bool(outcome.breaches)
    sys.exit(is_broken)


if __name__ == "__main__":
    main()
