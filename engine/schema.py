"""Every table. Each subject declares its own, and this is the one import that brings them all."""

import engine.assignments.tables
import engine.bank.tables
import engine.groups.tables
import engine.learning.tables
import engine.quiz.tables  # noqa: F401
from engine.store.tables import metadata

__all__ = ["metadata"]
