"""Ways in which a writer departs from a digit's usual form. Most misread digits have one."""

import random

import cv2
import numpy as np
from numpy.typing import NDArray

from .canvas import clouds, floats
from .specimens import SIDE

Specimen = NDArray[np.uint8]
# Room for a specimen to be bent into, in pixels.
MARGIN = 6


class Quirk:
    """One writer's way to distort one digit, which is the same each time that they write it."""

    def __init__(self, dice: random.Random) -> None:
        self.dice = dice
        side, strength = SIDE + 2 * MARGIN, dice.choice([0, 0.5, 1, 1])
        # From -1 to 1 over the specimen.
        x = (np.arange(side, dtype=np.float32) - side / 2) / (SIDE / 2)
        y = x[:, None]
        # One end is narrower than the other, down to a loop that has all but closed up.
        narrowing = np.exp(strength * dice.gauss(0, 0.28) * np.clip(1.5 * y, -1, 1))
        across = x * narrowing + strength * dice.gauss(0, 0.12) * y * y
        down = y + strength * dice.gauss(0, 0.13) * np.maximum(1 - y * y, 0)
        self.across, self.down = (
            floats(SIDE / 2 * (1 + place) + 1.1 * strength * clouds(dice, side, side, 4))
            for place in (across, down)
        )

    def of(self, specimen: Specimen) -> Specimen:
        if self.dice.random() < 0.2:
            specimen = self.with_a_gap(specimen)
        return np.asarray(cv2.remap(specimen, self.across, self.down, cv2.INTER_CUBIC), np.uint8)

    def with_a_gap(self, specimen: Specimen) -> Specimen:
        """Where the pen skipped, or did not quite close a loop."""
        rows, columns = np.nonzero(specimen > 0.5 * specimen.max())
        point = self.dice.randrange(len(rows))
        y, x = np.ogrid[:SIDE, :SIDE]
        distance = np.hypot(y - rows[point], x - columns[point]) / self.dice.uniform(1.8, 3.6)
        return np.asarray(specimen * (1 - np.exp(-(distance**4))), np.uint8)
