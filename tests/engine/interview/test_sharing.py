from engine.bank.schema import Question
from engine.interview import events as e
from tests.samples import PLATEAU


def asked(**changes):
    event = e.QuestionAsked(question=Question(**PLATEAU | changes), allowance_seconds=60, level=1)
    return e.Entry.model_validate_json(e.Entry(at=0, event=event).model_dump_json()).event.question


def test_logs_share_a_question_only_while_it_is_the_same_in_every_way():
    first = asked(cases=[{"args": [[7]], "want": 1}])
    assert asked(cases=[{"args": [[7]], "want": 1}]) is first
    assert asked(cases=[{"args": [[7]], "want": True}]).cases[0].want is True


def test_a_copy_of_one_event_leaves_the_others_as_they_were():
    one, other = (e.Entry(at=0, event=e.Ended(reason="asked")).event for _ in range(2))
    assert one.model_fields_set is other.model_fields_set
    one.model_copy(update={"asked_at": 1.0})
    assert other.model_fields_set == {"reason"}
