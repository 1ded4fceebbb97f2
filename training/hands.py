"""Made-up writers. Each has a slant, a pen, and a way of writing each digit."""

import random
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from . import fonts
from .canvas import Pixels, clouds, cropped, floats, resized
from .strokes import FORMS

# Digits are drawn this tall, on a square twice as large, and then scaled down.
TALL = 56


@cache
def mnist(folder: Path) -> dict[int, Pixels]:
    images = np.fromfile(folder / "train-images-idx3-ubyte", np.uint8, offset=16)
    labels = np.fromfile(folder / "train-labels-idx1-ubyte", np.uint8, offset=8)
    return {d: floats(images.reshape(-1, 28, 28)[labels == d]) / 255 for d in range(1, 10)}


def spline(points: Pixels) -> Pixels:
    """A Catmull-Rom curve through the points."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    a, b, c, d = (padded[i : len(points) - 1 + i, None] for i in range(4))
    t = np.linspace(0, 1, 7)[None, :, None]
    curve = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return floats(curve.reshape(-1, 2))


class Hand:
    def __init__(self, dice: random.Random, mnist_folder: Path | None) -> None:
        self.dice = dice
        self.slant = dice.gauss(0.08, 0.13)
        self.aspect = dice.uniform(0.45, 0.85)
        self.pen = dice.choice([3, 4, 4, 5, 5, 5, 6, 6, 8])
        self.care = dice.uniform(0.4, 1.15)
        self.forms = {digit: dice.choice(forms) for digit, forms in FORMS.items()}
        source = dice.choices(["strokes", "mnist", "font"], [50, 42, 8])[0]
        self.mnist = mnist(mnist_folder) if mnist_folder and source == "mnist" else None
        self.uses_fonts = source == "font"

    def digit(self, digit: int, height: float) -> Pixels:
        dice = self.dice
        if self.mnist:
            samples = self.mnist[digit]
            ink, slant = self.traced(samples[dice.randrange(len(samples))], 1.4 * TALL), 0.0
        elif self.uses_fonts:
            ink, slant = self.traced(fonts.glyph(fonts.pick(dice, "hand"), digit), TALL), self.slant
        else:
            ink, slant = self.drawn(digit), self.slant
        ink = cropped(self.shaken(ink, slant))
        width = min(ink.shape[1] / ink.shape[0] * dice.uniform(0.85, 1.15), 1.15) * height
        ink = resized(ink, width, height)
        pressure = 0.88 + 0.14 * clouds(dice, ink.shape[1], ink.shape[0], 4)
        return floats(np.clip(ink * pressure, 0, 1))

    def drawn(self, digit: int) -> Pixels:
        dice, ink = self.dice, np.zeros((2 * TALL, 2 * TALL), np.uint8)
        form = self.forms[digit] if dice.random() < 0.7 else dice.choice(FORMS[digit])

        @cache
        def moved(point: str) -> list[float]:
            return [float(value) + dice.gauss(0, 0.42 * self.care) for value in point.split(",")]

        # The waist of a digit sits higher or lower from one to the next.
        waist = dice.gauss(0, 0.7)
        for stroke in form.split("|"):
            points = floats([moved(point) for point in stroke.split()])
            points[-1] += (points[-1] - points[-2]) * dice.gauss(0, 0.12)
            points[:, 1] += waist * np.sin(points[:, 1] * np.pi / 10)
            curve = (spline(points) - 5) * (self.aspect * TALL / 10, TALL / 10) + TALL
            path = (curve * 16).astype(np.int32)
            cv2.polylines(ink, [path], False, (255,), max(self.pen - 1, 3), cv2.LINE_AA, 4)
        return floats(ink) / 255

    def traced(self, model: Pixels, height: float) -> Pixels:
        """The model's middle line, gone over with this writer's pen."""
        width = min(height * model.shape[1] / model.shape[0], 1.6 * TALL)
        model = resized(model, width, height)
        ink = np.zeros((2 * TALL, 2 * TALL), np.float32)
        top, left = (TALL - size // 2 for size in model.shape)
        ink[top : top + model.shape[0], left : left + model.shape[1]] = model
        if self.pen > 5:
            return floats(np.clip(2.5 * ink - 1, 0, 1))
        x, y, w, h = cv2.boundingRect((ink > 0.1).astype(np.uint8))
        part = ink[y - 2 : y + h + 2, x - 2 : x + w + 2]
        part[:] = cv2.ximgproc.thinning((part > 0.45).astype(np.uint8) * 255) / 255
        nib = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (self.pen, self.pen))
        return floats(cv2.dilate(ink, nib))

    def shaken(self, ink: Pixels, slant: float) -> Pixels:
        dice, side = self.dice, 2 * TALL
        x = np.arange(-TALL, TALL, dtype=np.float32)
        y = x[:, None]
        lean, tilt = slant + dice.gauss(0, 0.07), dice.gauss(0.03, 0.08)
        across = x + lean * y + TALL + 1.8 * self.care * clouds(dice, side, side, 5)
        down = y + tilt * x + TALL + 1.8 * self.care * clouds(dice, side, side, 5)
        return floats(cv2.remap(ink, across, down, cv2.INTER_LINEAR))

    def scribble(self, size: float) -> Pixels:
        """What strikes a digit out."""
        dice, ink = self.dice, np.zeros((TALL, TALL), np.uint8)
        count = dice.randint(9, 16)
        zigzag = [
            (dice.gauss(12 + 32 * (i % 2), 4), dice.gauss(8 + 40 * i / count, 4))
            for i in range(count)
        ]
        cv2.polylines(ink, [np.array(zigzag, np.int32)], False, (255,), self.pen, cv2.LINE_AA)
        return resized(floats(ink.T if dice.random() < 0.5 else ink) / 255, size * 0.8, size)
