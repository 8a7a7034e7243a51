"""What the lock says about one file that fluentgen owns."""

from __future__ import annotations

from dataclasses import dataclass, field
from hashlib import sha256


def digest(text: str) -> str:
    data = text.encode("utf-8", "surrogateescape")
    unix = data.replace(b"\r\n", b"\n") if b"\r" in data else data
    return sha256(unix).hexdigest()[:16]


@dataclass(slots=True)
class Record:
    """It describes the file as generated, so a hand edit leaves the lock alone."""

    text: str
    """The digest of the whole file."""
    outline: str = ""
    kept: bool = False
    """A conflict over the whole file was settled in favour of the person's version."""
    kept_docs: dict[str, str] = field(default_factory=dict)
    """Member -> its generated version, over which a person's documentation won."""

    @classmethod
    def parse(cls, line: str) -> Record:
        words = dict(word.partition("=")[::2] for word in line.split())
        text, outline = words.pop("text", ""), words.pop("outline", "")
        return cls(text, outline, words.pop("kept", None) is not None, words)

    def __str__(self) -> str:
        words = [f"text={self.text}"]
        if self.outline:
            words.append(f"outline={self.outline}")
        if self.kept:
            words.append("kept")
        words += sorted(map("=".join, self.kept_docs.items()))
        return " ".join(words)
