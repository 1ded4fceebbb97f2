"""All that a solver leaves in one cell: a digit, notes, rings, ticks and second thoughts."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from .canvas import Pixels, blurred, floats, under
from .hands import Hand, spline

# Gives a digit's ink at a height in pixels.
Form = Callable[[float], Pixels]
Points = list[tuple[float, float]]


@dataclass(frozen=True)
class Habits:
    """Of one solver. Lengths are in cells, and the rest are chances for each cell."""

    size: float
    scatter: float
    mess: float
    leftovers: float
    rings: float

    @staticmethod
    def of(dice: random.Random) -> "Habits":
        return Habits(
            size=dice.triangular(0.3, 0.98, 0.62),
            scatter=dice.uniform(0.04, 0.1),
            mess=dice.choice([0, 0.1, 0.4]),
            leftovers=dice.choice([0, 0, 0.05, 0.4]),
            rings=dice.choice([0, 0, 0, 0.15]),
        )


class Jotting:
    """The ink of one cell, with room to cross its lines. Places are in cells from its middle."""

    def __init__(self, hand: Hand, habits: Habits, cell: int) -> None:
        self.hand, self.dice, self.habits, self.cell = hand, hand.dice, habits, cell
        side = 2 * round(0.75 * cell)
        self.ink: Pixels = np.zeros((side, side), np.float32)
        # Whether a digit was crossed out or written over, so that a person should look.
        self.is_struck = False
        # The middle and the height of the digit that counts, or of a lone note.
        self.spot = 0.0, 0.0, 0.0

    def enter(self, form: Form) -> None:
        dice, habits = self.dice, self.habits
        if dice.random() < habits.mess:
            self.rub_out()
        if dice.random() < habits.mess / 6:
            self.correct(form)
        elif dice.random() < habits.mess / 4:
            self.write_over(form)
        else:
            self.write(form)
            if dice.random() < habits.leftovers:
                self.jot(dice.sample(range(1, 10), dice.randint(1, 3)), beside_digit=True)
        if dice.random() < habits.rings:
            self.ring()
        if dice.random() < habits.mess / 3:
            self.stray_mark()

    def leave_open(self, notes: list[int]) -> None:
        dice, mess = self.dice, self.habits.mess
        if dice.random() < mess:
            self.rub_out()
        if notes:
            self.jot(notes, beside_digit=False)
        elif dice.random() < mess / 3:
            self.cross_out(self.height(), dice.gauss(0, 0.06), dice.gauss(0, 0.06))
        if dice.random() < mess / 3:
            self.stray_mark()

    def any_form_of(self, digit: int) -> Form:
        return lambda height: self.hand.digit(digit, height)

    def any_digit(self, height: float) -> Pixels:
        return self.hand.digit(self.dice.randint(1, 9), self.cell * height)

    def height(self) -> float:
        return min(max(self.habits.size * self.dice.gauss(1, 0.1), 0.29), 1.05)

    def put(self, ink: Pixels, x: float, y: float) -> None:
        middle = len(self.ink) / 2
        target, ink = under(self.ink, ink, middle + x * self.cell, middle + y * self.cell)
        target += (1 - target) * ink

    def put_digit(self, ink: Pixels, x: float, y: float) -> None:
        self.put(ink, x, y)
        self.spot = x, y, len(ink) / self.cell

    def stroke(self, points: Points, is_curved: bool = False) -> None:
        path = spline(floats(points)) if is_curved else floats(points)
        path = (path * self.cell + len(self.ink) / 2) * 16
        ink = np.zeros(self.ink.shape, np.uint8)
        width = max(round(self.hand.pen * self.cell / 170), 1)
        cv2.polylines(ink, [path.astype(np.int32)], False, (255,), width, cv2.LINE_AA, 4)
        self.put(floats(ink) * (self.dice.uniform(0.65, 1) / 255), 0, 0)

    def write(self, form: Form) -> None:
        dice, scatter = self.dice, self.habits.scatter
        ink = form(self.cell * self.height()) * dice.uniform(0.8, 1)
        x, y = (min(max(dice.gauss(0, scatter), -0.22), 0.22) for _ in "xy")
        self.put_digit(ink, x, 0.85 * y)
        if dice.random() < 0.04:
            # Gone over a second time, to be sure.
            self.put(ink, x + dice.gauss(0, 0.025), 0.85 * y + dice.gauss(0, 0.025))

    def write_over(self, form: Form) -> None:
        """Over a digit that was not rubbed out, and mostly more firmly."""
        dice, strength = self.dice, self.dice.uniform(0.3, 1)
        height, x, y = self.height(), dice.gauss(0, 0.05), dice.gauss(0, 0.05)
        self.put(self.any_digit(height * dice.uniform(0.7, 1)) * strength, x, y)
        ink = form(self.cell * height)
        for _ in range(dice.randint(1, 3)):
            self.put_digit(ink, x + dice.gauss(0, 0.018), y + dice.gauss(0, 0.018))
        self.is_struck = strength > 0.5

    def rub_out(self) -> None:
        dice, ink = self.dice, np.pad(self.any_digit(self.height()), 8)
        ink = blurred(ink, dice.uniform(0.5, 1.5)) * dice.uniform(0.06, 0.24) + blurred(ink, 4) / 7
        self.put(ink, dice.gauss(0, 0.07), dice.gauss(0, 0.06))

    def correct(self, form: Form) -> None:
        """One digit crossed out, and the other in the room that is left."""
        dice, side = self.dice, self.dice.choice([-1, 1, 1])
        old = min(self.height(), dice.uniform(0.4, 0.65))
        self.cross_out(old, -side * dice.uniform(0.08, 0.24), dice.gauss(0.04, 0.08))
        ink = form(self.cell * dice.uniform(0.34, 0.6))
        self.put_digit(ink, side * dice.uniform(0.22, 0.32), dice.gauss(-0.06, 0.1))

    def cross_out(self, height: float, x: float, y: float) -> None:
        self.put(self.any_digit(height), x, y)
        self.strike(height, x, y)
        self.is_struck = True

    def strike(self, height: float, x: float, y: float) -> None:
        """With a zigzag, loops, a cross, or a few strokes side by side."""
        dice, kind = self.dice, self.dice.choice(["zigzag", "zigzag", "loops", "cross", "strokes"])
        angle = dice.choice([0, 1.57, -0.8, -0.8, 0.8]) + dice.gauss(0, 0.2)

        def placed(points: Points) -> Points:
            spots = [complex(u + dice.gauss(0, 0.06), v + dice.gauss(0, 0.05)) for u, v in points]
            turned = [spot * np.exp(1j * angle) * height for spot in spots]
            return [(x + 0.8 * spot.real, y + spot.imag) for spot in turned]

        count = dice.randint(5, 15)
        if kind == "zigzag":
            self.stroke(placed([(i % 2 - 0.5, 0.9 * i / count - 0.45) for i in range(count + 1)]))
        elif kind == "loops":
            turns = [(1.7 * i, dice.uniform(0.15, 0.5)) for i in range(2 * count)]
            self.stroke(placed([(r * np.cos(a), r * np.sin(a)) for a, r in turns]), is_curved=True)
        elif kind == "cross":
            angle = dice.gauss(0, 0.12)
            self.stroke(placed([(-0.6, -0.55), (0.6, 0.55)]))
            self.stroke(placed([(0.6, -0.55), (-0.6, 0.55)]))
        else:
            count = dice.choice([1, 2, 2, 3, 4])
            # One stroke alone is long and slanted, or it would be the bar of a 7.
            angle, reach = (dice.gauss(-0.8, 0.15), 0.85) if count == 1 else (angle, 0.65)
            for line in range(count):
                offset = 0.18 * (line - (count - 1) / 2)
                self.stroke(placed([(-reach, offset), (reach, offset)]))

    def jot(self, notes: list[int], beside_digit: bool) -> None:
        """In a row or at their places on a keypad. Only a row of several may be large, or one that
        is well into a corner."""
        dice = self.dice
        may_be_large = len(notes) in (2, 3) and not beside_digit
        height = dice.uniform(0.17, 0.48 if may_be_large else min(0.3, 0.6 * self.habits.size))
        if is_cornered := len(notes) == 1 and not beside_digit and dice.random() < 0.4:
            height = dice.uniform(0.25, 0.4)
        step = min(0.85 * height, 0.8 / len(notes))
        room = max(0.42 - step * len(notes) / 2, 0)
        x = dice.choice([-room, room, -room if is_cornered else dice.uniform(-room, room)])
        y = height / 2 - 0.43
        y *= dice.choice([1, 1, 1, -1, dice.random() if may_be_large else 1])
        on_keypad = height < 0.27 and not beside_digit and dice.random() < 0.5
        for place, note in enumerate(notes):
            spot = x + step * (place - (len(notes) - 1) / 2), y + dice.gauss(0, 0.02)
            if on_keypad:
                spot = 0.29 * ((note - 1) % 3 - 1), 0.29 * ((note - 1) // 3 - 1)
            put = self.put_digit if len(notes) == 1 and not beside_digit else self.put
            put(np.minimum(self.hand.digit(note, self.cell * height) * 1.6, 1), *spot)
            if beside_digit and dice.random() < 0.2:
                self.strike(height, *spot)

    def ring(self) -> None:
        dice = self.dice
        radius, start = min(0.12 + 0.55 * self.habits.size, 0.5), dice.uniform(0, 6.3)
        turns = [
            (start + 0.8 * i, radius * dice.gauss(1, 0.05)) for i in range(dice.randint(8, 10))
        ]
        self.stroke([(r * np.cos(a), r * np.sin(a)) for a, r in turns], is_curved=True)

    def stray_mark(self) -> None:
        """A dot anywhere, or by an edge a tick, an underline or the tail of a neighbour."""
        dice, kind = self.dice, self.dice.choice(["dot", "tick", "underline", "tail"])
        x, y = (dice.choice([-1, 1]) * dice.uniform(0.25, 0.36) for _ in "xy")
        if kind == "dot":
            x, y = dice.gauss(0, 0.25), dice.gauss(0, 0.25)
            self.stroke([(x, y), (x + dice.gauss(0, 0.02), y + dice.gauss(0, 0.02))])
        elif kind == "tick":
            self.stroke([(x - 0.08, y), (x - 0.02, y + 0.08), (x + 0.12, y - 0.14)])
        elif kind == "underline":
            self.stroke([(-0.3, dice.uniform(0.36, 0.44)), (0.3, dice.uniform(0.34, 0.44))])
        else:
            self.put(self.any_digit(0.8), dice.gauss(0, 0.1), np.sign(y) * dice.uniform(0.72, 0.85))
