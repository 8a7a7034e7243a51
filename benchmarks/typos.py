"""Scores the typo pass against corrections that people made.

    python benchmarks/typos.py [FILE] [--half first|second] [--alone] [--show]

FILE has a JSON object on each line, with a description `before` and `after`. An edit is
a run of changed words; it is right if the people made exactly that edit.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sysconfig
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

from fluentgen.core.config import TypoSettings
from fluentgen.core.diagnostics import Origin, Position
from fluentgen.tidy import tidy_documents

FIXES = Path(__file__).resolve().parents[2] / "shared/data/typos/fixes.jsonl"


class Memory:
    name = "benchmark"

    def position(self, pointer: str) -> Position:
        return Position(1, 1)

    def written_at(self, pointer: str) -> Origin:
        return Origin(self, pointer)


def by_fluentgen(texts: list[str]) -> list[str]:
    nodes = [{"description": text} for text in texts]
    tidy_documents([(nodes, Origin(Memory()))], TypoSettings())
    return [node["description"] for node in nodes]


def by_typos(texts: list[str]) -> list[str]:
    program = Path(sysconfig.get_path("scripts"), "typos")
    done = subprocess.run(
        [program, "--isolated", "--write-changes", "--format", "silent", "-"],
        input="\n".join(" ".join(text.split()) for text in texts),
        capture_output=True,
        encoding="utf-8",
    )
    return done.stdout.splitlines()


def edits(before: str, after: str) -> Counter[tuple[str, str]]:
    old, new = before.split(), after.split()
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return Counter(
        (" ".join(old[a:b]), " ".join(new[c:d]))
        for kind, a, b, c, d in steps
        if kind != "equal"
    )


def score(
    pairs: list[dict[str, str]], results: list[str]
) -> tuple[int, int, Counter[tuple[str, str]]]:
    """The edits that people made, how many of them `results` has, and its others."""
    wanted = right = 0
    others: Counter[tuple[str, str]] = Counter()
    for pair, result in zip(pairs, results, strict=True):
        theirs = edits(pair["before"], pair["after"])
        ours = edits(pair["before"], result)
        wanted += theirs.total()
        right += (theirs & ours).total()
        others += ours - theirs
    return wanted, right, others


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the typo pass.")
    parser.add_argument("file", nargs="?", type=Path, default=FIXES)
    parser.add_argument("--half", choices=["first", "second"])
    parser.add_argument("--alone", action="store_true", help="one spec for each text")
    parser.add_argument("--show", action="store_true", help="list the other edits")
    options = parser.parse_args()
    if not options.file.is_file():
        parser.error(f"{options.file} is missing")
    pairs = [json.loads(line) for line in options.file.read_bytes().splitlines()]
    middle = len(pairs) // 2
    pairs = {"first": pairs[:middle], "second": pairs[middle:]}.get(options.half, pairs)
    texts = [pair["before"] for pair in pairs]
    specs = [[text] for text in texts] if options.alone else [texts]
    ours = [text for spec in specs for text in by_fluentgen(spec)]
    for name, results in (("typos", by_typos(texts)), ("fluentgen", ours)):
        wanted, right, others = score(pairs, results)
        share = f"{right} of {wanted} edits ({right / wanted:.1%})"
        print(f"{name:10} {share}, {others.total()} other edits")
        if options.show:
            for (old, new), count in sorted(others.items()):
                print(f"    {count} x {old!r} -> {new!r}")


if __name__ == "__main__":
    main()
