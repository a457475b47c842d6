"""A question as a model writes it, flat enough for any server's schema support, and its pack form."""

import json
from typing import Any, Literal

from engine.bank.schema import Track
from engine.errors import Refusal
from engine.roles.client.replies import Shape
from engine.roles.guards import tidied
from engine.roles.loop import Step

EXAMPLES = 2


class DraftPoint(Shape):
    text: str
    level: Literal["confirm", "detail", "apply"] = "confirm"
    probe: str = ""
    wrong: str = ""

    def in_pack_form(self) -> dict[str, Any]:
        return {name: tidied(value) for name, value in self.model_dump().items() if value.strip()}


class Draft(Step):
    source: str = ""
    differences: str = ""
    title: str = ""
    prompt: str = ""
    points: tuple[DraftPoint, ...] = ()
    answer: str = ""

    def in_pack_form(self) -> dict[str, Any]:
        texts = {
            name: tidied(getattr(self, name))
            for name in ("source", "differences", "title", "prompt", "answer")
        }
        points = [point.in_pack_form() for point in self.points]
        return {name: text for name, text in texts.items() if text} | {"points": points}


class StagedPoint(DraftPoint):
    stage: Literal["requirements", "estimates", "architecture", "deep_dive", "scale"]


class Stages(Shape):
    requirements: str = ""
    estimates: str = ""
    architecture: str = ""
    deep_dive: str = ""
    scale: str = ""


class DesignDraft(Draft):
    points: tuple[StagedPoint, ...] = ()
    stages: Stages = Stages.model_construct()

    def in_pack_form(self) -> dict[str, Any]:
        return super().in_pack_form() | {"stages": {stage: tidied(line) for stage, line in self.stages}}


class Parameter(Shape):
    name: str
    type: str


class DraftCase(Shape):
    args: str
    want: str


class CodingDraft(Draft):
    function: str = ""
    params: tuple[Parameter, ...] = ()
    returns: str = ""
    cases: tuple[DraftCase, ...] = ()
    solution: str = ""

    def in_pack_form(self) -> dict[str, Any]:
        try:
            cases = [
                {"args": json.loads(case.args), "want": json.loads(case.want), "example": index < EXAMPLES}
                for index, case in enumerate(self.cases)
            ]
        except (ValueError, RecursionError):
            raise Refusal("Each case's args and want must be JSON.") from None
        params = {parameter.name: parameter.type for parameter in self.params}
        function = {"name": self.function, "params": params, "returns": self.returns}
        return super().in_pack_form() | {"function": function, "cases": cases, "solution": self.solution}


DRAFTS: dict[Track, type[Draft]] = {
    Track.FUNDAMENTALS: Draft,
    Track.DESIGN: DesignDraft,
    Track.ALGORITHMS: CodingDraft,
}
