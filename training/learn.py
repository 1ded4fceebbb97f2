"""The training loop."""

import itertools
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import update_bn

from .cells import LABELS, NOTES, UNKNOWN, Cells
from .collage import Collage
from .network import ASKEW, CAGED, HAND, LONE, SPOT, STRUCK, SYMBOLS, Network
from .optimiser import Optimiser
from .reader import SIDE
from .specimens import Specimens

# A batch has cells of photos, cells of drawn pictures, earlier collages and new ones, in order.
PARTS = REAL, DRAWN, AGAIN, PASTED = 16, 32, 36, 44
BATCH = sum(PARTS)
# How many of those are turned, miscut or mirrored on purpose.
TURNED, MISCUT, MIRRORED = 6, 2, 2


def ink_of(cells: Cells) -> Tensor:
    return 1 - torch.from_numpy(cells["pixels"].copy())[:, None] / 255


def labels(cells: Cells, name: str) -> Tensor:
    return torch.from_numpy(cells[name].astype(np.int64))


def varied(ink: Tensor, by_hand: Tensor) -> Tensor:
    """Moved, bent and faded a little; handwriting more than print, which must stay regular."""
    count, freedom = len(ink), torch.where(by_hand, 1.0, 0.35)[:, None, None]
    matrix = torch.eye(2, 3) * (1 + 0.04 * torch.randn(count, 1, 1))
    matrix[:, :, :2] += 0.06 * freedom * torch.randn(count, 2, 2)
    matrix[:, :, 2] += 0.04 * torch.randn(count, 2)
    knots = functional.affine_grid(matrix, [count, 1, 5, 5], align_corners=True)
    knots += 0.03 * freedom[..., None] ** 2 * torch.randn(count, 5, 5, 2)
    grid = functional.interpolate(
        knots.permute(0, 3, 1, 2), SIDE, mode="bilinear", align_corners=True
    )
    moved = functional.grid_sample(ink, grid.permute(0, 2, 3, 1), "bilinear", "border", True)
    # Resampling blurs, and the product's cells are sharp.
    ink = torch.where(torch.rand(count, 1, 1, 1) < 0.8, moved, ink)
    gain, gamma = (0.15 * torch.randn(2, count, 1, 1, 1)).exp()
    return (gain * ink.clamp(min=1e-4) ** gamma).clamp(max=1)


def yes_or_no(odds: Tensor, truth: Tensor) -> Tensor:
    known = truth != UNKNOWN
    target = 0.002 + 0.996 * truth[known].float()
    return functional.binary_cross_entropy_with_logits(odds[known], target, reduction="sum") / BATCH


def loss(network: Network, cells: Cells) -> tuple[Tensor, Tensor]:
    """Of the batch, and of each cell's symbol."""
    symbol, hand, caged, struck, lone = (labels(cells, name) for name in LABELS)
    ink, spot = ink_of(cells), torch.from_numpy(cells["spot"].copy())
    ink[:-PASTED] = varied(ink[:-PASTED], hand[:-PASTED] == 1)
    askew = torch.zeros(BATCH, dtype=torch.int64)
    digits = ((symbol > 0) & (symbol < NOTES)).nonzero()[:, 0]
    spoilt = digits[torch.randperm(len(digits))][: TURNED + MISCUT + MIRRORED]
    for order, index in enumerate(spoilt.tolist()):
        if order < TURNED:
            ink[index] = ink[index].rot90(order % 3 + 1, (1, 2))
        elif order >= TURNED + MISCUT:
            if int(symbol[index]) in (1, 8):
                continue
            ink[index] = ink[index].flip(2).rot90(int(torch.randint(4, ())), (1, 2))
        else:
            shift = int(torch.randint(11, 22, ()))
            ink[index] = ink[index].roll(
                [(shift, 0), (0, shift), (shift, shift)][order % 3], (1, 2)
            )
        askew[index], spot[index] = 1, 0
        symbol[index] = hand[index] = struck[index] = UNKNOWN
    outputs = network(ink)
    misses = functional.cross_entropy(
        outputs[:, SYMBOLS], symbol, ignore_index=UNKNOWN, reduction="none", label_smoothing=0.001
    )
    truths = {HAND: hand, ASKEW: askew, CAGED: caged, STRUCK: struck, LONE: lone}
    answers = sum(yes_or_no(outputs[:, output], truth) for output, truth in truths.items())
    known = spot[:, 2] > 0
    aim = functional.smooth_l1_loss(outputs[known, SPOT], 10 * spot[known], reduction="sum")
    return misses.mean() + 0.4 * answers + 0.15 * aim / BATCH, misses.detach()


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


class Lessons:
    """An endless row of batches."""

    def __init__(self, drawn: Cells, real: Cells, specimens: Specimens, seed: int) -> None:
        real = real if len(real) else drawn
        self.collage = Collage(specimens, real, seed)
        self.real, self.drawn = Pool(real, seed), Pool(drawn, seed + 1)
        self.written = Pool(specimens.table, seed + 2, specimens.chances)
        self.again = Pool(self.drawn.deal(8000), seed + 3)

    def batch(self) -> Cells:
        pasted = self.collage.cells(self.written.deal(PASTED))
        parts = [self.real.deal(REAL), self.drawn.deal(DRAWN), self.again.deal(AGAIN), pasted]
        return np.concatenate(parts)

    def note(self, batch: Cells, misses: Tensor) -> None:
        pools = self.real, self.drawn, self.again, self.written
        for pool, part in zip(pools, misses.split(PARTS), strict=True):
            pool.note(part)
        self.again.renew(batch[-PASTED:], misses[-PASTED:])


def learn(
    lessons: Lessons, minutes: float, pace: float, earlier: bytes | None, checkpoint: Path | None
) -> Iterator[Network]:
    """Learns for this long by the clock. Now and then it gives the average of the last minutes'
    networks, which reads better than any one of them. It may go on from `earlier` weights."""
    network, average, spent = Network(), Network(), 0.0
    if earlier:
        network.take_over(earlier, ink_of(np.concatenate([lessons.batch() for _ in range(12)])))
    if checkpoint and checkpoint.exists():
        spent, weights = torch.load(checkpoint)
        network.model.load_state_dict(weights)
    average.move_towards(network, 1)
    optimiser, began, errors = Optimiser(network), time.monotonic() - spent, []
    for step in itertools.count(1):
        spent, batch = time.monotonic() - began, lessons.batch()
        is_over = spent >= 60 * minutes
        error, misses = loss(network, batch)
        lessons.note(batch, misses)
        optimiser.step(error, pace=pace * max(min(step / 100, 1 - spent / 60 / minutes), 0))
        network.keep_norms_positive()
        errors.append(error.item())
        if step % 10 == 0:
            average.move_towards(network, max(10 / step, 0.015))
        if step % 1000 == 0 or is_over:
            print(f"{spent / 60:.0f} minutes, step {step}: loss {np.mean(errors[-1000:]):.4f}")
            if checkpoint:
                torch.save((spent, network.model.state_dict()), checkpoint)
            update_bn((ink_of(lessons.batch()) for _ in range(30)), average.model)
            yield average
        if is_over:
            return
