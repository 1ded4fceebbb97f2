"""The shape of both networks, and the file of weights that src/picture/cells/network.rs runs."""

import struct
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .cells import Cells

# The outputs: eleven symbols, the log odds of five things, and a digit's spot in tenths of a cell.
SYMBOLS, HAND, ASKEW, CAGED, STRUCK, LONE, SPOT = slice(11), 11, 12, 13, 14, 15, slice(16, 19)
# The second network has a use only for these.
DIGITS = slice(1, 10)
# Half the bits is twice the speed, but only where the processor is built for them.
HAS_BFLOAT16 = bool(torch.ops.mkldnn._is_mkldnn_bf16_supported())
PRECISION = torch.bfloat16 if HAS_BFLOAT16 else torch.float32
# The length at which the optimiser holds the weights of one output.
STEADY_LENGTH = 1.5


@dataclass(frozen=True)
class Shape:
    inputs: int
    # A multiple of 32, but in the last layer.
    outputs: int
    kernel: int = 3
    stride: int = 1
    padding: int = 1
    pools: bool = False


SHAPES = [
    Shape(1, 32, kernel=5, stride=2, padding=2),
    Shape(32, 32, pools=True),
    Shape(32, 64),
    Shape(64, 64),
    Shape(64, 64, pools=True),
    Shape(64, 128),
    Shape(128, 128, pools=True),
    Shape(128, 192, kernel=2, padding=0),
    Shape(192, 19, kernel=1, padding=0),
]


def ink_of(cells: Cells) -> Tensor:
    return 1 - torch.from_numpy(cells["pixels"].copy())[:, None] / 255


def labels(cells: Cells, name: str) -> Tensor:
    return torch.from_numpy(cells[name].astype(np.int64))


class Network:
    def __init__(self) -> None:
        self.layers: list[tuple[nn.Conv2d, nn.BatchNorm2d | None]] = []
        self.model = nn.Sequential()
        for shape in SHAPES:
            is_last = shape is SHAPES[-1]
            sizes = shape.inputs, shape.outputs, shape.kernel, shape.stride, shape.padding
            convolution = nn.Conv2d(*sizes, bias=is_last)
            norm = None if is_last else nn.BatchNorm2d(shape.outputs)
            self.layers.append((convolution, norm))
            if shape.pools:
                # The form of a digit is what goes into the last layer that pools.
                self.form_depth = len(self.model)
            self.model.append(convolution)
            if shape.pools:
                self.model.append(nn.MaxPool2d(2))
            if norm:
                self.model.extend([norm, nn.ReLU(inplace=True)])
        self.model.append(nn.Flatten())
        self.model.to(memory_format=torch.channels_last)

    def __call__(self, ink: Tensor) -> tuple[Tensor, Tensor]:
        """The outputs, and the forms."""
        with torch.autocast("cpu", enabled=HAS_BFLOAT16):
            forms = self.model[: self.form_depth](ink.contiguous(memory_format=torch.channels_last))
            outputs = self.model[self.form_depth :](forms)
        return outputs.float(), forms.flatten(1).float()

    def move_towards(self, other: "Network", share: float) -> None:
        for own, theirs in zip(self.model.parameters(), other.model.parameters(), strict=True):
            own.data.lerp_(theirs.data, share)

    def keep_norms_positive(self) -> None:
        """Pooling comes first here, where it saves time, and last in the file. The two orders
        agree while no norm turns its input upside down."""
        for _, norm in self.layers:
            if norm:
                norm.weight.data.clamp_(min=0.01)

    def take_over(self, file: bytes, ink: Tensor) -> None:
        """Undoes `exported`. Each norm is set so that it changes nothing on cells like these."""
        start = 0
        for shape, (convolution, norm) in zip(SHAPES, self.layers, strict=True):
            kernel = shape.kernel, shape.kernel, shape.inputs
            row = np.dtype([("scale", "<f4"), ("bias", "<f4"), ("steps", "i1", kernel)])
            rows = np.frombuffer(file, row, shape.outputs, start + 6)
            start += 6 + rows.nbytes
            weights = torch.tensor(rows["steps"] * rows["scale"][:, None, None, None])
            weights, biases = weights.permute(0, 3, 1, 2), torch.tensor(rows["bias"].copy())
            ink = functional.conv2d(ink.relu(), weights, biases, shape.stride, shape.padding)
            ink = functional.max_pool2d(ink, 2) if shape.pools else ink
            if norm:
                norm.weight.data.copy_(ink.std((0, 2, 3)))
                norm.bias.data.copy_(ink.mean((0, 2, 3)))
                weights *= STEADY_LENGTH / weights.flatten(1).norm(dim=1)[:, None, None, None]
            else:
                assert convolution.bias is not None
                convolution.bias.data.copy_(biases)
            convolution.weight.data.copy_(weights)

    def exported(self) -> bytes:
        """With each norm folded into its convolution, and a byte a weight."""
        self.model.eval()
        file = bytearray()
        for shape, (convolution, norm) in zip(SHAPES, self.layers, strict=True):
            fused = nn.utils.fuse_conv_bn_eval(convolution, norm) if norm else convolution
            file += bytes([shape.kernel, shape.stride, shape.padding, shape.pools])
            file += bytes([shape.inputs, shape.outputs])
            assert fused.bias is not None
            for weights, bias in zip(fused.weight.detach(), fused.bias.tolist(), strict=True):
                scale = weights.abs().max().item() / 127
                steps = (weights.permute(1, 2, 0) / scale).round().to(torch.int8)
                file += struct.pack("<ff", scale, bias) + steps.numpy().tobytes()
        return bytes(file)
