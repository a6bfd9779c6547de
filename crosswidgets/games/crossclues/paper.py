"""Cross Clues on paper."""

from crosswidgets import paper

from .rules import LETTERS, CrossCluesRules

BUILT_IN_WORDS = 30


class Paper(CrossCluesRules):
    """The kit to print and cut out."""

    def paper_kit(self, order: paper.Order) -> list[paper.Section]:
        """The grid, a card for each cell, the code words and their meanings."""
        size, deck = self._grid, self._deck
        side = min(36, paper.WIDTH / (size.side + 1))
        words = order.some(
            deck, paper.LONGEST_LIST if isinstance(self.words, tuple) else BUILT_IN_WORDS, 2 * size.side
        )

        def square(text: object, largest: float = 12, look: str = "") -> paper.Html:
            return paper.card(side, side, paper.fitted(text, side, largest), look=look)

        letters = LETTERS[: size.side]
        squares = [paper.card(side, side, look="blank"), *(square(letter, look="slot") for letter in letters)]
        for row in range(1, size.side + 1):
            squares.append(square(row, look="slot"))
            squares += [paper.card(side, side, f"{letter}{row}") for letter in letters]
        ranges = [(0, size.average), (size.average, size.good), (size.good, size.awesome)]
        scores = [f"{low} to {high - 1}" for low, high in ranges] + [f"{size.awesome} or more"]
        names = ["Rating", "Failed", "Average", "Good", "Awesome"]
        ratings = paper.table(["Cards on the grid", *scores], [names])
        clock = f" Set a timer for {size.minutes} minutes." if self.timer else ""
        slips = [paper.card(side, side * 0.7, paper.fitted(entry.word, side, 5)) for entry in words]

        return [
            paper.Section(
                "Grid",
                f"Lay or write a code word at each letter and each number.{clock}",
                [paper.rows(squares, size.side + 1, "board"), ratings],
            ),
            paper.Section(
                "Cell cards",
                "Cut them out, shuffle and deal face down. On thin paper they may show through.",
                [paper.rows((square(cell, 14) for cell in size.cells), size.side + 1)],
            ),
            paper.Section(
                "Code words",
                f"Cut them out and draw {2 * size.side} for each game.",
                [paper.rows(slips, int(paper.WIDTH / side))],
                omits=paper.share_of(len(words), len(deck)),
            ),
            *paper.meanings(words, "Anyone may look a word up."),
        ]
