"""Arrays of ink, and putting one on another."""

import random
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

# Rows of pixels from 0 to 1: one number each for ink, three for colour.
Pixels = NDArray[np.floating[Any]]
Colour = tuple[float, float, float]
# Drawn once, since drawing them one by one is most of the time that a digit takes.
NORMALS = np.random.default_rng(0).standard_normal(1 << 18, dtype=np.float32)


def floats(array: object) -> Pixels:
    return np.asarray(array, dtype=np.float32)


def cropped(ink: Pixels) -> Pixels:
    x, y, width, height = cv2.boundingRect((ink > 0.08).astype(np.uint8))
    return ink[y : y + height, x : x + width] if width else ink


def resized(pixels: Pixels, width: float, height: float) -> Pixels:
    size = max(1, round(width)), max(1, round(height))
    method = cv2.INTER_AREA if size[1] < pixels.shape[0] else cv2.INTER_LINEAR
    return floats(cv2.resize(pixels, size, interpolation=method))


def blurred(pixels: Pixels, sigma: float) -> Pixels:
    return floats(cv2.GaussianBlur(pixels, (0, 0), sigma))


def noise(dice: random.Random, width: int, height: int) -> Pixels:
    generator = np.random.default_rng(dice.getrandbits(32))
    return generator.standard_normal((height, width), dtype=np.float32)


def clouds(dice: random.Random, width: int, height: int, knots: int) -> Pixels:
    """Smooth noise with about this many bumps each way."""
    first = dice.randrange(len(NORMALS) - knots * knots)
    heights = NORMALS[first : first + knots * knots].reshape(knots, knots)
    return floats(bumps(knots, height).T @ heights @ bumps(knots, width))


@cache
def bumps(knots: int, size: int) -> Pixels:
    return floats(cv2.resize(floats(np.eye(knots)), (size, knots), interpolation=cv2.INTER_CUBIC))


def under(page: Pixels, ink: Pixels, x: float, y: float) -> tuple[Pixels, Pixels]:
    """The parts of the page and of the ink that meet, when the ink is centred on x and y."""
    height, width = ink.shape
    left, top = round(x - width / 2), round(y - height / 2)
    target = page[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    return target, ink[max(-top, 0) :, max(-left, 0) :][: target.shape[0], : target.shape[1]]


def stamp(page: Pixels, ink: Pixels, x: float, y: float, colour: Colour) -> None:
    """Paints `colour` through `ink`, centred on x and y."""
    target, ink = under(page, ink, x, y)
    target += (floats(colour) - target) * ink[..., None]


def grey(level: float) -> Colour:
    return level, level, level


def mixed(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (x + (y - x) * share for x, y in zip(a, b, strict=True))
    return red, green, blue


def encoded(page: Pixels, quality: int | None) -> bytes:
    """A JPEG file of this quality, or a PNG file."""
    pixels = cv2.convertScaleAbs(np.maximum(page, 0), alpha=255)
    pixels = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)
    if quality is None:
        return bytes(cv2.imencode(".png", pixels)[1])
    return bytes(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1])
