"""A message and its attachments, as the candidate's own prose and code."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from adapters.parsing.attachments import MAX_FILES, Kind, kind_of, max_bytes, too_big, unread
from adapters.parsing.dialects import DIALECTS, PLAIN, Dialect
from adapters.parsing.fences import Fenced, split_fences
from adapters.parsing.repair import guess_language, repair
from adapters.parsing.unfenced import split_unfenced
from engine.chat import File
from engine.interview.inputs import CodeBlock, Message
from sandbox.languages import language_for_filename

MAX_TEXT_CHARACTERS = 100_000
MAX_BLOCKS = 20

_NEWLINE = re.compile(r"\r\n?|[\u2028\u2029]")
_INVISIBLE = "\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_INVISIBLE_RUN = re.compile(f"[{_INVISIBLE}]+")
_AT_AN_EDGE = re.compile(f"(?:^|(?<=```))[{_INVISIBLE}]+", re.MULTILINE)
_LEADING_MENTION = re.compile(r"\s*<@!?(\w+)(?:\|[^<>]*)?>[,:]?[ \xa0]*")
_GAP = "\0"  # where a block or a quotation was
_SPOILED_GAP = re.compile(rf"\|\|\s*+{_GAP}\s*+\|\|")
_SPOILED_WHOLE = re.compile(r"\|\|(.*\n.*)\|\|", re.DOTALL)


@dataclass(frozen=True)
class Parsed:
    prose: str = ""
    code: tuple[CodeBlock, ...] = ()
    notices: tuple[str, ...] = ()  # plain text
    images: tuple[File, ...] = ()
    audio: File | None = None

    def as_message(self, id: str, at: float, *, link: str | None = None, edited: bool = False) -> Message:
        return Message(id=id, at=at, link=link, edited=edited, **vars(self))


def parse_message(
    text: str,
    files: Sequence[File] = (),
    *,
    platform: str,
    bot_id: str | None = None,
    notices: Sequence[str] = (),
) -> Parsed:
    """`notices` tell of files that were not fetched. With no `bot_id`, any leading mention is the bot's."""
    reader = _Reader(notices=list(notices))
    if len(text) > MAX_TEXT_CHARACTERS:
        reader.notices.append(unread("that message", f"it is over {MAX_TEXT_CHARACTERS:,} characters."))
    else:
        mention = _LEADING_MENTION.match(text)
        if mention and bot_id in (None, mention[1]):
            text = text[mention.end() :]
        reader.read_text(text, DIALECTS[platform])
    for file in files[:MAX_FILES]:
        reader.read_file(file)
    if len(files) > MAX_FILES:
        reader.notices.append(f"I read only the first {MAX_FILES} files.")
    return reader.result()


@dataclass
class _Reader:
    notices: list[str]
    prose: list[str] = field(default_factory=list)
    blocks: list[Fenced] = field(default_factory=list)
    images: list[File] = field(default_factory=list)
    audio: File | None = None
    quoted: bool = False

    def read_text(self, text: str, dialect: Dialect) -> None:
        text = _AT_AN_EDGE.sub("", _NEWLINE.sub("\n", dialect.decode(text)).replace(_GAP, ""))
        if dialect is DIALECTS["discord"] and text.count("||") == 2:
            spoiled = _SPOILED_WHOLE.fullmatch(text)
            text = spoiled[1] if spoiled else text
        prose: list[str] = []
        for part in split_fences(text, dialect):
            for piece in split_unfenced(part) if isinstance(part, str) else [part]:
                if isinstance(piece, str):
                    prose.append(piece)
                elif piece.source.strip():
                    self.blocks.append(piece)
        joined = _INVISIBLE_RUN.sub("", _GAP.join(prose)).replace("\xa0", " ")
        passages = dialect.tidy(_SPOILED_GAP.sub(_GAP, joined)).split(_GAP)
        self.prose += filter(None, map(str.strip, passages))
        self.quoted |= bool(dialect.quote.match(text.lstrip()))

    def read_file(self, file: File) -> None:
        kind = kind_of(file.name)
        if len(file.content) > max_bytes(file.name):
            self.notices.append(too_big(file.name, max_bytes(file.name)))
        elif kind is Kind.IMAGE:
            self.images.append(file)
        elif kind is Kind.AUDIO and self.audio:
            self.notices.append(unread(file.name, "send one recording in a message."))
        elif kind is Kind.AUDIO:
            self.audio = file
        else:
            self._read_text_file(file, kind)

    def _read_text_file(self, file: File, kind: Kind) -> None:
        text = file.content.decode("utf-8-sig", errors="replace")
        if "\0" in text or "\N{REPLACEMENT CHARACTER}" in text:
            self.notices.append(unread(file.name, "it is not UTF-8 text. Save it as UTF-8, or paste it."))
        elif not text.strip():
            self.notices.append(unread(file.name, "it is empty."))
        elif kind is Kind.NOTES:
            self.read_text(text, PLAIN)
        else:
            language = language_for_filename(file.name)
            self.blocks.append(Fenced(_NEWLINE.sub("\n", text), language, foreign=language is None))

    def result(self) -> Parsed:
        code = []
        for block in self.blocks[:MAX_BLOCKS]:
            language = None if block.foreign else block.language or guess_language(block.source)
            repaired = repair(block.source, language)
            code.append(CodeBlock(language=language, source=repaired.source))
            self.notices += repaired.notices
        if len(self.blocks) > MAX_BLOCKS:
            self.notices.append(f"I read only the first {MAX_BLOCKS} blocks of code.")
        prose = "\n".join(self.prose)
        if self.quoted and not (prose or code or self.images or self.audio):
            self.notices.append("All of that was a quotation, so I did not count it. Send it without the >.")
        notices = tuple(dict.fromkeys(self.notices))
        return Parsed(prose, tuple(code), notices, tuple(self.images), self.audio)
