"""Inputs and results, written for a person to read."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sandbox.model import Case, Signature

_LONGEST = 300


def shorten(text: str, limit: int = _LONGEST) -> str:
    return text if len(text) <= limit else f"{text[:limit]}… ({len(text):,} characters)"


def show(value: Any) -> str:
    return shorten(json.dumps(value, ensure_ascii=False, default=str).encode(errors="replace").decode())


def describe_case(signature: Signature, case: Case) -> tuple[str, str]:
    """The input and the expected result."""
    if signature.methods:
        calls = [[signature.name, *case.args], *case.calls]
        written = "; ".join(f"{name}({', '.join(map(show, args))})" for name, *args in calls)
        return shorten(written, 2 * _LONGEST), show(case.want)
    pairs = zip(signature.params, case.args, strict=False)
    return ", ".join(f"{name} = {show(value)}" for name, value in pairs), show(case.want)
