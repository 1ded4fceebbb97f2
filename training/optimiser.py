"""Muon for the inner convolutions, which learns in far fewer steps, and Adam for the rest."""

import torch
from torch import Tensor

from .network import PRECISION, Network

MUON_RATE, ADAM_RATE, DECAY, MOMENTUM = 0.012, 0.004, 0.03, 0.9


def orthogonal(matrix: Tensor) -> Tensor:
    """With its singular values brought near to 1, by Newton-Schulz steps."""
    matrix = (matrix / (matrix.norm() + 1e-7)).to(PRECISION)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.775 * gram + 2.0315 * gram @ gram) @ matrix
    return matrix.float()


class Optimiser:
    """PyTorch's own Muon takes only matrices."""

    def __init__(self, network: Network) -> None:
        self.model = network.model
        self.inner = [convolution.weight for convolution, _ in network.layers[1:-1]]
        self.momenta = [torch.zeros_like(weight) for weight in self.inner]
        rest = [p for p in self.model.parameters() if all(p is not w for w in self.inner)]
        self.adam = torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0.01)

    def step(self, error: Tensor, pace: float) -> None:
        self.model.zero_grad()
        torch.autograd.backward(error)
        self.adam.param_groups[0]["lr"] = ADAM_RATE * pace
        self.adam.step()
        for weight, momentum in zip(self.inner, self.momenta, strict=True):
            assert weight.grad is not None
            momentum.mul_(MOMENTUM).add_(weight.grad)
            direction = orthogonal((weight.grad + MOMENTUM * momentum).flatten(1))
            weight.data -= MUON_RATE * pace * (direction.view(weight.shape) + DECAY * weight.data)
