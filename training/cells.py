"""Labelled cells, cut from drawn pictures and from photos by the product's own code."""

import random
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .canvas import clouds, floats, noise
from .games import Drawing
from .hands import Writer
from .paper import draw_paper
from .photos import Photo
from .reader import SIDE, Reader, RefusedError
from .screen import draw_screen
from .specimens import Specimens

# A symbol is 0 for a blank, a digit, or NOTES.
NOTES = 10
UNKNOWN = -1
# "lone" is said of notes: whether there is only one.
LABELS = "symbol", "hand", "caged", "struck", "lone"
# A spot is a digit's middle, x and y from the cell's, and its height, in cells. 0 high is unknown.
CELL = np.dtype(
    [("pixels", "u1", (SIDE, SIDE)), ("spot", "f4", 3), *((label, "i1") for label in LABELS)]
)
Cells = NDArray[np.void]


def drawing(seed: int, writers: list[tuple[Writer, float]]) -> Drawing:
    """A screen, or a page by one of these writers, who come with their shares."""
    dice = random.Random(seed)
    if seed % 4 == 0:
        return draw_screen(dice)
    shares = [share for _, share in writers]
    return draw_paper(dice, dice.choices(writers, shares)[0][0] if writers else None)


def drawn(reader: Reader, seeds: Iterable[int], specimens: Specimens) -> Iterator[Cells]:
    writers = specimens.writers()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "picture"
        for seed in seeds:
            picture, dice = drawing(seed, writers), random.Random(-seed)
            file.write_bytes(picture.file)
            # The finder's mesh is never exact.
            pitch = np.linalg.norm(picture.crossings[1] - picture.crossings[0])
            errors = [clouds(dice, 10, 10, 3) + noise(dice, 10, 10) / 2 for _ in "xy"]
            error = (
                np.stack(errors, -1).reshape(100, 2) * pitch * dice.choice([0, 0.01, 0.015, 0.035])
            )
            cells, game = np.zeros(81, CELL), picture.game
            cells["pixels"] = reader.cut(file, floats(picture.crossings + error))
            cells["symbol"] = np.add(game.clues, game.entries)
            cells["symbol"][[bool(notes) for notes in game.notes]] = NOTES
            cells["hand"], cells["caged"] = UNKNOWN, picture.caged
            cells["lone"] = [len(notes) == 1 if notes else UNKNOWN for notes in game.notes]
            cells["struck"][sorted(picture.struck)] = 1
            for digits, by_hand in zip((game.clues, game.entries), picture.by_hand, strict=True):
                cells["hand"][np.array(digits) > 0] = UNKNOWN if by_hand is None else by_hand
            yield cells


def photographed(reader: Reader, photo: Photo) -> Cells:
    """None of them if the grid is not found. The photo must be stored upright."""
    cells = np.zeros(81, CELL)
    try:
        cells["pixels"] = reader.cut(photo.file, reader.find(photo.file))
    except RefusedError as error:
        print(f"{photo.file.name} is left out: {error}", file=sys.stderr)
        return cells[:0]
    cells["symbol"] = [int(symbol) for symbol in photo.digits.replace(".", "0")]
    cells["hand"] = cells["lone"] = UNKNOWN
    if photo.clues:
        cells["hand"] = np.where(cells["symbol"], [clue == "." for clue in photo.clues], UNKNOWN)
    cells["symbol"][sorted(photo.noted)] = NOTES
    return cells


def thinned(cells: Cells) -> Cells:
    """Without most of the blanks and some of the print, which are learnt soonest."""
    is_rare = (cells["caged"] | cells["struck"]) == 1
    share = np.select([is_rare, cells["symbol"] == 0, cells["hand"] == 0], [1, 0.4, 0.7], 1)
    return cells[np.random.default_rng(0).random(len(cells)) < share]
