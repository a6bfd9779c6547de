"""CrossTalk on paper."""

from collections.abc import Sequence

from crosswidgets import listed, paper, wordplay

from .rules import CLUES, FACES, GUESSES, SAND_SECONDS, TEAMS, CrossTalkRules

CARDS_A_PAGE = 15
MOST_BOXES = 30
SIGNS = {
    "combine": "M3 12h18M8 7l-5 5 5 5m8-10 5 5-5 5",  # a two-headed arrow
    "ignore": "m5 5 14 14m0-14L5 19",  # a cross
    "emphasis": "M12 4a8 8 0 1 0 .01 0",  # a circle
    "opposite": "M16 4H9v16h7",  # an open bracket
    "synonym": "M9 4H4v16h5m6-16h5v16h-5",  # two brackets that face each other
    "partial": "M18 4 6 20",  # a slash
}
"""The Hint Board's symbols as SVG paths, which need no font."""


class Paper(CrossTalkRules):
    """The kit to print and cut out."""

    def paper_kit(self, order: paper.Order) -> list[paper.Section]:
        """The shared board, a die, the givers' slips and the keyword cards."""
        teams = self.setup(order.players).teams if order.players else self.teams
        boxes = "☐ " * self.points if self.points <= MOST_BOXES else ""
        score = paper.table(
            ["Team", "Givers, in turn", f"Points ({self.points} to win)"],
            [[team.title(), listed(teams[team]) if teams else "", boxes] for team in TEAMS],
        )
        slips = [_slip(team, self.hints) for _ in range(3) for team in TEAMS]
        cards, entries, omits = _keywords(self, order)
        on_board = (
            "Write each public clue and guess here in pencil, or copy this onto the wall. "
            "A giver uses no foreign word, and adds nothing by face or voice. "
            f"Guessers chat on scrap paper, and the sand timer is {SAND_SECONDS} seconds on any clock."
        )
        on_slips = "A giver fills in one each round, and shows it to their own team alone. Print plenty."
        on_cards = (
            "Cut them out and keep them face down. If a keyword has been played already, choose another."
        )
        return [
            paper.Section("Board", on_board, [score, _slots("roomy")]),
            paper.no_die(FACES, order.rng),
            paper.Section("Givers' slips", on_slips, [paper.rows(slips, 2)]),
            paper.Section("Keyword cards", on_cards, [paper.rows(map(_card, cards), 3)], omits=omits),
            *paper.meanings(entries, "For the givers alone, since it lists the keywords."),
        ]


def _slots(look: str) -> paper.Html:
    headings = [f"{team.title()} {what}" for team in TEAMS for what in ("clue", "guess")]
    lines = [[turn, *(["" if turn <= CLUES else "–", ""] * 2)] for turn in range(1, GUESSES + 1)]
    return paper.table(["", *headings], lines, f"slots {look}")


def _slip(team: str, hints: bool) -> paper.Html:
    inside = [paper.tag("h3", f"{team.title()} only"), paper.tag("p", "Private clue:", class_="line")]
    if hints:
        advice = paper.tag("small", "Hint Board. Draw these on any slot or the private clue:")
        inside += [_slots(""), advice, paper.tag("div", *map(_sign, SIGNS), class_="signs")]
    return paper.card(paper.WIDTH / 2, 72 if hints else 30, *inside, look="slip")


def _sign(symbol: str) -> paper.Html:
    drawing = paper.tag("svg", paper.tag("path", d=SIGNS[symbol]), viewBox="0 0 24 24", class_="sign")
    return paper.tag("span", drawing, f" {symbol.upper()}")


def _keywords(
    rules: CrossTalkRules, order: paper.Order
) -> tuple[list[Sequence[str]], list[wordplay.Entry], str]:
    """The cards, the entries of a class's list that are on them, and what is left out."""
    if rules.keywords is None:
        deck = wordplay.decks.keyword_cards()
        in_cards = order._replace(most=order.most and -(-order.most // FACES))
        drawn: list[Sequence[str]] = list(in_cards.some(deck, CARDS_A_PAGE))
        return drawn, [], paper.share_of(len(drawn), len(deck), "built-in cards")
    entries = order.some(rules.keywords, paper.LONGEST_LIST)
    words = list(dict.fromkeys(entry.word for entry in entries))
    cards: list[Sequence[str]] = []
    # A round takes a card, so a short list goes round again in another order.
    while len(cards) < min(2 * rules.points - 1, CARDS_A_PAGE):
        order.rng.shuffle(words)
        firsts = range(0, len(words), FACES)
        cards += [[words[(first + face) % len(words)] for face in range(FACES)] for first in firsts]
    return cards, entries, paper.share_of(len(entries), len(rules.keywords))


def _card(keywords: Sequence[str]) -> paper.Html:
    items = (paper.tag("li", paper.fitted(word, paper.WIDTH / 3 - 12, 4)) for word in keywords)
    return paper.card(paper.WIDTH / 3, 44, paper.tag("ol", *items), look="slip")
