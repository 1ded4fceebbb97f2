"""Handwriting laid on empty cells. That costs a tenth of drawing a page and cutting it, so every
batch can have new ones."""

import random
from functools import partial

import cv2
import numpy as np

from .canvas import Pixels, blurred, floats, noise, resized
from .cells import CELL, NOTES, UNKNOWN, Cells
from .fonts import Type, pick
from .hands import Hand
from .jotting import Habits, Jotting
from .reader import SIDE
from .specimens import Specimens, Table

# Ink is drawn at twice a thumbnail's size, which has a margin of a sixteenth of a cell.
LARGE, PITCH = 2 * SIDE, 57
# Where the product measures a cell's darkest strokes.
MIDDLE = slice(14, 50)


def thumbnail(ink: Pixels) -> Pixels:
    return floats(255.5 - 255 * resized(ink, SIDE, SIDE))


class Collage:
    def __init__(self, specimens: Specimens, cells: Cells, seed: int) -> None:
        """The empty ones among the cells are the paper."""
        self.dice = random.Random(seed)
        self.writers = [writer for writer, _ in specimens.writers()]
        is_empty = (cells["symbol"] == 0) & (cells["caged"] == 0) & (cells["struck"] != 1)
        self.papers = cells["pixels"][is_empty]
        self.grain = noise(self.dice, 512, 512)

    def cells(self, specimens: Table) -> Cells:
        """One for each specimen, though a few hold print, notes or nothing in its place."""
        dice, cells = self.dice, np.zeros(len(specimens), CELL)
        cells["lone"] = UNKNOWN
        for cell, specimen in zip(cells, specimens, strict=True):
            hand = Hand(dice, dice.choice(self.writers))
            jotting, luck = Jotting(hand, Habits.of(dice), PITCH), dice.random()
            if luck < 0.1:
                # Or all that is pasted would be handwriting, and known by its seams.
                self.set_in_type(jotting, self.any_type(), specimen["digit"])
                cell["symbol"], cell["hand"] = specimen["digit"], 0
            elif luck < 0.87:
                jotting.enter(partial(hand.copy, specimen["ink"]))
                cell["symbol"], cell["hand"] = specimen["digit"], 1
            else:
                notes = dice.sample(range(1, 10), dice.choice([0, 0, 0, 1, 1, 2, 2, 3, 4]))
                habits = Habits(dice.uniform(0.4, 0.8), 0, 0.3 if notes else 1.5, 0, 0)
                jotting = Jotting(hand, habits, PITCH)
                jotting.leave_open(sorted(notes))
                cell["symbol"], cell["hand"] = NOTES * bool(notes), UNKNOWN
                cell["lone"] = len(notes) == 1 if notes else UNKNOWN
            is_digit = 0 < cell["symbol"] < NOTES
            cell["struck"], cell["spot"] = jotting.is_struck, jotting.spot
            ink = self.on_paper(*self.photographed(jotting, is_digit))
            cell["pixels"] = thumbnail(ink)
        return cells

    def any_type(self) -> Type:
        dice = self.dice
        height, stretch = PITCH * dice.uniform(0.33, 0.82), dice.uniform(0.8, 1.25)
        return Type(pick(dice, "print"), height, stretch, dice.choice([0, 0, 0, 2]))

    def set_in_type(self, jotting: Jotting, face: Type, digit: int) -> None:
        jotting.put_digit(face.digit(digit), self.dice.gauss(0, 0.03), self.dice.gauss(0, 0.04))

    def photographed(self, jotting: Jotting, is_digit: bool) -> tuple[Pixels, float]:
        """The cell's ink, and how much of a full stroke's darkness blur has left."""
        dice, margin = self.dice, (len(jotting.ink) - LARGE) // 2
        ink = jotting.ink[margin:-margin, margin:-margin]
        if dice.random() < 0.4:
            # Pencil catches only on the paper's tooth.
            ink = ink * np.clip(1 + dice.uniform(0.1, 0.45) * self.some_grain(LARGE), 0.1, 1.5)
        blur = dice.choice([0.4, 0.7, 1, 1, 1.4, 0.9 + 2.2 * jotting.habits.size * dice.random()])
        ink = blurred(ink, blur)
        if dice.random() < 0.08:
            # The camera shook.
            across, down = dice.sample([1, 2 + int(6 * jotting.habits.size * dice.random())], 2)
            ink = floats(cv2.blur(ink, (across, down)))
        if dice.random() < 0.3:
            ink = np.maximum(ink + (ink - blurred(ink, 2.5)) * dice.uniform(0.3, 1), 0)
        peak = float(np.partition(ink[MIDDLE, MIDDLE].ravel(), -26)[-26])
        # What was rubbed out stays faint, even where it is the darkest thing in the cell.
        peak = max(peak, 0.55 * float(ink.max()), 0.05 if is_digit else 0.45 / max(blur, 1) ** 0.7)
        if dice.random() < (0.03 if is_digit else 0.2):
            ink = ink + self.crease() * peak * dice.uniform(0.15, 0.5 if is_digit else 0.9)
        return ink, peak

    def crease(self) -> Pixels:
        """Unlike a 1, it runs on from edge to edge."""
        dice, x = self.dice, np.arange(LARGE) - LARGE / 2
        distance = x - dice.gauss(0, 11) + dice.gauss(0, 0.08) * x[:, None]
        line = floats(np.exp(-((distance / dice.uniform(0.8, 3)) ** 2)))
        return line.T if dice.random() < 0.25 else line

    def on_paper(self, ink: Pixels, peak: float) -> Pixels:
        """As the product shows it: halfway from the digit's own contrast to the board's."""
        dice = self.dice
        contrast = dice.uniform(0.38, 1.08)
        paper = floats(1 - self.papers[dice.randrange(len(self.papers))] / 255)
        paper = np.rot90(paper, dice.randrange(4))[:: dice.choice([1, -1])]
        # An empty cell was shown at the most gain, and its lines were clipped.
        gain = min(0.45 / contrast, 1)
        paper = paper * (gain + (1 - gain) * dice.random() * paper * paper)
        grain = blurred(self.some_grain(SIDE), dice.uniform(0.4, 1.1))
        grain = np.maximum(grain + 0.2, 0) * contrast * dice.choice([0, 0, 0.05, 0.1, 0.18])
        ink = ink * (0.9 * contrast / peak)
        paper = resized(floats(paper + grain), LARGE, LARGE)
        return floats(np.clip(ink + paper * (1 - 0.5 * ink), 0, 1))

    def some_grain(self, side: int) -> Pixels:
        x, y = (self.dice.randrange(len(self.grain) - side) for _ in "xy")
        return self.grain[y : y + side, x : x + side]
