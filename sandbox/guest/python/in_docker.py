import gc
import os
import sys

from .harness import serve


def main() -> None:
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    output, answers = sys.stdout, os.fdopen(4, "w", buffering=1)

    def reply(answer: str) -> None:
        output.flush()
        answers.write(answer + "\n")

    gc.freeze()  # so that exiting need not walk all that is already loaded
    if "rehearse" in sys.argv:
        reply("{}")
    sys.exit(serve(os.fdopen(3), reply))
