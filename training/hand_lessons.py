"""The lessons of the second network, which sees a handwritten digit centred and enlarged.

It learns which digit that is, and to give two copies by one writer the most alike forms.
"""

import random
from collections import defaultdict
from functools import partial

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .canvas import Pixels, floats
from .cells import CELL, Cells
from .collage import LARGE, PITCH, Collage, thumbnail
from .hands import Hand
from .jotting import Habits, Jotting
from .network import DIGITS, Network, ink_of, labels
from .pool import Pool
from .quirks import Quirk
from .specimens import NOBODY, Specimens

PAIRS = 64
# The share of them that is print, since some type is taken for handwriting.
PRINTED = 0.04
# As in src/picture/cells/lens.rs: a digit's new height in cells, and the bounds of zoom.
CLOSE_HEIGHT, LEAST_ZOOM, MOST_ZOOM = 0.84, 0.8, 3
# The log odds that a whole step of likeness is worth, when a copy is picked out of the batch.
SHARPNESS = 12


class HandLessons:
    def __init__(self, cells: Cells, specimens: Specimens, seed: int) -> None:
        """The empty ones among the cells are the paper."""
        self.dice, self.collage = random.Random(seed), Collage(specimens, cells, seed + 1)
        self.written = Pool(specimens.table, seed + 2, specimens.chances)
        self.copies: dict[tuple[str, int, int], list[int]] = defaultdict(list)
        for index, key in enumerate(specimens.table[["source", "writer", "digit"]].tolist()):
            self.copies[key].append(index)

    def batch(self) -> Cells:
        """Each pair is one digit, written twice in one hand."""
        dice, pairs = self.dice, np.zeros((PAIRS, 2), CELL)
        for pair, first in zip(pairs, self.written.deal(PAIRS), strict=True):
            hand, quirk = Hand(dice, dice.choice(self.collage.writers)), Quirk(dice)
            face = self.collage.any_type() if dice.random() < PRINTED else None
            for cell, specimen in zip(pair, (first, self.another(first)), strict=True):
                jotting = Jotting(hand, Habits.of(dice), PITCH)
                if face:
                    self.collage.set_in_type(jotting, face, specimen["digit"])
                else:
                    jotting.enter(partial(hand.copy, quirk.of(specimen["ink"])))
                ink = self.collage.on_paper(*self.collage.photographed(jotting, is_digit=True))
                cell["pixels"] = thumbnail(self.close_up(ink, *jotting.spot))
                cell["symbol"] = specimen["digit"]
        return pairs.reshape(-1)

    def another(self, specimen: np.void) -> np.void:
        """Of that digit by its writer. Where the writer is not known, the same must do."""
        if specimen["writer"] == NOBODY:
            return specimen
        copies = self.copies[specimen["source"], specimen["writer"], specimen["digit"]]
        other: np.void = self.written.rows[self.dice.choice(copies)]
        return other

    def close_up(self, ink: Pixels, x: float, y: float, height: float) -> Pixels:
        """The product's second look, which is never aimed exactly."""
        dice = self.dice
        zoom = min(max(CLOSE_HEIGHT / height, LEAST_ZOOM), MOST_ZOOM) * dice.gauss(1, 0.07)
        middle = (LARGE - 1) / 2
        left, top = (middle - zoom * (middle + PITCH * dice.gauss(at, 0.025)) for at in (x, y))
        view = floats([(zoom, 0, left), (0, zoom, top)])
        return floats(cv2.warpAffine(ink, view, (LARGE, LARGE)))

    def error(self, network: Network) -> Tensor:
        cells = self.batch()
        outputs, forms = network(ink_of(cells))
        misses = functional.cross_entropy(
            outputs[:, DIGITS], labels(cells, "symbol") - 1, reduction="none", label_smoothing=0.001
        )
        self.written.note(misses.detach()[::2])
        # As src/picture/settle/hand.rs compares them.
        forms = functional.normalize(forms - forms.mean(0))
        likeness = (SHARPNESS * forms @ forms.T).fill_diagonal_(-100)
        partners = torch.arange(len(cells)) ^ 1
        return misses.mean() + functional.cross_entropy(likeness, partners)
