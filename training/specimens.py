"""Single digits that people wrote, from public sets. docs/pictures.md says whose."""

import gzip
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from .canvas import Pixels, cropped, floats, resized
from .hands import Hand, Writer, retraced

# A specimen's ink is FIT pixels on its longer side, in a square of SIDE.
SIDE, FIT = 32, 28
SPECIMEN = np.dtype(
    [("ink", "u1", (SIDE, SIDE)), ("digit", "i1"), ("source", "U13"), ("writer", "i2")]
)
Table = NDArray[np.void]
NOBODY = -1

# Of what is learnt. A set with few writers gets little, however large it is.
SHARES = {
    "numbers": 0.22,
    "numbers-forms": 0.14,
    "bhmsds": 0.05,
    "semeion": 0.03,
    "pendigits": 0.14,
    "uji": 0.01,
    "mnist": 0.26,
    "made-up": 0.15,
}
# Whole writers are kept from learning: some to tune on, and some only to measure on.
KEPT_OUT = {
    "held-out": {"numbers": [2, 12, 18], "pendigits": [27, 28, 29, 30]},
    "test": {"numbers": [3, 7, 10, 14, 17, 21], "pendigits": list(range(31, 45))},
}
MADE_UP_COUNT = 24000

# A digit's ink, which digit it is, and who wrote it.
Found = Iterator[tuple[Pixels, int, int]]


def scanned(file: Path) -> Found:
    with np.load(file) as arrays:
        images, digits, writers = arrays["images"], arrays["labels"], arrays["writers"]
    for image, digit, writer in zip(images, digits, writers, strict=True):
        ink = floats(1 - image / 255)
        if file.stem == "semeion":
            # Its makers stretched each digit to a square, and the strokes with it.
            ink = retraced(resized(cropped(ink), 28 if digit == 1 else 39, 56), 4)
        yield ink, digit, writer


def recorded(file: Path, dice: random.Random) -> Found:
    """From the path of a pen on a tablet."""
    with gzip.open(file) as lines:
        for row in map(json.loads, lines):
            points = floats([point for stroke in row["strokes"] for point in stroke])
            scale = 56 / max(np.ptp(points, axis=0).max(), 1)
            paths = [(floats(stroke) - points.min(0)) * scale + 4 for stroke in row["strokes"]]
            ink, nib = np.zeros((64, 64), np.uint8), dice.randint(2, 4)
            sixteenths = [(path * 16).astype(np.int32) for path in paths]
            cv2.polylines(ink, sixteenths, False, (255,), nib, cv2.LINE_AA, 4)
            yield floats(ink) / 255, row["digit"], row["writer"]


def mnist(folder: Path, dice: random.Random) -> Found:
    def both_parts(name: str, header: int) -> NDArray[np.uint8]:
        files = (folder / f"{part}-{name}-ubyte" for part in ("train", "t10k"))
        return np.concatenate([np.fromfile(file, np.uint8, offset=header) for file in files])

    images, digits = both_parts("images-idx3", 16), both_parts("labels-idx1", 8)
    chosen = np.flatnonzero(digits)
    for image, digit in zip(images.reshape(-1, 28, 28)[chosen], digits[chosen], strict=True):
        ink = resized(floats(image) / 255, 64, 64)
        # Its strokes are a felt pen's, and most people solve with something finer.
        yield (retraced(ink, 3) if dice.random() < 0.5 else floats(ink**2)), digit, NOBODY


def made_up(dice: random.Random) -> Found:
    for index in range(MADE_UP_COUNT):
        digit = index % 9 + 1
        yield Hand(dice, None).digit(digit, 2 * FIT), digit, NOBODY


def fitted(ink: Pixels) -> NDArray[np.uint8]:
    ink = cropped(ink)
    scale = FIT / max(ink.shape)
    ink = resized(ink, ink.shape[1] * scale, ink.shape[0] * scale)
    square = np.zeros((SIDE, SIDE), np.uint8)
    top, left = ((SIDE - size) // 2 for size in ink.shape)
    square[top : top + ink.shape[0], left : left + ink.shape[1]] = ink * 255 / max(ink.max(), 0.1)
    return square


def gathered(folder: Path, mnist_folder: Path | None) -> Table:
    """The sets in the folder. To learn from, MNIST and made-up digits are added."""
    dice = random.Random(0)
    sources = {file.stem: scanned(file) for file in sorted(folder.glob("*.npz"))}
    for file in sorted(folder.glob("*.jsonl.gz")):
        sources[file.name.removesuffix(".jsonl.gz")] = recorded(file, dice)
    if mnist_folder:
        sources |= {"mnist": mnist(mnist_folder, dice), "made-up": made_up(dice)}
    rows = [
        (fitted(ink), digit, source, writer)
        for source, found in sources.items()
        for ink, digit, writer in found
    ]
    return np.array(rows, SPECIMEN)


@dataclass(frozen=True)
class Specimens:
    table: Table
    # How often each should be met: all digits alike, and each source by its share.
    chances: NDArray[np.float64]

    @staticmethod
    def of(table: Table, wanted: list[str]) -> "Specimens":
        splits = np.full(len(table), "train", "U8")
        for name, sources in KEPT_OUT.items():
            for source, writers in sources.items():
                splits[(table["source"] == source) & np.isin(table["writer"], writers)] = name
        table = table[np.isin(splits, wanted)]
        chances = np.zeros(len(table))
        for digit in range(1, 10):
            is_digit = table["digit"] == digit
            for source, share in SHARES.items():
                chosen = is_digit & (table["source"] == source)
                chances[chosen] = share / max(int(chosen.sum()), 1)
            chances[is_digit] /= 9 * chances[is_digit].sum()
        return Specimens(table, chances)

    def writers(self) -> list[tuple[Writer, float]]:
        """Those who wrote every digit, with their shares. A set without names is one writer."""
        found = []
        for source in SHARES:
            is_source = self.table["source"] == source
            for name in np.unique(self.table["writer"][is_source]):
                theirs = is_source & (self.table["writer"] == name)
                rows = self.table[theirs]
                writer = {digit: rows["ink"][rows["digit"] == digit] for digit in range(1, 10)}
                if all(map(len, writer.values())):
                    found.append((writer, float(self.chances[theirs].sum())))
        return found
