"""`hotseat usage`: what the language models have cost."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import Json, with_engine

if TYPE_CHECKING:
    from engine.roles.ledger import Usage

app = typer.Typer()

_SUMMED = ("calls", "failed", "prompt_tokens", "completion_tokens")


@app.command()
def usage(
    days: Annotated[
        int | None, typer.Option(min=1, help="Only the last days; 1 is today (UTC), as budgets count it.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Total the model calls and their tokens, by server, role and model."""
    import json
    import time
    from dataclasses import asdict

    from engine.roles.ledger import DAY_SECONDS, usage_since

    since = max(0, (time.time() // DAY_SECONDS + 1 - days) * DAY_SECONDS) if days else 0
    rows = with_engine(lambda engine: usage_since(engine.database, since))
    totals = {name: sum(getattr(row, name) for row in rows) for name in _SUMMED}
    if as_json:
        tokens = totals["prompt_tokens"] + totals["completion_tokens"]
        print(json.dumps(totals | {"total_tokens": tokens, "rows": [asdict(row) for row in rows]}))
    elif rows:
        _show(rows, totals)
    else:
        print("No model calls were made.")


def _show(rows: list["Usage"], totals: dict[str, int]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    names = (Column(title, overflow="fold") for title in ("Server", "Role", "Model"))
    figures = (
        Column(title, justify="right", no_wrap=True) for title in ("Calls", "Failed", "In", "Out", "Mean s")
    )
    table = Table(*names, *figures, box=None, pad_edge=False)
    for row in rows:
        counts = (f"{getattr(row, name):,}" for name in _SUMMED)
        table.add_row(row.tenant, row.role, row.model, *counts, f"{row.seconds / row.calls:.1f}")
    table.add_row("Total", "", "", *(f"{total:,}" for total in totals.values()), style="bold")
    Console(markup=False, emoji=False).print(table)
