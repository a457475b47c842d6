import ast
from pathlib import Path

import pytest

from engine.masking import MASK, mask_secrets

# Made up, and joined here so that no scanner takes this file for a leak.
RANDOM = "q7Zk2Lm9Xw4Rt8Bv1Nc6Yh3Jd5Fg0Ps7Ae2Ui9Oo"
KEY_LINES = [RANDOM + "+/abcdefghijklmnopqrstuv", RANDOM[::-1] + "ABCDEFGHIJKLMNOPQRSTUVWX", "dGFpbA=="]
BEGIN, END = "-----BEGIN RSA PRIVATE" + " KEY-----", "-----END RSA PRIVATE" + " KEY-----"


@pytest.mark.parametrize(
    ("before", "secret", "after"),
    [
        ("my key is ", f"sk-proj-{RANDOM}", " ok"),
        ("我的密钥是", f"sk-{RANDOM}", "。"),
        ("stripe: ", f"sk_live_{RANDOM[:24]}", ""),
        ('token = "', f"ghp_{RANDOM[:36]}", '"'),
        ("", f"xoxb-1234567890-{RANDOM[:24]}", ""),
        ("id ", "AKIA" + "Q7ZK2LM9XW4RT8BV", ","),
        ("aws_secret_access_key = ", RANDOM, "\n"),
        ("", f"AIza{RANDOM[:35]}", ""),
        ("jwt ", f"eyJ{RANDOM[:12]}.eyJ{RANDOM[:20]}.{RANDOM}", "."),
        ("", f"M{RANDOM[:25]}.G{RANDOM[:5]}.{RANDOM[:38]}", ""),
        ("postgres://app:", "hunter2", "@db.internal/shop"),
        ("redis://:", "p4ss!word", "@cache:6379"),
        ("Authorization: Bearer ", RANDOM, ""),
        ('{"api_key": "', RANDOM[:20], '"}'),
        ("DB_PASSWORD=", "hunter2!", "\nPORT=1"),
        ("https://hooks.slack.com/services/", f"T000/B000/{RANDOM[:24]}", ""),
    ],
)
def test_a_secret_is_masked_and_its_surroundings_are_kept(before, secret, after):
    masked = mask_secrets(before + secret + after)
    assert masked == before + MASK + after
    assert mask_secrets(masked) == masked


@pytest.mark.parametrize(
    "source",
    [
        'key = """' + "\n".join([BEGIN, *KEY_LINES, END]) + '"""',
        'key = "' + "\\n".join([BEGIN, *KEY_LINES, END]) + '"',
        "key = (" + " +\n".join(f'"{line}\\n"' for line in [BEGIN, *KEY_LINES, END]) + ")",
        'key = """' + "\n".join([BEGIN, *KEY_LINES[:2]]) + '"""',
    ],
)
def test_a_private_key_is_masked_and_the_code_still_parses(source):
    masked = mask_secrets(source)
    assert not any(line in masked for line in KEY_LINES)
    ast.parse(masked)


@pytest.mark.parametrize(
    "text",
    [
        "I'd keep the token in an HttpOnly cookie and hash the password with argon2id.",
        "Use sk-learn-style-estimators-everywhere and a task-scheduler-with-2-priority-queues.",
        "pk_customer_orders_2024_by_region is the index",
        'token = tokens[i]\npassword = "abc123"\nsecret = base64urlEncodeSha256Digest(key)',
        "token = next_token_from_lexer_v2\napi_key = os.environ['OPENAI_API_KEY']",
        "http://localhost:8080/users/@me and postgres://app:${PASSWORD}@db/shop",
        f'pem.replace("{BEGIN}", "").replace("{END}", "")',
        "commit 3f786850e387550fdab836ed7e6dc881de23001b, Basic authentication/authorisation",
    ],
)
def test_ordinary_text_is_unchanged(text):
    assert mask_secrets(text) == text


def test_the_question_bank_is_unchanged():
    files = list((Path(__file__).parents[2] / "engine/bank/questions").glob("*.yaml"))
    assert files
    for file in files:
        assert mask_secrets(file.read_text()) == file.read_text()


@pytest.mark.parametrize("piece", ["sk-", "eyJaaaaaaaaa", "://a:", "token=", BEGIN, "A", "\\n", "M1"])
def test_a_megabyte_of_near_misses_finishes(piece):
    text = BEGIN + piece * (1_000_000 // len(piece))
    assert mask_secrets(text).startswith(BEGIN)
