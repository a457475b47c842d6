"""A quiz item's options, in the order that a player sees them."""

from random import Random

from engine.bank.schema import QuizItem


def shuffled(item: QuizItem, random: Random) -> tuple[list[str], int]:
    """The options, and the index of the right one."""
    options = [item.right, *item.wrong]
    order = random.sample(range(len(options)), len(options))
    return [options[index] for index in order], order.index(0)
