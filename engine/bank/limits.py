"""How large a pack may be."""

MAX_BYTES = 5 * 1024 * 1024
MAX_QUESTIONS = 5000
MAX_PACKS = 20  # for one server

TOO_LARGE = "The file is over the limit of 5 MB. Split it into several packs."
TOO_MANY = f"The file is over the limit of {MAX_QUESTIONS:,} questions. Split it into several packs."
