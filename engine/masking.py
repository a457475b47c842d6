"""Secrets that a candidate pastes by mistake, replaced before anything stores or sends the text.

Every pattern starts at a word boundary and never backtracks into a run, so the time is linear.
"""

import re

MASK = "MASKED_SECRET"  # a valid name and a valid string's content in every language that we run

_VENDOR_TOKENS = (
    r"[spr]k[-_](?=[\w-]{0,80}\d)(?=[\w-]{0,80}[A-Za-z0-9]{16})[\w-]{20,}+",  # OpenAI, Anthropic, Stripe
    r"(?:gh[pousr]|hf|npm|gsk|whsec|dop_v1)_[A-Za-z0-9]{30,}+",
    r"(?:github_pat_|glpat-|pypi-AgE|GOCSPX-|ya29\.)[\w-]{20,}+",
    r"(?:xox[abeprs]|xapp)-\d[\w-]{10,}+",
    r"(?:AKIA|ASIA)[A-Z0-9]{16}\b",
    r"AIza[\w-]{35,}+",
    r"SG\.[\w-]{20,}+\.[\w-]{20,}+",
    r"eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*+",  # JSON Web Token
    r"[MNO](?=[\w-]{0,27}\d)[\w-]{23,27}+\.[\w-]{6}\.[\w-]{27,}+",  # Discord bot
)
# A token may follow an escaped line break inside a string literal.
_VENDOR_TOKEN = re.compile(rf"(?:(?<![\w-])|(?<=\\n))(?:{'|'.join(_VENDOR_TOKENS)})", re.ASCII)

_RANDOM = r"(?=[\w+/.~-]{0,60}\d)(?=[\w+/.~-]{0,60}[a-z])[\w+/.~-]{16,}+=*+"
_NOT_A_NAME = r"(?=[\w+/]{0,60}\d[A-Za-z]{1,3}\d)[A-Za-z0-9+/]{20,}+=*+"
_SECRET_NAME = r"(?i:(?:secret|token|passw(?:or)?d|(?:api|access|private|secret|account)[_ -]?key))"
# Each keeps its first group, which says that what follows is a secret.
_LABELLED = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"(://[^\s:/@\"'<>]{0,100}+:)(?![${<%*])[^\s/@\"'`]{1,200}+(?=@)",
        r"(hooks\.slack\.com/services/|discord(?:app)?\.com/api/webhooks/)[\w/-]{20,}+",
        rf"(\b(?:Bearer|Basic) ){_RANDOM}",
        rf"({_SECRET_NAME}[\"']? {{0,3}}(?::=|[:=]) {{0,3}}[\"']){_RANDOM}(?=[\"'])",
        rf"({_SECRET_NAME}(?: ?[:=] ?| is )){_NOT_A_NAME}(?![\w(\[]|\.\w)",
        r"(_PASSWORD=)(?=\S{0,60}\d)(?=\S{0,60}[a-z])[\w!@#%^&*+-]{6,}+(?!\S)",
    )
]

_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----.*?(?:-----END|\Z)", re.ASCII | re.DOTALL
)
_KEY_LINE = re.compile(
    r"(?:(?<![A-Za-z0-9+/\\])|(?<=\\n))"
    r"(?:[A-Za-z0-9+/]{40,}+=*+|[A-Za-z0-9/][A-Za-z0-9+/]++=*+(?=(?:\\n|[\s\"'+]){1,40}-----END))"
)
# Every pattern above needs one of these, and most prose has none.
_SUSPECT = re.compile(r"[\w+/.~-]{16}|://|_PASSWORD=|-----BEGIN", re.ASCII)


def mask_secrets(text: str) -> str:
    if not _SUSPECT.search(text):
        return text
    # Line by line, so that the quotes and plus signs of a key built up in code survive.
    text = _PRIVATE_KEY.sub(lambda key: _KEY_LINE.sub(MASK, key[0]), text)
    text = _VENDOR_TOKEN.sub(MASK, text)
    for pattern in _LABELLED:
        text = pattern.sub(rf"\1{MASK}", text)
    return text
