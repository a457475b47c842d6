import pytest

from engine.interview.intents import Intent, classify, is_guess, only_asks, run_input

SAID = {
    Intent.HINT: ["hint", "Hint!", "/hint", "can i get a hint please", "hint pls", "im stuck, any hints?"],
    Intent.SKIP: ["skip", "SKIP.", "can we skip this one?", "next question please", "pass", "idk, skip"],
    Intent.SCORE: ["score", "how am I doing so far?", "what’s my score"],
    Intent.PAUSE: ["pause", "brb", "can we take a break"],
    Intent.RESUME: ["resume", "ok I'm back"],
    Intent.END: ["end", "End the interview", "stop", "sorry I have to go"],
    Intent.REPEAT: ["could you repeat that", "Sorry, what?", "can you say that again?", "??", "come again?"],
    Intent.WAIT: ["give me a minute", "one sec", "hmm let me think", "hold on", "gimme 2 mins please"],
    Intent.STUCK: [
        "no idea",
        "No idea tbh",
        "I don’t know",
        "idk 😅",
        "honestly not sure",
        "sorry, i forgot",
        "不知道",
    ],
    Intent.DONE: ["that's all", "I already said that", "nothing else"],
    Intent.CHATTER: ["ok", "thanks!", "hi", "👍", "good question", "hmm"],
    Intent.WHO: ["are you a real person?", "r u a bot"],
    Intent.TELL_ME: ["just tell me the answer", "is that right?"],
    Intent.RUN: ["run", "run it", "run [1, 2], 3", "run xs=[1]", 'run "a man a plan"'],
    Intent.ANSWER: [
        "not sure, maybe a lock",
        "skip list",
        "next",
        "the second one waits",
        "run the query in a transaction",
        "run 3 replicas behind a balancer",
        "end to end encryption",
        "stop the world pause",
        "no",
        "yes",
        "O(n)",
        "1 second",
        "wait for the lock to be released",
        "a query hint",
        "just stop",
        "then exit",
        "[]",
        "yeah",
        "run 3 replicas",
    ],
}


@pytest.mark.parametrize(
    ("text", "intent"), [(text, intent) for intent, texts in SAID.items() for text in texts]
)
def test_a_phrase_counts_only_as_the_whole_message(text, intent):
    assert classify(text) == intent


@pytest.mark.parametrize(
    "text", ["Can the list be empty?", "can the list be empty", "quick question, how many users do we have?"]
)
def test_a_clarifying_question_is_not_a_claim(text):
    assert only_asks(text)
    assert not is_guess(text)


@pytest.mark.parametrize(
    "text",
    [
        "a hash map?",
        "is it O(n)?",
        "could I use a heap?",
        "maybe a lock?",
        "why not lock it?",
        "whats needed is a row lock",
    ],
)
def test_an_answer_with_a_question_mark_is_a_guess(text):
    assert is_guess(text)


@pytest.mark.parametrize(
    "text", ["When both read first they collide", "do a binary search", "O(n) time. do I handle capitals?"]
)
def test_a_statement_is_not_a_question(text):
    assert not only_asks(text)


def test_run_takes_the_arguments_that_follow_it():
    assert run_input("run with `[1, 2], 3`") == "[1, 2], 3"
