"""The training loop."""

import itertools
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import update_bn

from .cells import Cells
from .network import Network, ink_of
from .optimiser import Optimiser


class Lessons(Protocol):
    def batch(self) -> Cells:
        """The next of an endless row."""

    def error(self, network: Network) -> Tensor:
        """On the next batch."""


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
        spent = time.monotonic() - began
        is_over = spent >= 60 * minutes
        error = lessons.error(network)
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
