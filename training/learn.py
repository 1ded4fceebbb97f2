"""The training loop."""

import time

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .cells import NOTES, UNKNOWN, Cells
from .network import ASKEW, CAGED, HAND, SYMBOLS, Network
from .optimiser import Optimiser
from .reader import SIDE

BATCH = 128
# Of each batch: cells of photos, and cells that are turned or miscut on purpose.
REAL, TURNED, MISCUT = 28, 9, 3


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
    symbol, hand, caged = (labels(cells, name) for name in ("symbol", "hand", "caged"))
    ink = varied(ink_of(cells), hand == 1)
    askew = torch.zeros(BATCH, dtype=torch.int64)
    digits = ((symbol > 0) & (symbol < NOTES)).nonzero()[:, 0]
    for order, index in enumerate(digits[torch.randperm(len(digits))][: TURNED + MISCUT].tolist()):
        if order < TURNED:
            ink[index] = ink[index].rot90(order % 3 + 1, (1, 2))
        else:
            shift = int(torch.randint(11, 22, ()))
            ink[index] = ink[index].roll(
                [(shift, 0), (0, shift), (shift, shift)][order % 3], (1, 2)
            )
        askew[index], symbol[index], hand[index] = 1, UNKNOWN, UNKNOWN
    outputs = network(ink)
    misses = functional.cross_entropy(
        outputs[:, SYMBOLS], symbol, ignore_index=UNKNOWN, reduction="none", label_smoothing=0.001
    )
    others = [(0.5, HAND, hand), (0.3, ASKEW, askew), (0.3, CAGED, caged)]
    total = misses.mean() + sum(
        share * yes_or_no(outputs[:, i], truth) for share, i, truth in others
    )
    return total, misses.detach()


class Pool:
    """Cells to learn from. Those that were misread come up again sooner."""

    def __init__(self, cells: Cells, seed: int) -> None:
        self.cells, self.dice = cells, np.random.default_rng(seed)
        self.urgency = np.ones(len(cells))
        self.dealt = np.zeros(0, np.int64)

    def deal(self, count: int) -> Cells:
        offered = self.dice.integers(len(self.cells), size=8 * count)
        chances = self.urgency[offered]
        self.dealt = self.dice.choice(offered, count, replace=False, p=chances / chances.sum())
        return self.cells[self.dealt]

    def note(self, misses: Tensor) -> None:
        # What is missed by far is more likely mislabelled or illegible than hard.
        urgency = np.where(misses.numpy() < 4, 0.2 + (3 * misses.numpy()).clip(max=0.8), 0.2)
        self.urgency[self.dealt] = (self.urgency[self.dealt] + 2 * urgency) / 3


def learn(drawn: Cells, real: Cells, steps: int, seed: int) -> Network:
    torch.manual_seed(seed)
    network = Network()
    optimiser = Optimiser(network)
    made, seen = Pool(drawn, seed), Pool(real if len(real) else drawn, seed + 1)
    recent = 0.0
    for step in range(1, steps + 1):
        error, misses = loss(network, np.concatenate([seen.deal(REAL), made.deal(BATCH - REAL)]))
        seen.note(misses[:REAL])
        made.note(misses[REAL:])
        optimiser.step(error, pace=min(step / 50, 1 - step / (steps + 1)))
        network.keep_norms_positive()
        recent += error.item()
        if step % 500 == 0:
            print(f"step {step}: loss {recent / 500:.4f}, {time.process_time():.0f} s", flush=True)
            recent = 0
    return network


def report(network: Network, name: str, cells: Cells) -> None:
    network.model.eval()
    with torch.no_grad():
        outputs = torch.cat([network(part) for part in ink_of(cells).split(256)])
    symbol, hand = labels(cells, "symbol"), labels(cells, "hand")
    misread = int((outputs[:, SYMBOLS].argmax(1) % NOTES != symbol % NOTES).sum())
    miscast = int((((outputs[:, HAND] > 0) != hand) & (hand != UNKNOWN)).sum())
    print(f"{name}: of {len(cells)} cells, {misread} misread and {miscast} in the wrong hand")
