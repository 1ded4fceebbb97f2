"""A killer's cages: dashed or solid outlines, each with a sum in its corner."""

import random

import numpy as np

from .canvas import Colour, Pixels, stamp
from .fonts import Type, pick


def draw_cages(dice: random.Random, page: Pixels, origin: float, cell: float, ink: Colour) -> None:
    cages = {(row, column): 9 * row + column for row in range(9) for column in range(9)}
    for row, column in cages:
        joins = dice.choice([(row - 1, column), (row, column - 1), None])
        if joins in cages:
            cages[row, column] = cages[joins]

    inset, width = cell * dice.uniform(0.06, 0.13), max(1, round(cell * dice.uniform(0.01, 0.03)))
    duty = dice.choice([0.4, 0.6, 0.6, 1])
    period, sums = cell * dice.uniform(0.07, 0.18), Type(pick(dice, "print"), cell * 0.18)
    for (row, column), cage in cages.items():
        x, y = origin + (column + 0.5) * cell, origin + (row + 0.5) * cell
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            if cages.get((row + down, column + right)) == cage:
                continue
            ends = [(row - abs(right), column - abs(down)), (row + abs(right), column + abs(down))]
            before, after = (cell / 2 - inset * (cages.get(end) != cage) for end in ends)
            dashes = np.arange(round(before + after)) % period < duty * period
            line = np.tile(dashes.astype(np.float32), (width, 1))
            out, along = cell / 2 - inset, (after - before) / 2
            if down:
                stamp(page, line, x + along, y + down * out, ink)
            else:
                stamp(page, line.T, x + right * out, y + along, ink)
        if cage == 9 * row + column:
            for place in range(dice.randint(1, 2)):
                left = x + cell * (0.13 * place - 0.33)
                stamp(page, sums.digit(dice.randint(1, 9)), left, y - 0.3 * cell, ink)
