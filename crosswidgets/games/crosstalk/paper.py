"""CrossTalk on paper."""

from collections.abc import Sequence

from crosswidgets import listed, paper, wordplay

from .rules import CLUES, FACES, GUESSES, SYMBOLS, TEAMS, CrossTalkRules

CARDS_A_PAGE = 15
MOST_BOXES = 30
SIGNS = dict(zip(SYMBOLS, "+×!↔=½", strict=True))


class Paper(CrossTalkRules):
    """The kit to print and cut out."""

    def paper_kit(self, order: paper.Order) -> list[paper.Section]:
        """The shared board, a die, the givers' slips and the keyword cards."""
        teams = self.setup(order.players).teams if order.players else self.teams
        boxes = "☐ " * min(self.points, MOST_BOXES)
        score = paper.table(
            ["Team", "Givers, in turn", f"Points ({self.points} to win)"],
            [[team.title(), listed(teams[team]) if teams else "", boxes] for team in TEAMS],
        )
        slips = [_slip(team, self.hints) for _ in range(3) for team in TEAMS]
        cards, note = _keywords(self, order)
        on_board = "Write each public clue and guess here in pencil, or copy this onto the wall."
        on_slips = "A giver fills in one each round, and shows it to their own team alone. Print plenty."
        on_cards = (
            "Cut them out and keep them face down. If a keyword has been played already, choose another."
        )
        return [
            paper.Section("Board", on_board, [score, _slots("roomy")]),
            paper.no_die(FACES, order.rng),
            paper.Section("Givers' slips", on_slips, [paper.rows(slips, 2)]),
            paper.Section("Keyword cards", on_cards + note, [paper.rows(map(_card, cards), 3)]),
        ]


def _slots(look: str) -> paper.Html:
    headings = [f"{team.title()} {what}" for team in TEAMS for what in ("clue", "guess")]
    lines = [[turn, *(["" if turn <= CLUES else "–", ""] * 2)] for turn in range(1, GUESSES + 1)]
    return paper.table(["", *headings], lines, f"slots {look}")


def _slip(team: str, hints: bool) -> paper.Html:
    inside = [paper.tag("h3", f"{team.title()} only"), paper.tag("p", "Private clue:", class_="line")]
    if hints:
        legend = " · ".join(f"{sign}\u00a0{symbol}" for symbol, sign in SIGNS.items())
        inside += [_slots(""), paper.tag("small", f"Hint Board. Mark any slot or the private clue: {legend}")]
    return paper.card(paper.WIDTH / 2, 72 if hints else 30, *inside, look="slip")


def _keywords(rules: CrossTalkRules, order: paper.Order) -> tuple[list[Sequence[str]], str]:
    if rules.keywords is None:
        deck = wordplay.decks.keyword_cards()
        in_cards = order._replace(most=order.most and -(-order.most // FACES))
        drawn: list[Sequence[str]] = list(in_cards.some(deck, CARDS_A_PAGE))
        return drawn, paper.share_of(len(drawn), len(deck))
    words = [entry.word for entry in order.some(rules.keywords, paper.LONGEST_LIST)]
    cards: list[Sequence[str]] = []
    # A round takes a card, so a short list goes round again in another order.
    while len(cards) < min(2 * rules.points - 1, CARDS_A_PAGE):
        order.rng.shuffle(words)
        firsts = range(0, len(words), FACES)
        cards += [[words[(first + face) % len(words)] for face in range(FACES)] for first in firsts]
    return cards, paper.share_of(len(words), len(rules.keywords))


def _card(keywords: Sequence[str]) -> paper.Html:
    items = (paper.tag("li", paper.fitted(word, paper.WIDTH / 3 - 12, 4)) for word in keywords)
    return paper.card(paper.WIDTH / 3, 44, paper.tag("ol", *items), look="slip")
