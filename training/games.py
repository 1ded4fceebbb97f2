"""Games in progress, for drawn pictures to show."""

import random
from dataclasses import dataclass
from functools import cache

from .canvas import Pixels

# Each has one solution, and is shuffled beyond recognition.
PUZZLES = [
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    "...97...5..3..5..1.....4.6...4..1..3.82...47.9..2..6...4.7.....8..4..3..3...59...",
]


@dataclass(frozen=True)
class Game:
    """81 cells in reading order, with 0 for a blank."""

    clues: list[int]
    entries: list[int]
    notes: list[list[int]]


@dataclass(frozen=True)
class Drawing:
    file: bytes
    crossings: Pixels
    game: Game
    # Whether the clues and the entries are handwritten, where that can be said of them.
    by_hand: tuple[bool | None, bool | None]
    caged: bool
    # The cells in which a digit was crossed out or written over.
    struck: frozenset[int] = frozenset()


def completed(grid: list[int]) -> list[int] | None:
    def options(cell: int) -> set[int]:
        row, column = divmod(cell, 9)
        corner = row // 3 * 27 + column // 3 * 3
        box = [grid[corner + i // 3 * 9 + i % 3] for i in range(9)]
        return set(range(1, 10)) - {*grid[9 * row : 9 * row + 9], *grid[column::9], *box}

    blanks = [cell for cell in range(81) if not grid[cell]]
    if not blanks:
        return grid
    cell = min(blanks, key=lambda blank: len(options(blank)))
    tries = (completed([*grid[:cell], d, *grid[cell + 1 :]]) for d in sorted(options(cell)))
    return next(filter(None, tries), None)


@cache
def solved(puzzle: str) -> list[int]:
    return completed([int(symbol) for symbol in puzzle.replace(".", "0")]) or []


def play(dice: random.Random, progress: float, noted: float, wrong: float = 0.03) -> Game:
    """The chances that a free cell is filled, that it has notes, and that an entry is wrong."""

    def lines() -> list[int]:
        return [3 * a + b for a in dice.sample(range(3), 3) for b in dice.sample(range(3), 3)]

    puzzle, names = dice.choice(PUZZLES), [0, *dice.sample(range(1, 10), 9)]
    rows, columns, generosity = lines(), lines(), dice.choice([0, 0, 0.1])
    game = Game([], [], [])
    for cell in (9 * row + column for row in rows for column in columns):
        digit = names[solved(puzzle)[cell]]
        is_clue = puzzle[cell] != "." or dice.random() < generosity
        is_entry = not is_clue and dice.random() < progress
        has_notes = not is_clue and not is_entry and dice.random() < noted
        game.clues.append(digit * is_clue)
        game.entries.append((dice.randint(1, 9) if dice.random() < wrong else digit) * is_entry)
        count = dice.choice([1, 2, 2, 2, 3, 3, 4, 5]) * has_notes
        game.notes.append(sorted(dice.sample(range(1, 10), count)))
    return game
