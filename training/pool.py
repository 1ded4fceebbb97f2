"""Dealing out what is to be learnt."""

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from .cells import Cells


class Pool:
    """Rows to learn from. Those that were misread come up again sooner."""

    def __init__(self, rows: Cells, seed: int, chances: NDArray[np.float64] | None = None) -> None:
        self.rows, self.dice = rows, np.random.default_rng(seed)
        self.bounds = np.cumsum(np.ones(len(rows)) if chances is None else chances)
        self.urgency = np.ones(len(rows))
        self.dealt = np.zeros(0, np.int64)

    def deal(self, count: int) -> Cells:
        offered = np.searchsorted(self.bounds, self.dice.random(8 * count) * self.bounds[-1])
        chances = self.urgency[offered]
        self.dealt = self.dice.choice(offered, count, replace=False, p=chances / chances.sum())
        return self.rows[self.dealt]

    def note(self, misses: Tensor) -> None:
        # What is missed by far is more likely mislabelled or illegible than hard.
        urgency = np.where(misses.numpy() < 4, 0.2 + (3 * misses.numpy()).clip(max=0.8), 0.2)
        self.urgency[self.dealt] = (self.urgency[self.dealt] + 2 * urgency) / 3

    def renew(self, rows: Cells, misses: Tensor) -> None:
        """Puts these, which have just been tried, in the place of any others."""
        self.dealt = self.dice.choice(len(self.rows), len(rows), replace=False)
        self.rows[self.dealt], self.urgency[self.dealt] = rows, 0
        self.note(misses)
