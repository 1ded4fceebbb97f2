"""What light, a lens and a phone's software do to a page."""

import random

import cv2
import numpy as np

from .canvas import Pixels, blurred, clouds, floats, noise, resized


def photograph(
    dice: random.Random, page: Pixels, points: Pixels, zoom: float, blur: float
) -> tuple[Pixels, Pixels]:
    """The photo, and where these points of the page are in it. `blur` is in the page's pixels."""
    side = page.shape[0]
    corners = floats([(0, 0), (side, 0), (side, side), (0, side)])
    seen = corners + floats([[dice.gauss(0, 0.022 * side) for _ in "xy"] for _ in corners])
    view = cv2.getPerspectiveTransform(corners, seen)
    photo = floats(cv2.warpPerspective(page, view, (side, side), borderMode=cv2.BORDER_REPLICATE))
    points = floats(cv2.perspectiveTransform(points[None] - 0.5, view)[0]) + 0.5

    if dice.random() < 0.12:
        shake = np.zeros((9, 9), np.float32)
        x, y = dice.randint(-2, 2), dice.randint(-2, 2)
        cv2.line(shake, (4 - x, 4 - y), (4 + x, 4 + y), (1,))
        photo = floats(cv2.filter2D(photo, -1, shake / shake.sum()))
    size = round(side * zoom)
    photo = resized(blurred(photo, blur), size, size)
    level = light(dice, size)
    photo *= level[..., None]
    photo += (noise(dice, size, size) * np.sqrt(level) * dice.uniform(0.002, 0.022))[..., None]
    if dice.random() < 0.4:
        photo += (photo - blurred(photo, dice.uniform(1, 2))) * dice.uniform(0.3, 1.2)
    return photo, points * (size / side)


def light(dice: random.Random, size: int) -> Pixels:
    level = dice.uniform(0.5, 1.05) * (1 + dice.uniform(0, 0.12) * clouds(dice, size, size, 3))
    if dice.random() < 0.35:
        edge = clouds(dice, size, size, 3) * dice.choice([2, 5, 20])
        level *= 1 - dice.uniform(0.15, 0.6) * np.clip(edge, 0, 1)
    return floats(np.maximum(level, 0.1))
