"""Small questions that these tests own, so that edits to the bank do not move them."""

SEAT = {
    "id": "seat",
    "topic": "databases",
    "tags": ["transactions", "locking", "postgresql"],
    "prompt": "Two people book the last seat at the same moment. How do you make sure only one gets it?",
    "points": [
        {
            "text": "Both requests can read the seat as free before either one writes.",
            "wrong": "Checking that the seat is free just before writing is enough.",
            "probe": "Walk me through the two requests side by side. Where can it break?",
        },
        {
            "text": "A row lock makes the second booking wait.",
            "level": "detail",
            "probe": "What exactly stops the second one?",
        },
        {
            "text": "The application tells the losing customer that the seat is taken.",
            "level": "detail",
            "probe": "Follow the slower request to its end. What happens?",
        },
    ],
    "misconceptions": [{"text": "Any transaction prevents the double booking by itself."}],
    "clarifications": [{"ask": "Which database is it?", "answer": "PostgreSQL at read committed."}],
    "answer": "Zebras aside, the database must referee.",
}
RACE = "Both requests can read the seat as free before either one writes"
LOCK = "a row lock makes the second booking wait"
GOOD_ANSWER = f"{RACE}. So {LOCK}. I had pasta for lunch."

SOLUTION = """\
from itertools import groupby
def longest_plateau(xs):
    return max((len(list(run)) for _, run in groupby(xs)), default=0)
"""
WRONG_SOLUTION = """\
def longest_plateau(xs):
    return max(map(xs.count, xs), default=0)
"""
PLATEAU = {
    "id": "plateau",
    "topic": "arrays",
    "prompt": "Return the length of the longest run of equal neighbours in a list.",
    "function": {"name": "longest_plateau", "params": {"xs": "list[int]"}, "returns": "int"},
    "cases": [
        {"args": [[4, 4, 1, 1, 1]], "want": 3, "example": True},
        {"args": [[]], "want": 0},
        {"args": [[5]], "want": 1},
        {"args": [[7, 8, 7]], "want": 1},
    ],
    "solution": SOLUTION,
    "points": ["One pass is enough, so the time is O(n)."],
}

# As the question writer sends them.
VARIANT = {
    "tool": "none",
    "source": "seat",
    "differences": "A balance takes the place of a seat.",
    "title": "Two withdrawals",
    "prompt": "Two withdrawals hit one account together. How do you keep it from being overdrawn?",
    "points": [
        {
            "text": "Each can read the old balance before the other subtracts.",
            "probe": "Where does it break?",
        },
        {"text": "A conditional update checks and subtracts atomically.", "probe": "What stops the second?"},
    ],
    "answer": "Subtract only where the balance is high enough, in one statement.",
}
CODING = VARIANT | {
    "source": "plateau",
    "differences": "It counts rises.",
    "prompt": "Return how many items of a list are greater than the item before them.",
    "points": [
        {"text": "One pass over neighbouring pairs is enough."},
        {"text": "The extra memory is constant."},
    ],
    "function": "count_rises",
    "params": [{"name": "xs", "type": "list[int]"}],
    "returns": "int",
    "cases": [
        {"args": args, "want": want}
        for args, want in (("[[1, 2, 3]]", "2"), ("[[3, 1, 2]]", "1"), ("[[]]", "0"), ("[[5, 5]]", "0"))
    ],
    "solution": "def count_rises(xs):\n    return sum(a < b for a, b in zip(xs, xs[1:]))",
}
