"""Model-written questions and answers for tests, kept apart from the bank so that it can change freely."""

LAST_SEAT = {
    "id": "last-seat",
    "topic": "databases",
    "difficulty": 3,
    "prompt": "Two people book the last seat at the same moment. How do you make sure only one gets it?",
    "points": [
        {
            "text": "Checking and then writing is a race, because both can see the seat as free.",
            "level": "confirm",
            "probe": "Walk me through both requests step by step. Where can it go wrong?",
            "hint": "Think about the moment between the read and the write.",
        },
        {
            "text": "A row lock or a unique constraint makes the second booking wait or fail.",
            "also": ["select for update so the second one waits"],
            "level": "detail",
            "probe": "What stops the second request?",
            "hint": "The database can enforce it.",
        },
        {
            "text": "Under heavy contention, waiting on locks exhausts connections, so queue the requests.",
            "level": "apply",
            "probe": "Now 50,000 people want the same hundred seats. What happens to your database?",
        },
    ],
    "misconceptions": [
        {
            "text": "Any transaction prevents the double booking by itself.",
            "correction": "At read committed, both transactions can read the seat as free.",
            "probe": "Both transactions read before either writes. What does each one see?",
        }
    ],
    "clarifications": [{"ask": "Which database is it?", "answer": "PostgreSQL, at read committed."}],
    "answer": "Let the database decide, with a lock or a constraint.",
}
RACE = "Checking and then writing is a race, because both requests can see the seat as free."
LOCK = "A row lock or a unique constraint makes the second booking wait or fail."
QUEUE = "Under heavy contention, waiting on locks exhausts the connections, so I would queue the requests."
MYTH = "Any transaction prevents the double booking by itself."

PLATEAU = {
    "id": "longest-plateau",
    "track": "algorithms",
    "topic": "arrays",
    "difficulty": 1,
    "prompt": "Return the length of the longest run of equal neighbours in a list.",
    "function": {"name": "longest_plateau", "params": {"xs": "list[int]"}, "returns": "int"},
    "cases": [
        {"args": [[4, 4, 1, 1, 1]], "want": 3, "example": True},
        {"args": [[7]], "want": 1},
        {"args": [[]], "want": 0},
    ],
    "solution": "from itertools import groupby\n"
    "def longest_plateau(xs):\n"
    "    return max((len(list(run)) for _, run in groupby(xs)), default=0)\n",
    "points": [
        {"text": "One pass is enough, so the time is O(n).", "probe": "How does the time grow with the list?"}
    ],
    "hints": ["Keep a count as you go.", "Reset the count when the value changes."],
    "clarifications": [{"ask": "Can the list be empty?", "answer": "Yes, and then the answer is 0."}],
}
RIGHT_CODE = f"```python\n{PLATEAU['solution']}```"
BUGGY_CODE = RIGHT_CODE.replace("default=0", "default=1")

SHORTENER = {
    "id": "shortener",
    "track": "design",
    "topic": "web-services",
    "prompt": "We want a link shortener.",
    "stages": {
        "requirements": "What must it do?",
        "estimates": "There are 86 million redirects a day. How many is that a second?",
        "architecture": "What are the main parts?",
        "deep_dive": "How are the codes made?",
        "scale": "Now it has ten times the load. What changes?",
    },
    "points": [
        {"text": "A short link redirects to the original URL.", "stage": "requirements"},
        {
            "text": "It is about 1,000 redirects a second.",
            "stage": "estimates",
            "figure": {"low": 700, "high": 1500},
        },
        {"text": "A key-value store maps each code to its URL.", "stage": "architecture"},
        {"text": "Codes come from a counter encoded in base 62.", "stage": "deep_dive", "level": "detail"},
        {"text": "Popular links are served from a cache.", "stage": "scale", "level": "apply"},
    ],
}


def ladder(copies=3):
    """The seat question at every difficulty."""
    return [
        LAST_SEAT | {"id": f"seat-{level}-{copy}", "difficulty": level}
        for level in range(1, 6)
        for copy in range(copies)
    ]
