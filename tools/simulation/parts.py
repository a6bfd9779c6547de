"""The command line of a benchmark that is made of parts."""

import argparse
import sys
from collections.abc import Callable

Part = Callable[[argparse.Namespace], bool]
"""Measures and prints some figures, and returns whether they meet their targets."""


def parser_for(about: str, rounds: int) -> argparse.ArgumentParser:
    """A parser that takes `--rounds`. A benchmark may add options of its own."""
    parser = argparse.ArgumentParser(description=about, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=rounds)
    return parser


def run(parser: argparse.ArgumentParser, *every: Part) -> int:
    """Run the parts that are named, or all of them. The exit status is 1 if a target is missed."""
    parts = {part.__name__: part for part in every}
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    given = parser.parse_args()
    if unknown := set(given.parts) - set(parts):
        parser.error(f"There is no part {unknown.pop()!r}.")
    print(f"Python {sys.version.split()[0]}")
    met = [parts[name](given) for name in given.parts or parts]
    return 0 if all(met) else 1
