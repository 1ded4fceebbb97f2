"""Screenshots of made-up apps: themes, highlights, tiles, discs, notes and a number pad."""

import colorsys
import random
from dataclasses import replace

import numpy as np

from .cages import draw_cages
from .canvas import Colour, Pixels, encoded, floats, grey, mixed, resized, stamp
from .fonts import Type, families, pick
from .games import Drawing, Game, play


def tone(dice: random.Random, lightness: float) -> Colour:
    hue = dice.choice([0.6, 0.58, 0.62, 0.08, dice.random()])
    return colorsys.hls_to_rgb(hue, lightness, dice.uniform(0.5, 0.9))


def tile(side: float, rounding: float) -> Pixels:
    """A square with corners that are rounded by this share of its side: a half makes a disc."""
    reach = np.abs(np.arange(round(side)) + 0.5 - round(side) / 2) - side * (0.5 - rounding)
    beyond = np.hypot(*np.meshgrid(np.maximum(reach, 0), np.maximum(reach, 0)))
    return floats(np.clip(side * rounding + 0.5 - beyond, 0, 1))


class App:
    def __init__(self, dice: random.Random) -> None:
        self.dice, self.cell = dice, dice.randint(34, 76)
        self.is_dark = dice.random() < 0.4
        plain = grey(dice.uniform(0, 0.2) if self.is_dark else dice.choice([1, 1, 0.95]))
        self.paper = mixed(plain, tone(dice, 0.5), dice.choice([0, 0, 0.12]))
        self.ink = grey(dice.uniform(0.8, 1) if self.is_dark else dice.uniform(0, 0.25))
        self.accent = tone(dice, 0.65 if self.is_dark else 0.42)
        self.origin = round(self.cell * dice.choice([0.06, 0.3, 1]))
        self.gap = dice.choice([0, 0, 0, 0, dice.uniform(0.03, 0.14)]) * self.cell
        width = 2 * self.origin + 9 * self.cell + round(2 * self.gap)
        self.pixels = floats(np.full((width + 2 * self.cell, width, 3), self.paper))
        font = pick(dice, "hand" if dice.random() < 0.04 else "print")
        self.face = Type(font, self.cell * dice.uniform(0.27, 0.7))
        if dice.random() < 0.12:
            # Digits that fill their cells, or cells that are not square.
            self.face = Type(font, self.cell * dice.uniform(0.45, 0.88), dice.uniform(0.7, 1.35))

    def middle(self, line: int) -> float:
        return self.origin + (line + 0.5) * self.cell + line // 3 * self.gap

    def border(self, line: int) -> float:
        return (self.middle(line - 1) + self.middle(line)) / 2

    def put(self, ink: Pixels, index: int, colour: Colour, x: float = 0, y: float = 0) -> None:
        row, column = divmod(index, 9)
        x, y = self.middle(column) + x * self.cell, self.middle(row) + y * self.cell
        stamp(self.pixels, ink, x, y, colour)

    def rule(self) -> None:
        dice = self.dice
        thin = mixed(self.paper, self.ink, dice.choice([0.07, 0.15, 0.3, 0.8]))
        thick = mixed(self.paper, dice.choice([self.ink, self.accent]), dice.uniform(0.3, 1))
        kind = dice.choice(["whole"] * 5 + ["borderless", "ticks", "boxes"])
        outer = [] if kind != "whole" and dice.random() < 0.7 else [0, 9]
        lines = [(line, 1, thin) for line in (1, 2, 4, 5, 7, 8) if kind != "boxes"]
        width = dice.randint(1, 4)
        for line, weight, colour in lines + [(line, width, thick) for line in [3, 6, *outer]]:
            ink = np.ones((weight, round(self.border(9) - self.border(0))), np.float32)
            if kind == "ticks" and line % 3:
                ink *= np.abs(np.arange(ink.shape[1]) / ink.shape[1] * 9 % 1 - 0.5) < 0.3
            stamp(self.pixels, ink, self.middle(4), self.border(line), colour)
            stamp(self.pixels, ink.T, self.border(line), self.middle(4), colour)

    def note(self, game: Game) -> None:
        dice = self.dice
        in_a_row, spread = dice.random() < 0.2, dice.uniform(0.23, 0.34)
        height = min(self.cell * dice.uniform(0.14, 0.3), 0.8 * self.face.height)
        face = replace(self.face, height=height)
        colour = mixed(self.paper, dice.choice([self.ink, self.accent]), dice.uniform(0.5, 1))
        for index, notes in enumerate(game.notes):
            step = min(0.85 * face.height / self.cell, 0.85 / max(len(notes), 1))
            for place, note in enumerate(notes):
                x, y = spread * ((note - 1) % 3 - 1), spread * ((note - 1) // 3 - 1)
                if in_a_row:
                    x, y = step * (place - (len(notes) - 1) / 2), 0
                self.put(face.digit(note), index, colour, x, y)

    def show(self, game: Game) -> None:
        dice = self.dice
        digits = [clue + entry for clue, entry in zip(game.clues, game.entries, strict=True)]
        style = dice.choice(["colour"] * 4 + ["coloured clues", "shade", "weight", "background"])
        has_tiles, chosen = dice.random() < 0.15, dice.choice([-1, dice.randrange(81)])
        square = tile(self.cell * 0.92, 0.1) if has_tiles else tile(self.cell, 0)
        shape = tile(self.cell * dice.uniform(0.8, 0.94), 0.5) if dice.random() < 0.25 else square
        is_inverse, has_cross = dice.random() < 0.4, dice.random() < 0.6

        def is_lit(index: int) -> bool:
            return chosen >= 0 and (index == chosen or 0 < digits[index] == digits[chosen])

        for index in range(81):
            if has_tiles:
                self.put(square, index, mixed(self.paper, self.ink, 0.1))
            if chosen >= 0 and has_cross and (index // 9 == chosen // 9 or index % 9 == chosen % 9):
                self.put(square, index, mixed(self.paper, self.accent, 0.13))
            if game.clues[index] and style == "background":
                self.put(shape, index, mixed(self.paper, self.ink, 0.2))
            if is_lit(index):
                self.put(shape, index, mixed(self.paper, self.accent, 1 if is_inverse else 0.3))
        if not has_tiles:
            self.rule()

        clue_ink = self.accent if style == "coloured clues" else self.ink
        entry_ink = {"colour": self.accent, "shade": mixed(self.ink, self.paper, 0.4)}
        clue_face = replace(self.face, extra_weight=3 if style == "weight" else 0)
        x, y = dice.gauss(0, 0.01), dice.gauss(0, 0.03)
        for index, digit in enumerate(digits):
            face, ink = self.face, entry_ink.get(style, self.ink)
            if game.clues[index]:
                face, ink = clue_face, clue_ink
            if digit:
                ink = self.paper if is_inverse and is_lit(index) else ink
                self.put(face.digit(digit), index, ink, x, y)
        self.note(game)
        drop = dice.uniform(0.3, 0.9)
        for column in range(9):
            self.put(self.face.digit(column + 1), 81 + column, self.accent, 0, drop)


def draw_screen(dice: random.Random) -> Drawing:
    app = App(dice)
    game = play(dice, dice.choice([0, 0.1, 0.4, 0.8]), dice.choice([0, 0.5, 1]))
    app.show(game)
    if caged := dice.random() < 0.06 and not app.gap:
        draw_cages(dice, app.pixels, app.origin, app.cell, mixed(app.paper, app.ink, 0.7))
    zoom = dice.choice([1, 1, dice.uniform(0.6, 1)])
    height, width = app.pixels.shape[:2]
    pixels = resized(app.pixels, width * zoom, height * zoom)
    crossings = floats([(app.border(x), app.border(y)) for y in range(10) for x in range(10)])
    file = encoded(pixels, dice.choice([None, None, dice.randint(60, 95)]))
    is_script = app.face.font not in {path for family in families("print") for path in family}
    by_hand = None if is_script else False
    return Drawing(file, crossings * zoom, game, (by_hand, by_hand), caged)
