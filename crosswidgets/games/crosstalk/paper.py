"""CrossTalk on paper."""

from collections.abc import Sequence

from crosswidgets.screens.paper import (
    LONGEST_LIST,
    WIDTH,
    Html,
    Order,
    Section,
    card,
    fitted,
    no_die,
    rows,
    share_of,
    table,
    tag,
)

from ...words import decks
from .hints import SYMBOLS
from .rules import CrossTalkRules
from .state import CLUES, FACES, GUESSES, TEAMS
from .teams import line_up

CARDS_A_PAGE = 15
MOST_BOXES = 30
SIGNS = dict(zip(SYMBOLS, "+×!↔=½", strict=True))


def sections(rules: CrossTalkRules, order: Order) -> list[Section]:
    """The shared board, a die, the givers' slips and the keyword cards."""
    teams = line_up(order.players, rules.teams) if order.players else rules.teams
    boxes = "☐ " * min(rules.points, MOST_BOXES)
    score = table(
        ["Team", "Givers, in turn", f"Points ({rules.points} to win)"],
        [[team.title(), ", ".join(teams[team]) if teams else "", boxes] for team in TEAMS],
    )
    slips = [_slip(team, rules.hints) for _ in range(3) for team in TEAMS]
    cards, note = _keywords(rules, order)
    return [
        Section(
            "Board",
            "Write each public clue and guess here in pencil, or copy this onto the wall.",
            [score, _slots("roomy")],
        ),
        no_die(FACES, order.rng),
        Section(
            "Givers' slips",
            "A giver fills in one each round, and shows it to their own team alone. Print plenty.",
            [rows(slips, 2)],
        ),
        Section(
            "Keyword cards",
            "Cut them out and keep them face down. If a keyword has been played already, choose another."
            + note,
            [rows(map(_card, cards), 3)],
        ),
    ]


def _slots(look: str) -> Html:
    headings = [f"{team.title()} {what}" for team in TEAMS for what in ("clue", "guess")]
    lines = [[turn, *(["" if turn <= CLUES else "–", ""] * 2)] for turn in range(1, GUESSES + 1)]
    return table(["", *headings], lines, f"slots {look}")


def _slip(team: str, hints: bool) -> Html:
    inside = [tag("h3", f"{team.title()} only"), tag("p", "Private clue:", class_="line")]
    if hints:
        legend = " · ".join(f"{sign}\u00a0{symbol}" for symbol, sign in SIGNS.items())
        inside += [_slots(""), tag("small", f"Hint Board. Mark any slot or the private clue: {legend}")]
    return card(WIDTH / 2, 72 if hints else 30, *inside, look="slip")


def _keywords(rules: CrossTalkRules, order: Order) -> tuple[list[Sequence[str]], str]:
    if rules.keywords is None:
        deck = decks.keyword_cards()
        in_cards = order._replace(most=order.most and -(-order.most // FACES))
        drawn: list[Sequence[str]] = list(in_cards.some(deck, CARDS_A_PAGE))
        return drawn, share_of(len(drawn), len(deck))
    words = [entry.word for entry in order.some(rules.keywords, LONGEST_LIST)]
    cards: list[Sequence[str]] = []
    # A round takes a card, so a short list goes round again in another order.
    while len(cards) < min(2 * rules.points - 1, CARDS_A_PAGE):
        order.rng.shuffle(words)
        firsts = range(0, len(words), FACES)
        cards += [[words[(first + face) % len(words)] for face in range(FACES)] for first in firsts]
    return cards, share_of(len(words), len(rules.keywords))


def _card(keywords: Sequence[str]) -> Html:
    items = (tag("li", fitted(word, WIDTH / 3 - 12, 4)) for word in keywords)
    return card(WIDTH / 3, 44, tag("ol", *items), look="slip")
