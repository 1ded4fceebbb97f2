"""Photos of puzzles on paper, with all that a solver and a printer leave in the cells."""

import random
from pathlib import Path

import cv2
import numpy as np

from .cages import draw_cages
from .camera import photograph
from .canvas import Colour, Pixels, blurred, encoded, floats, grey, mixed, noise, resized, stamp
from .fonts import Type, pick
from .games import Drawing, Game, play
from .hands import Hand

PENS: list[Colour] = [(0.1, 0.15, 0.55), (0.15, 0.25, 0.7), grey(0.08), grey(0.2), (0.7, 0.1, 0.12)]


class Page:
    """A grid with a cell's width of paper round it."""

    def __init__(self, dice: random.Random, hand: Hand, cell: int) -> None:
        self.dice, self.hand, self.cell = dice, hand, cell
        self.paper = mixed(grey(0.95), (0.95, 0.88, 0.75), dice.random())
        self.pixels = floats(np.full((11 * cell, 11 * cell, 3), self.paper))
        self.print = mixed(grey(0.05), self.paper, dice.uniform(0, 0.3))
        self.pen = dice.choice(PENS) if dice.random() < 0.6 else grey(dice.uniform(0.25, 0.58))
        self.writing = dice.uniform(0.48, 0.78)

    def put(self, ink: Pixels, index: int, x: float, y: float, colour: Colour) -> None:
        """x and y are in cells from the middle of the cell."""
        row, column = divmod(index, 9)
        stamp(self.pixels, ink, (column + 1.5 + x) * self.cell, (row + 1.5 + y) * self.cell, colour)

    def crossings(self) -> Pixels:
        return floats([(x, y) for y in range(1, 11) for x in range(1, 11)]) * self.cell

    def shade(self) -> None:
        dice, by_box = self.dice, self.dice.random() < 0.6
        tint = mixed(self.paper, (dice.random(), 0.4, dice.random()), dice.uniform(0.15, 0.5))
        for index in range(81):
            if (index // 27 + index % 9 // 3) % 2 if by_box else dice.random() < 0.3:
                self.put(np.ones((self.cell, self.cell), np.float32), index, 0, 0, tint)

    def show_through(self) -> None:
        """The other side's print, mirrored."""
        dice, side = self.dice, 11 * self.cell
        back = Type(pick(dice, "print"), self.cell * dice.uniform(0.2, 0.7))
        colour = mixed(self.paper, self.print, dice.uniform(0.03, 0.13))
        glyphs = [blurred(np.pad(back.digit(d)[:, ::-1], 3), 1.2) for d in range(10)]
        for _ in range(dice.randint(30, 200)):
            x, y = dice.uniform(0, side), dice.uniform(0, side)
            stamp(self.pixels, dice.choice(glyphs), x, y, colour)

    def rule(self) -> None:
        dice, cell = self.dice, self.cell
        thin = cell * dice.uniform(0.008, 0.045)
        thick = max(thin, cell * dice.uniform(0.03, 0.12))
        faintness = dice.choice([1, 1, dice.uniform(0.3, 1)])
        for line in range(10):
            width, strength = (thin, faintness) if line % 3 else (thick, 1)
            whole = int(width) + 1
            ink = floats(np.full((whole, 9 * cell + whole), strength * width / whole))
            stamp(self.pixels, ink, 5.5 * cell, (line + 1) * cell, self.print)
            stamp(self.pixels, ink.T, (line + 1) * cell, 5.5 * cell, self.print)

    def set_clues(self, clues: list[int], font: Path) -> None:
        dice = self.dice
        height, stretch = self.cell * dice.uniform(0.38, 0.74), dice.uniform(0.85, 1.12)
        face = Type(font, height, stretch, dice.choice([0, 0, 0, 1, 2]))
        colour = self.print if dice.random() < 0.85 else dice.choice([(0.9, 0.2, 0.2), PENS[1]])
        x, y = dice.gauss(0, 0.02), dice.gauss(0, 0.04)
        for index, digit in enumerate(clues):
            if digit:
                self.put(face.digit(digit), index, x, y, colour)

    def write(self, index: int, digit: int, strength: float = 1) -> None:
        dice = self.dice
        height = min(max(self.writing * dice.gauss(1, 0.1), 0.4), 0.95)
        ink = self.hand.digit(digit, self.cell * height) * strength
        self.put(ink, index, dice.gauss(0, 0.07), dice.gauss(0.01, 0.055), self.pen)

    def rub_out(self, index: int) -> None:
        dice = self.dice
        ink = self.hand.digit(dice.randint(1, 9), self.cell * self.writing)
        ink = np.pad(ink, 8)
        ink = blurred(ink, dice.uniform(0.5, 1.5)) * dice.uniform(0.06, 0.24) + blurred(ink, 4) / 7
        self.put(ink, index, dice.gauss(0, 0.07), dice.gauss(0, 0.06), self.pen)

    def jot(self, index: int, notes: list[int], beside_digit: bool) -> None:
        """In a row or at their places on a keypad. Only a row of several may be large."""
        dice = self.dice
        may_be_large = len(notes) in (2, 3) and not beside_digit
        height = dice.uniform(0.18, 0.46 if may_be_large else 0.28)
        step = min(0.85 * height, 0.8 / len(notes))
        room = max(0.42 - step * len(notes) / 2, 0)
        x, y = dice.choice([-room, room, dice.uniform(-room, room)]), height / 2 - 0.43
        y *= dice.choice([1, 1, 1, -1, dice.random() if may_be_large else 1])
        on_keypad = height < 0.27 and not beside_digit and dice.random() < 0.5
        for place, note in enumerate(notes):
            spot = x + step * (place - (len(notes) - 1) / 2), y + dice.gauss(0, 0.02)
            if on_keypad:
                spot = 0.29 * ((note - 1) % 3 - 1), 0.29 * ((note - 1) // 3 - 1)
            ink = self.hand.digit(note, self.cell * height)
            if beside_digit and dice.random() < 0.2:
                ink = self.hand.scribble(self.cell * height)
            self.put(np.minimum(ink * 1.6, 1), index, *spot, self.pen)

    def correct(self, index: int, digit: int) -> None:
        """A blot, and the digit in the room that is left."""
        dice, side = self.dice, self.dice.choice([-1, 1])
        blot = self.hand.scribble(self.cell * dice.uniform(0.4, 0.6))
        self.put(blot, index, -0.2 * side, dice.gauss(0, 0.1), self.pen)
        ink = self.hand.digit(digit, self.cell * dice.uniform(0.42, 0.6))
        self.put(ink, index, 0.22 * side, dice.gauss(0, 0.08), self.pen)

    def solve(self, game: Game) -> None:
        dice = self.dice
        mess, leftovers = dice.choice([0, 0.03, 0.25]), dice.choice([0, 0, 0.3])
        for index, (digit, notes) in enumerate(zip(game.entries, game.notes, strict=True)):
            if not game.clues[index] and dice.random() < mess:
                self.rub_out(index)
            if notes:
                self.jot(index, notes, beside_digit=False)
            if digit and dice.random() < mess / 8:
                self.correct(index, digit)
            elif digit:
                self.write(index, digit, dice.uniform(0.8, 1))
                if dice.random() < leftovers:
                    self.jot(index, dice.sample(range(1, 10), dice.randint(1, 3)), True)
            if dice.random() < mess / 4:
                self.stray_mark(index)

    def stray_mark(self, index: int) -> None:
        """A dot or a ring."""
        dice, ink = self.dice, np.zeros((self.cell, self.cell), np.uint8)
        middle, is_ring = self.cell // 2, dice.random() < 0.2
        radius = round(self.cell * 0.42) if is_ring else dice.randint(1, 2)
        cv2.circle(ink, (middle, middle), radius, (255,), 1 if is_ring else -1, cv2.LINE_AA)
        spread = 0.03 if is_ring else 0.25
        self.put(floats(ink) / 255, index, dice.gauss(0, spread), dice.gauss(0, spread), self.pen)


def draw_paper(dice: random.Random, mnist_folder: Path | None) -> Drawing:
    page = Page(dice, Hand(dice, mnist_folder), cell=48)
    game = play(dice, dice.choice([0, 0.5, 0.7, 0.85, 1, 1]), dice.choice([0, 0.3, 0.7]))
    if dice.random() < 0.2:
        page.shade()
    if dice.random() < 0.35:
        page.show_through()
    page.rule()
    if caged := dice.random() < 0.03:
        draw_cages(dice, page.pixels, page.cell, page.cell, page.print)
    is_script = dice.random() < 0.06
    page.set_clues(game.clues, pick(dice, "hand" if is_script else "print"))
    page.solve(game)
    side = page.pixels.shape[0]
    page.pixels *= (1 + dice.uniform(0, 0.03) * resized(noise(dice, 150, 150), side, side))[
        ..., None
    ]
    # Handwriting is no longer legible under the blur that print can stand.
    blur = dice.choice([0.4, 0.6, 0.9, 1.2]) if any(game.entries) else dice.uniform(0.4, 2.6)
    photo, crossings = photograph(dice, page.pixels, page.crossings(), dice.uniform(0.5, 1), blur)
    file = encoded(photo, dice.randint(45, 95))
    return Drawing(file, crossings, game, (None if is_script else False, True), caged)
