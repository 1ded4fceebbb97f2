"""Rebuilds a network's weights: python -m training cells|hands --digits FOLDER --mnist FOLDER."""

import argparse
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import torch

from . import photos
from .cell_lessons import CellLessons
from .cells import CELL, Cells, drawn, photographed, thinned
from .hand_lessons import HandLessons
from .learn import Lessons, learn
from .reader import ROOT, Reader
from .specimens import Specimens, gathered


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    option = parser.add_argument
    option("network", choices=["cells", "hands"], help="for whole cells, or for handwriting")
    option("--digits", type=Path, required=True, help="the folder of sets of handwritten digits")
    option("--mnist", type=Path, required=True, help="the folder of MNIST's IDX files")
    option("--photos", type=Path, help="a table of labelled photos, whose train rows are learnt")
    option("--pictures", type=int, default=1600, help="how many pictures to draw")
    option("--minutes", type=float, default=105, help="how long to learn, by the clock")
    option("--begin-with", type=Path, help="earlier weights, to go on learning from")
    option("--pace", type=float, default=1, help="less, to keep what earlier weights have learnt")
    option("--held-out", action="store_true", help="also learn what is kept for tuning")
    option("--seed", type=int, default=9)
    option("--cache", type=Path, help="a folder that keeps cells and progress, for a run to go on")
    option("--tool", type=Path, help="examples/pictures.rs, if it is built already")
    option("--output", type=Path, help="another place for the weights than the product's")
    return parser.parse_args()


def kept(folder: Path | None, name: str, make: Callable[[], Cells]) -> Cells:
    if not folder:
        return make()
    file = folder / f"{name}.npy"
    if not file.exists():
        folder.mkdir(exist_ok=True)
        np.save(file, make())
    return np.asarray(np.load(file))


def main() -> None:
    options = arguments()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    reader = Reader(options.tool)
    table = photos.load(options.photos) if options.photos else []
    digits = kept(options.cache, "digits", lambda: gathered(options.digits, options.mnist))
    splits = ["train", "held-out"] if options.held_out else ["train"]
    specimens = Specimens.of(digits, splits)

    def drawn_cells() -> Cells:
        first = options.seed * 1_000_000
        return np.concatenate([*drawn(reader, range(first, first + options.pictures), specimens)])

    def real_cells() -> Cells:
        boards = [photographed(reader, photo) for photo in table if photo.split in splits]
        return np.concatenate([np.zeros(0, CELL), *boards])

    def made() -> Cells:
        return thinned(kept(options.cache, "drawn", drawn_cells))

    real = thinned(kept(options.cache, "+".join(splits), real_cells))
    print(f"{len(real)} cells from photos, {len(specimens.table)} digits")
    lessons: Lessons
    if options.network == "cells":
        lessons = CellLessons(made(), real, specimens, options.seed)
    else:
        lessons = HandLessons(real if len(real) else made(), specimens, options.seed)
    output = options.output or ROOT / f"src/picture/cells/{options.network}.bin"
    checkpoint = options.cache / f"{options.network}.pt" if options.cache else None
    earlier = options.begin_with.read_bytes() if options.begin_with else None
    for network in learn(lessons, options.minutes, options.pace, earlier, checkpoint):
        output.write_bytes(network.exported())


main()
