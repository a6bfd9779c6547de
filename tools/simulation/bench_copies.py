"""What copying a state costs: Crosscurrent, which gets no copies, beside an empty house rule, which does."""

import time

import crosswidgets as cw


class Unchanged(cw.Crosscurrent):
    """The same games, from a class that could change a state in place."""


def seconds(rules: cw.Rules) -> float:
    """The CPU time of 15 games."""
    began = time.process_time()
    cw.simulate(rules, 7, games=15)
    return time.process_time() - began


if __name__ == "__main__":
    ratios = sorted(seconds(Unchanged()) / seconds(cw.Crosscurrent()) for _ in range(9))
    print(f"With copies a game takes {ratios[4]:.1f} times as long ({ratios[0]:.1f} to {ratios[-1]:.1f}).")
