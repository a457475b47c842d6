import re

from tests.bot.running import hotseat
from tests.interviewing import write_pack
from tests.quizzing import QUESTIONS, RIGHT


def test_piped_letters_are_marked_and_the_next_quiz_asks_the_rest(tmp_path):
    pack = write_pack(tmp_path, *QUESTIONS[:4])
    first = hotseat("quiz", "--pack", pack, stdin="\ufeffa\r\nmaybe\r\n\r\n (B). \r\nq\r\n").stdout
    rights = re.findall(rf"([A-D])\. {re.escape(RIGHT)}\n", first)
    assert first.count("Choose one of A, B, C, D.") == 1
    assert f"You got {(rights[0] == 'A') + (rights[1] == 'B')} of 2." in first
    second = hotseat("quiz", "--pack", pack, "--count", 2, stdin="c\nd\n").stdout
    assert len(set(re.findall(r"The receiver of (\S+)", first + second))) == 4
