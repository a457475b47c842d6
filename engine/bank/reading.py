"""A pack file, read into questions."""

from pathlib import Path

import yaml
from pydantic import ValidationError

from engine.bank.schema import Question
from engine.errors import Refusal


def read_pack(path: Path) -> list[Question]:
    try:
        document = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        return [Question.model_validate(question) for question in document["questions"]]
    except (OSError, yaml.YAMLError, ValidationError, KeyError, TypeError) as error:
        raise Refusal(f"{path} cannot be read as a pack: {error}") from error
