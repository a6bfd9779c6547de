"""Crosscurrent on paper."""

from collections.abc import Sequence

from crosswidgets.screens.paper import WIDTH, Html, Order, Section, card, fitted, rows, table, tag

from .rules import CrosscurrentRules
from .state import (
    ALLIANCE,
    DANGER,
    MASTERMIND,
    MOLE,
    SIDE,
    TABLING,
    plans_of,
    powers_for,
    roles_for,
)

SIGNS = {ALLIANCE: "○", MOLE: "△"}
AIMS = {
    ALLIANCE: "Fill the Alliance track, or expel the Mastermind.",
    MOLE: "Fill the Mole track, or get the Mastermind elected.",
    MASTERMIND: f"Seem loyal. After {DANGER} Mole plans, get elected Partner.",
}
SMALL_TABLE = 6
"""Up to this many players, the Mastermind knows the Mole."""
PLAN = WIDTH / 6, 34
MARKERS = ("Captain", "Partner", "Last Captain", "Last Partner", "Deadlock")


def sections(rules: CrosscurrentRules, order: Order) -> list[Section]:
    """Tracks, role slips, ballots and plans. With no players given, enough for any number of them."""
    fewest, most = rules.seats
    counts = [len(order.players)] if order.players else list(range(fewest, most + 1))
    roles = order.rng.sample(roles_for(counts[-1]), counts[-1])
    mix = [[role.title(), *(roles_for(count).count(role) for count in counts)] for role in AIMS]
    ballots = [
        card(WIDTH / 5, 20, fitted(vote, WIDTH / 5, 5)) for _ in roles for vote in ("Approve", "Reject")
    ]
    markers = [card(WIDTH / 5, 20, fitted(name, WIDTH / 5, 5)) for name in MARKERS]
    plans = [
        card(*PLAN, fitted(SIGNS[plan], 30, 12), f"{plan.title()} plan") for plan in plans_of(*rules.deck)
    ]
    return [
        Section("Tracks", "Lay each passed plan on its side's track.", _tracks(rules, counts)),
        Section(
            "Role slips",
            "Cut along the dashes, fold each slip shut, and let everyone draw one unseen. "
            "For a Check, fold your slip backwards and show the Captain your side alone.",
            [table(["Players", *counts], mix), rows(map(_role, roles), 5), *_opening(counts)],
        ),
        Section(
            "Plans",
            "Cut them out and shuffle them face down. On thin paper they may show through.",
            [rows(plans, 6)],
        ),
        Section(
            "Ballots and markers",
            "Everyone takes one ballot of each kind. Lay one face down, and turn them all over together.",
            [rows(ballots + markers, 5)],
            run_on=True,
        ),
    ]


def _tracks(rules: CrosscurrentRules, counts: list[int]) -> list[Html]:
    alliance, mole = rules.tracks
    shown = _track("Alliance", [""] * (alliance - 1) + ["The Alliance wins"])
    groups: dict[tuple[str | None, ...], list[int]] = {}
    for count in counts:
        groups.setdefault(powers_for(count, mole), []).append(count)
    notes = {DANGER: "From now on, electing the Mastermind wins", TABLING: "Tabling is open"}
    for powers, group in groups.items():
        slots = [
            tag("span", tag("b", (power or "").title()), tag("small", notes.get(number, "")))
            for number, power in enumerate(powers[:-1], 1)
        ]
        players = str(group[0]) if len(group) == 1 else f"{group[0]} to {group[-1]}"
        shown += _track(f"Mole, for {players} players", [*slots, "The Moles win"])
    return shown + _track("Deadlock", [""] * (rules.deadlock - 1) + ["The top plan passes"], height=20)


def _track(title: str, slots: Sequence[object], height: float = PLAN[1]) -> list[Html]:
    boxes = (card(PLAN[0], height, tag("i", number), slot) for number, slot in enumerate(slots, 1))
    return [tag("h3", title), rows(boxes, 6, "board")]


def _role(role: str) -> Html:
    side = tag("div", tag("small", "Your side"), fitted(SIDE[role].title(), WIDTH / 5, 5), class_="half")
    own = tag("div", tag("small", "Your role"), fitted(role.title(), WIDTH / 5, 4), tag("small", AIMS[role]))
    return card(WIDTH / 5, 62, side, own, look="folded")


def _opening(counts: list[int]) -> list[Html]:
    """What the screen would have told the Moles."""
    small = "Mole and Mastermind, open your eyes and find each other."
    large = "Mastermind, keep your eyes shut and raise a thumb. Moles, open your eyes and see who is who."
    if counts[0] <= SMALL_TABLE < counts[-1]:
        middle = f"With up to {SMALL_TABLE} players: {small} With more: {large}"
    else:
        middle = small if counts[0] <= SMALL_TABLE else large
    lines = (
        "Everyone, shut your eyes and put one fist on the table.",
        middle,
        "Everyone, shut your eyes and close your fist. (Count to five.) Open your eyes.",
    )
    return [
        tag("h3", "Draw lots for the first Captain, who says:"),
        tag("ol", *(tag("li", s) for s in lines)),
    ]
