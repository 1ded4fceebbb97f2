"""Measures the reader as it is built: python -m training.measure TABLE, or --drawn COUNT."""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from . import photos
from .cells import drawing
from .hands import Writer
from .photos import Photo
from .reader import Reader, RefusedError
from .specimens import Specimens, gathered


@dataclass(frozen=True)
class Outcome:
    is_exact: bool
    right_digits: int
    # Whether a wrong cell is not flagged.
    is_silent: bool
    flags: int
    faults: str


def judged(reader: Reader, photo: Photo) -> Outcome:
    try:
        got = reader.ask(read=str(photo.file))[0]
    except RefusedError as error:
        return Outcome(False, 0, False, 0, str(error))

    def shown(digits: str, clues: str | None, cell: int) -> str:
        is_entry = photo.clues and clues and clues[cell] != digits[cell]
        return f"+{digits[cell]}" if is_entry else digits[cell]

    pairs = [
        (shown(photo.digits, photo.clues, cell), shown(got["digits"], got["clues"], cell))
        for cell in range(81)
    ]
    wrong = [cell for cell, (truth, read) in enumerate(pairs) if truth != read]
    faults = " ".join(
        f"r{cell // 9 + 1}c{cell % 9 + 1}:{'>'.join(pairs[cell])}{'?' * (cell in got['doubtful'])}"
        for cell in wrong
    )
    right = sum(a == b for a, b in zip(photo.digits, got["digits"], strict=True))
    return Outcome(
        not wrong, right, bool({*wrong} - {*got["doubtful"]}), len(got["doubtful"]), faults
    )


def drawn(count: int, writers: list[tuple[Writer, float]], folder: Path) -> Iterator[Photo]:
    """From seeds that training does not use."""
    for seed in range(count):
        picture, file = drawing(seed, writers), folder / str(seed)
        if not picture.caged:
            file.write_bytes(picture.file)
            clues, entries = picture.game.clues, picture.game.entries
            digits = [clue + entry for clue, entry in zip(clues, entries, strict=True)]
            texts = ["".join(map(str, grid)).replace("0", ".") for grid in (digits, clues)]
            group = "drawn paper" if picture.by_hand[1] else "drawn screens"
            yield Photo(file, group, "test", texts[0], texts[1], frozenset())


def measure(reader: Reader, pictures: list[Photo], lists_faults: bool) -> None:
    groups: dict[str, list[Outcome]] = defaultdict(list)
    for photo in pictures:
        groups[photo.group].append(outcome := judged(reader, photo))
        if lists_faults and outcome.faults:
            print(f"{photo.file.name}: {outcome.faults[:150]}")
    for name, outcomes in groups.items():
        count = len(outcomes)
        print(
            f"{name}: {sum(o.is_exact for o in outcomes)} of {count} exact,",
            f"{sum(o.right_digits for o in outcomes) / 81 / count:.2%} of cells,",
            f"{sum(o.is_silent for o in outcomes)} with an error that is not flagged,",
            f"{sum(o.flags for o in outcomes) / count:.1f} flags a board",
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.measure", description=__doc__)
    option = parser.add_argument
    option("table", type=Path, nargs="?", help="labelled pictures")
    option("--split", choices=["train", "held-out", "test"], default="held-out")
    option("--drawn", type=int, default=0, help="how many pictures to draw as well")
    option("--digits", type=Path, help="sets of digits, for the split's writers to fill those in")
    option("--faults", action="store_true", help="list each wrong cell, with ? if it is flagged")
    option("--tool", type=Path, help="examples/pictures.rs, if it is built already")
    options = parser.parse_args()
    table = photos.load(options.table) if options.table else []
    writers = []
    if options.digits:
        writers = Specimens.of(gathered(options.digits, None), [options.split]).writers()
    with tempfile.TemporaryDirectory() as folder:
        pictures = [photo for photo in table if photo.split == options.split]
        pictures += drawn(options.drawn, writers, Path(folder))
        measure(Reader(options.tool), pictures, options.faults)


if __name__ == "__main__":
    main()
