"""The digits of the fonts that fonts.tsv lists."""

import csv
import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .canvas import Pixels, cropped, floats, resized

FOLDER = Path("/usr/share/fonts")


@cache
def families(use: str) -> list[list[Path]]:
    """The files of each row that is for "print" or for "hand"."""
    installed = sorted(FOLDER.rglob("*.[ot]tf"), key=lambda path: (path.name, path))
    found = []
    with Path(__file__).with_name("fonts.tsv").open() as table:
        for row in csv.DictReader(table, delimiter="\t"):
            patterns = row["files"].split()
            files = {path.name: path for path in installed if any(map(path.match, patterns))}
            if not files:
                raise SystemExit(f"{row['files']} is not in {FOLDER}: install {row['package']}")
            if row["use"] == use:
                found.append(list(files.values()))
    return found


def pick(dice: random.Random, use: str) -> Path:
    return dice.choice(dice.choice(families(use)))


@cache
def glyph(font: Path, digit: int, extra_weight: int = 0) -> Pixels:
    image = Image.new("L", (220, 220))
    face = ImageFont.truetype(font, 110, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(image).text((110, 110), str(digit), 255, face, "mm", stroke_width=extra_weight)
    return cropped(floats(np.asarray(image)) / 255)


@dataclass(frozen=True)
class Type:
    """A font at a size. The height is that of its 8, in pixels."""

    font: Path
    height: float
    stretch: float = 1
    extra_weight: int = 0

    def digit(self, digit: int) -> Pixels:
        scale = self.height / glyph(self.font, 8).shape[0]
        ink = glyph(self.font, digit, self.extra_weight)
        return resized(ink, ink.shape[1] * scale * self.stretch, ink.shape[0] * scale)
