"""Cross Clues on paper."""

from ...games.crossclues import CrossClues
from ...games.crossclues.state import LETTERS
from .pages import LONGEST_LIST, WIDTH, Order, Section, card, fitted, rows, share_of, table, tag

BUILT_IN_WORDS = 30


def sections(rules: CrossClues, order: Order) -> list[Section]:
    """The grid, a card for each cell, the code words and their meanings."""
    size, deck = rules._size, rules._deck
    side = min(36, WIDTH / (size.side + 1))
    words = order.some(
        deck, LONGEST_LIST if isinstance(rules.words, tuple) else BUILT_IN_WORDS, 2 * size.side
    )

    squares = [card(side, side, look="blank")]
    squares += [card(side, side, fitted(letter, side, 12), look="slot") for letter in LETTERS[: size.side]]
    for row in range(1, size.side + 1):
        squares.append(card(side, side, fitted(row, side, 12), look="slot"))
        squares += [card(side, side, f"{letter}{row}") for letter in LETTERS[: size.side]]
    ranges = [(0, size.average), (size.average, size.good), (size.good, size.awesome)]
    scores = [f"{low} to {high - 1}" for low, high in ranges] + [f"{size.awesome} or more"]
    ratings = table(["Cards on the grid", *scores], [["Rating", "Failed", "Average", "Good", "Awesome"]])
    clock = f" Set a timer for {size.minutes} minutes." if rules.timer else ""

    found = [
        Section(
            "Grid",
            f"Lay or write a code word at each letter and each number.{clock}",
            [rows(squares, size.side + 1, "board"), ratings],
        ),
        Section(
            "Cell cards",
            "Cut them out, shuffle and deal face down. On thin paper they may show through.",
            [rows((card(side, side, fitted(cell, side, 14)) for cell in size.cells), size.side + 1)],
        ),
        Section(
            "Code words",
            f"Cut them out and draw {2 * size.side} for each game.{share_of(len(words), len(deck))}",
            [rows((card(side, side * 0.7, fitted(entry.word, side)) for entry in words), int(WIDTH / side))],
        ),
    ]
    defined = sorted((entry for entry in words if entry.definition), key=lambda entry: entry.word.casefold())
    if defined:
        meanings = (tag("p", tag("b", word), " ", meaning, dir="auto") for word, meaning in defined)
        body = [tag("div", *meanings, class_="columns")]
        found.append(Section("Meanings", "Anyone may look a word up.", body, run_on=True))
    return found
