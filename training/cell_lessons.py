"""The lessons of the first network, which says what a whole cell holds."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .cells import LABELS, NOTES, UNKNOWN, Cells
from .collage import Collage
from .network import ASKEW, CAGED, HAND, LONE, SPOT, STRUCK, SYMBOLS, Network, ink_of, labels
from .pool import Pool
from .reader import SIDE
from .specimens import Specimens

# A batch has cells of photos, cells of drawn pictures, earlier collages and new ones, in order.
PARTS = REAL, DRAWN, AGAIN, PASTED = 16, 32, 36, 44
BATCH = sum(PARTS)
# How many of those are turned, miscut or mirrored on purpose.
TURNED, MISCUT, MIRRORED = 6, 2, 2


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
    outputs, _ = network(ink)
    misses = functional.cross_entropy(
        outputs[:, SYMBOLS], symbol, ignore_index=UNKNOWN, reduction="none", label_smoothing=0.001
    )
    truths = {HAND: hand, ASKEW: askew, CAGED: caged, STRUCK: struck, LONE: lone}
    answers = sum(yes_or_no(outputs[:, output], truth) for output, truth in truths.items())
    known = spot[:, 2] > 0
    aim = functional.smooth_l1_loss(outputs[known, SPOT], 10 * spot[known], reduction="sum")
    return misses.mean() + 0.4 * answers + 0.15 * aim / BATCH, misses.detach()


class CellLessons:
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

    def error(self, network: Network) -> Tensor:
        batch = self.batch()
        error, misses = loss(network, batch)
        pools = self.real, self.drawn, self.again, self.written
        for pool, part in zip(pools, misses.split(PARTS), strict=True):
            pool.note(part)
        self.again.renew(batch[-PASTED:], misses[-PASTED:])
        return error
