"""A table of labelled pictures. docs/pictures.md gives its columns."""

import csv
import re
import zlib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Photo:
    file: Path
    group: str
    # "train", "held-out" or "test".
    split: str
    # 81 characters each, with a dot for a blank. The clues may be unknown.
    digits: str
    clues: str | None
    noted: frozenset[int]


def load(table: Path) -> list[Photo]:
    with table.open() as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [photo(table.parent, row) for row in rows]


def photo(folder: Path, row: dict[str, str]) -> Photo:
    clues = None if row["clues"] == "-" else row["clues"]
    # By puzzle, so that no other photo of a held-out page is learnt from.
    is_held_out = row["split"] == "train" and zlib.crc32((clues or row["digits"]).encode()) % 6 == 0
    remark = row.get("note", "")
    cells = re.findall(r"r(\d)c(\d)", remark) if remark.startswith("notes in") else []
    noted = frozenset(9 * int(r) + int(c) - 10 for r, c in cells)
    split = "held-out" if is_held_out else row["split"]
    return Photo(folder / row["file"], row["set"], split, row["digits"], clues, noted)
