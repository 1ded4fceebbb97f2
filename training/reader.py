"""The product's own Rust code, through examples/pictures.rs."""

import json
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .canvas import Pixels, floats

ROOT = Path(__file__).parent.parent
SIDE = 32


class RefusedError(Exception):
    """The picture gave no board."""


def built() -> Path:
    command = ["cargo", "build", "--profile", "profiling", "--example", "pictures"]
    subprocess.run([*command, "--target-dir", "target"], cwd=ROOT, check=True)
    return ROOT / "target/profiling/examples/pictures"


class Reader:
    def __init__(self, tool: Path | None) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([tool or built()], stdin=pipe, stdout=pipe, text=True)

    def ask(self, **request: object) -> Any:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(request), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        if isinstance(answer, dict):
            raise RefusedError(answer["error"])
        return answer

    def find(self, file: Path) -> Pixels:
        return floats(self.ask(find=str(file)))

    def cut(self, file: Path, crossings: Pixels) -> NDArray[np.uint8]:
        cells = "".join(self.ask(cut=str(file), crossings=crossings.tolist()))
        return np.frombuffer(bytes.fromhex(cells), np.uint8).reshape(81, SIDE, SIDE)
