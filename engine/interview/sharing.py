"""Live interviews hold their events in memory, so what many events have in common is kept once."""

from typing import TypeVar
from weakref import WeakValueDictionary

from engine.bank.schema import Question
from sandbox.model import Value

Kept = TypeVar("Kept", bound=Value)

_questions: WeakValueDictionary[int, Question] = WeakValueDictionary()
_field_names: dict[frozenset[str], set[str]] = {}


def shared_question(question: Question) -> Question:
    known = _questions.setdefault(hash(question.model_dump_json()), question)
    return known if known == question else question


def share_field_names(value: Kept) -> Kept:
    """Pydantic gives each value a set of the fields that it was given, which is over half of its size."""
    given = value.model_fields_set
    object.__setattr__(value, "__pydantic_fields_set__", _field_names.setdefault(frozenset(given), given))
    for field in vars(value).values():
        for part in field if isinstance(field, tuple) else (field,):
            if isinstance(part, Value) and not isinstance(part, Question):
                share_field_names(part)
    return value
