"""Draws a new assets/photo.jpg, a solved puzzle with two mistakes: python -m training.sample."""

import random

import cv2
import numpy as np

from .camera import photograph
from .canvas import Pixels, encoded, floats, grey, noise, resized, stamp
from .fonts import families
from .games import PUZZLES, solved
from .hands import Hand
from .jotting import Habits
from .paper import PENS, Page
from .reader import ROOT

# r5c2 and r5c3, each with the other's digit.
SWAPPED = 37, 38


def solved_page(dice: random.Random) -> Pixels:
    hand = Hand(dice, None)
    hand.pen, hand.care, hand.slant, hand.aspect, hand.uses_fonts = 5, 0.6, 0.12, 0.62, False
    page = Page(dice, hand, cell=90)
    page.pen, page.habits = PENS[0], Habits(size=0.58, scatter=0.06, mess=0, leftovers=0, rings=0)
    page.show_through()
    page.rule()
    files = (file for family in families("print") for file in family)
    font = next(file for file in files if file.name == "LiberationSans-Bold.ttf")
    page.set_clues([int(symbol) for symbol in PUZZLES[0].replace(".", "0")], font)
    digits, (a, b) = list(solved(PUZZLES[0])), SWAPPED
    digits[a], digits[b] = digits[b], digits[a]
    for index, digit in enumerate(digits):
        if PUZZLES[0][index] == ".":
            page.write(index, digit)
    return page.pixels


def main() -> None:
    dice, side = random.Random(3), 1200
    grain = resized(noise(dice, 6, 200), side, side)[..., None]
    table = floats((1 + 0.06 * grain) * floats((0.55, 0.38, 0.24)))
    page = solved_page(dice)
    shadow = floats(cv2.GaussianBlur(np.pad(np.ones(page.shape[:2], np.float32), 40), (0, 0), 9))
    stamp(table, shadow / 2, side / 2 + 6, side / 2 + 9, grey(0))
    margin = (side - len(page)) // 2
    table[margin:-margin, margin:-margin] = page
    photo, _ = photograph(dice, table, floats([(0, 0)]), zoom=0.85, blur=0.8)
    (ROOT / "assets/photo.jpg").write_bytes(
        encoded(floats(photo * 0.93 / np.quantile(photo, 0.9)), 75)
    )


main()
