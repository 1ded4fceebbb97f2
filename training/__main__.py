"""Rebuilds the network's weights: python -m training --mnist FOLDER [--photos TABLE]."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch

from . import photos
from .cells import CELL, Cells, drawn, photographed, thinned
from .learn import learn, report
from .reader import ROOT, Reader


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    option = parser.add_argument
    option("--mnist", type=Path, required=True, help="the folder of MNIST's IDX files")
    option("--photos", type=Path, help="a table of labelled photos, whose train rows are learnt")
    option("--pictures", type=int, default=2400, help="how many pictures to draw")
    option("--steps", type=int, default=10000, help="how many batches to learn from")
    option("--seed", type=int, default=9)
    option("--cache", type=Path, help="a .npy file that keeps the drawn cells for the next run")
    option("--tool", type=Path, help="examples/pictures.rs, if it is built already")
    option("--output", type=Path, default=ROOT / "src/picture/cells/weights.bin")
    return parser.parse_args()


def drawn_cells(reader: Reader, options: argparse.Namespace) -> Cells:
    if options.cache and options.cache.exists():
        return np.asarray(np.load(options.cache), CELL)
    first = options.seed * 1_000_000
    cells = np.concatenate([*drawn(reader, range(first, first + options.pictures), options.mnist)])
    if options.cache:
        np.save(options.cache, cells)
    return cells


def main() -> None:
    options = arguments()
    # On one thread, sums come in one order, and a seed gives one result.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    reader = Reader(options.tool)
    table = photos.load(options.photos) if options.photos else []

    def real_cells(split: str) -> Cells:
        boards = [photographed(reader, photo) for photo in table if photo.split == split]
        return np.concatenate([np.zeros(0, CELL), *boards])

    made, real = thinned(drawn_cells(reader, options)), thinned(real_cells("train"))
    print(f"{len(made)} drawn cells and {len(real)} from photos", flush=True)
    network = learn(made, real, options.steps, options.seed)
    options.output.write_bytes(network.exported())
    if len(held_out := real_cells("held-out")):
        report(network, "held-out photos", held_out)


main()
