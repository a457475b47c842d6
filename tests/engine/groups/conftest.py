from tests.engine.quiz.conftest import another_engine, engine

__all__ = ["another_engine", "engine"]
