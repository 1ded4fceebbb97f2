"""Photos of puzzles on paper, with all that a solver and a printer leave in the cells."""

import random
from pathlib import Path

import numpy as np

from .cages import draw_cages
from .camera import photograph
from .canvas import Colour, Pixels, blurred, encoded, floats, grey, mixed, noise, resized, stamp
from .fonts import Type, pick
from .games import Drawing, Game, play
from .hands import Hand, Writer
from .jotting import Habits, Jotting

PENS: list[Colour] = [(0.1, 0.15, 0.55), (0.15, 0.25, 0.7), grey(0.08), grey(0.2), (0.7, 0.1, 0.12)]


class Page:
    """A grid with a cell's width of paper round it."""

    def __init__(self, dice: random.Random, hand: Hand, cell: int) -> None:
        self.dice, self.hand, self.cell = dice, hand, cell
        self.paper = mixed(grey(0.95), (0.95, 0.88, 0.75), dice.random())
        self.pixels = floats(np.full((11 * cell, 11 * cell, 3), self.paper))
        self.print = mixed(grey(0.05), self.paper, dice.uniform(0, 0.3))
        self.pen = dice.choice(PENS) if dice.random() < 0.5 else grey(dice.uniform(0.25, 0.62))
        self.habits = Habits.of(dice)
        self.struck: set[int] = set()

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
        if dice.random() < 0.15:
            # Digits that fill their cells, or cells that are not square.
            height, stretch = self.cell * dice.uniform(0.45, 0.9), dice.uniform(0.7, 1.4)
        face = Type(font, height, stretch, dice.choice([0, 0, 0, 1, 2]))
        colour = self.print if dice.random() < 0.85 else dice.choice([(0.9, 0.2, 0.2), PENS[1]])
        x, y = dice.gauss(0, 0.02), dice.gauss(0, 0.04)
        for index, digit in enumerate(clues):
            if digit:
                self.put(face.digit(digit), index, x, y, colour)

    def crease(self) -> None:
        """A fold across the page: a line of shadow beside a line of light."""
        dice, side = self.dice, 11 * self.cell
        x = np.arange(side, dtype=np.float32)
        distance = x - dice.uniform(0.1, 0.9) * side + dice.gauss(0, 0.05) * x[:, None]
        distance /= dice.uniform(0.6, 2.5)
        light = 0.4 * np.exp(-((distance - 2) ** 2)) - np.exp(-(distance**2))
        light = light.T if dice.random() < 0.4 else light
        self.pixels *= (1 + dice.uniform(0.08, 0.4) * light)[..., None]

    def jotting(self) -> Jotting:
        return Jotting(self.hand, self.habits, self.cell)

    def write(self, index: int, digit: int) -> None:
        jotting = self.jotting()
        jotting.write(jotting.any_form_of(digit))
        self.put(jotting.ink, index, 0, 0, self.pen)

    def solve(self, game: Game) -> None:
        for index, (digit, notes) in enumerate(zip(game.entries, game.notes, strict=True)):
            if game.clues[index]:
                continue
            jotting = self.jotting()
            if digit:
                jotting.enter(jotting.any_form_of(digit))
            else:
                jotting.leave_open(notes)
            self.put(jotting.ink, index, 0, 0, self.pen)
            if jotting.is_struck:
                self.struck.add(index)


def draw_paper(dice: random.Random, writer: Writer | None) -> Drawing:
    page = Page(dice, Hand(dice, writer), cell=56)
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
    while dice.random() < 0.25:
        page.crease()
    side = page.pixels.shape[0]
    page.pixels *= (1 + dice.uniform(0, 0.03) * resized(noise(dice, 150, 150), side, side))[
        ..., None
    ]
    # Handwriting is no longer legible under the blur that print can stand.
    blur, zoom = dice.uniform(0.4, 3), dice.uniform(0.4, 1)
    if any(game.entries):
        blur = 0.4 + page.habits.size * dice.choice([0, 0.3, 0.7, 1.2, 1.8])
        zoom = dice.uniform(1 - 0.6 * page.habits.size, 1)
    photo, crossings = photograph(dice, page.pixels, page.crossings(), zoom, blur)
    file = encoded(photo, dice.randint(55, 95))
    by_hand = None if is_script else False, True
    return Drawing(file, crossings, game, by_hand, caged, frozenset(page.struck))
