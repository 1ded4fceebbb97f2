"""Writers. Each has a slant, a pen, and real or made-up ways of writing each digit."""

import random
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from . import fonts
from .canvas import Pixels, clouds, cropped, floats, resized
from .strokes import FORMS

# Digits are drawn this tall, on a square twice as large, and then scaled down.
TALL = 56
# One person's specimens of each digit.
Writer = dict[int, NDArray[np.uint8]]


def spline(points: Pixels) -> Pixels:
    """A Catmull-Rom curve through the points."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    a, b, c, d = (padded[i : len(points) - 1 + i, None] for i in range(4))
    t = np.linspace(0, 1, 7)[None, :, None]
    curve = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return floats(curve.reshape(-1, 2))


def retraced(model: Pixels, nib: int) -> Pixels:
    """The model's middle line, gone over with a pen of this width."""
    line = cv2.ximgproc.thinning(np.pad(model > 0.45, nib).astype(np.uint8) * 255)
    return widened(floats(line) / 255, nib)


def widened(ink: Pixels, nib: int) -> Pixels:
    return floats(cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (nib, nib))))


class Hand:
    def __init__(self, dice: random.Random, writer: Writer | None) -> None:
        self.dice, self.writer = dice, writer
        self.slant = dice.gauss(0.08, 0.13)
        self.aspect = dice.uniform(0.45, 0.85)
        self.pen = dice.choice([3, 4, 4, 5, 5, 5, 6, 6, 8])
        self.care = dice.uniform(0.4, 1.15)
        self.forms = {digit: dice.choice(forms) for digit, forms in FORMS.items()}
        self.uses_fonts = dice.random() < 0.14

    def digit(self, digit: int, height: float) -> Pixels:
        dice = self.dice
        if self.writer:
            specimens = self.writer[digit]
            return self.copy(specimens[dice.randrange(len(specimens))], height)
        ink = self.lettered(digit) if self.uses_fonts else self.drawn(digit)
        return self.sized(self.shaken(ink, self.slant), height)

    def copy(self, specimen: NDArray[np.uint8], height: float) -> Pixels:
        """A real digit, as it might have come out another time."""
        ink = resized(floats(specimen) / 255, 48, 48)
        ink = floats(cv2.copyMakeBorder(ink, 10, 10, 10, 10, cv2.BORDER_CONSTANT))
        # A specimen has its own slant already.
        ink = self.shaken(ink, self.slant - 0.08)
        if self.pen < 5 and ink.mean() > 0.09:
            ink = ink * ink
        elif self.pen > 5:
            ink = widened(ink, self.pen // 2 - 1)
        return self.sized(ink, height, 0.42 + self.aspect * 0.9)

    def sized(self, ink: Pixels, height: float, stretch: float = 1) -> Pixels:
        dice, ink = self.dice, cropped(ink)
        aspect = ink.shape[1] / ink.shape[0] * stretch * dice.uniform(0.85, 1.15)
        ink = resized(ink, min(aspect, 1.5) * height, height)
        # A pen is no fainter for writing small.
        ink = ink / max(float(ink.max()), 0.3)
        pressure = 0.88 + 0.16 * clouds(dice, ink.shape[1], ink.shape[0], 4)
        return floats(np.clip(ink * np.maximum(pressure, 0.4), 0, 1))

    def drawn(self, digit: int) -> Pixels:
        dice, ink = self.dice, np.zeros((2 * TALL, 2 * TALL), np.uint8)
        form = self.forms[digit] if dice.random() < 0.7 else dice.choice(FORMS[digit])

        @cache
        def moved(point: str) -> list[float]:
            return [float(value) + dice.gauss(0, 0.42 * self.care) for value in point.split(",")]

        for stroke in form.split("|"):
            points = floats([moved(point) for point in stroke.split()])
            points[-1] += (points[-1] - points[-2]) * dice.gauss(0, 0.12)
            curve = (spline(points) - 5) * (self.aspect * TALL / 10, TALL / 10) + TALL
            path = (curve * 16).astype(np.int32)
            cv2.polylines(ink, [path], False, (255,), max(self.pen - 1, 3), cv2.LINE_AA, 4)
        return floats(ink) / 255

    def lettered(self, digit: int) -> Pixels:
        """From a font that imitates handwriting."""
        model = fonts.glyph(fonts.pick(self.dice, "hand"), digit)
        model = resized(model, min(model.shape[1] / model.shape[0], 1.6) * TALL, TALL)
        model = retraced(model, self.pen)
        ink = np.zeros((2 * TALL, 2 * TALL), np.float32)
        top, left = (TALL - size // 2 for size in model.shape)
        ink[top : top + model.shape[0], left : left + model.shape[1]] = model
        return ink

    def shaken(self, ink: Pixels, slant: float) -> Pixels:
        dice, side = self.dice, len(ink)
        x = np.arange(side, dtype=np.float32) - side / 2
        y = x[:, None]
        lean, tilt = slant + dice.gauss(0, 0.07), dice.gauss(0.02, 0.08)
        across = x + lean * y + side / 2 + 1.8 * self.care * clouds(dice, side, side, 5)
        down = y + tilt * x + side / 2 + 1.8 * self.care * clouds(dice, side, side, 5)
        # The waist sits higher or lower, which swells one loop and pinches the other.
        down += dice.gauss(0, 0.05 * self.care) * side * np.exp(-((5 * y / side) ** 2))
        return floats(cv2.remap(ink, across, down, cv2.INTER_LINEAR))
