"""Crosscurrent on paper."""

from collections.abc import Sequence

from crosswidgets import paper

from . import rules
from .rules import ALLIANCE, DANGER, MASTERMIND, MOLE, SIDE, SMALL_TABLE, TABLING, CrosscurrentRules

SIGNS = {ALLIANCE: "○", MOLE: "△"}
AIMS = {
    ALLIANCE: "Fill the Alliance track, or expel the Mastermind.",
    MOLE: f"Fill the Mole track, or get the Mastermind elected Partner after {DANGER} Mole plans.",
    MASTERMIND: f"Seem loyal. After {DANGER} Mole plans, get elected Partner.",
}
SLIP = paper.WIDTH / 5
PLAN = paper.WIDTH / 6, 34
MARKERS = ("Captain", "Partner", "Last Captain", "Last Partner", "Deadlock")


class Paper(CrosscurrentRules):
    """The kit to print and cut out."""

    def paper_kit(self, order: paper.Order) -> list[paper.Section]:
        """Tracks, role slips, ballots and plans. With no players given, enough for any number of them."""
        fewest, most = self.seats
        counts = [len(order.players)] if order.players else list(range(fewest, most + 1))
        roles = order.rng.sample(rules.roles_for(counts[-1]), counts[-1])
        mix = [[role.title(), *(rules.roles_for(count).count(role) for count in counts)] for role in AIMS]
        spare = ", and keep only the roles that this table gives for your number of players" * (
            len(counts) > 1
        )
        names = ("Approve", "Reject") * len(roles) + MARKERS
        tokens = [paper.card(SLIP, 20, paper.fitted(name, SLIP, 5)) for name in names]
        plans = [
            paper.card(*PLAN, paper.fitted(SIGNS[plan], 30, 12), f"{plan.title()} plan")
            for plan in rules.plans_of(*self.deck)
        ]
        return [
            paper.Section(
                "Tracks",
                "Lay each passed plan on its side's track. Whoever is expelled, or is elected Partner after "
                f"{DANGER} Mole plans, says truthfully whether they are the Mastermind, and no more.",
                _tracks(self, counts),
            ),
            paper.Section(
                "Role slips",
                f"Cut along the dashes{spare}. Fold each slip shut, and let everyone draw one unseen. "
                "For a Check, fold your slip backwards and show the Captain your side alone.",
                [paper.table(["Players", *counts], mix), paper.rows(map(_role, roles), 5), *_opening(counts)],
            ),
            paper.Section(
                "Plans",
                "Cut them out and shuffle them face down. On thin paper they may show through.",
                [paper.rows(plans, 6)],
            ),
            paper.Section(
                "Ballots and markers",
                "Everyone takes one ballot of each kind. Lay one face down, and turn them all over together.",
                [paper.rows(tokens, 5)],
                run_on=True,
            ),
        ]


def _tracks(game: CrosscurrentRules, counts: list[int]) -> list[paper.Html]:
    alliance, mole = game.tracks
    shown = _track("Alliance", [""] * (alliance - 1) + ["The Alliance wins"])
    groups: dict[tuple[str | None, ...], list[int]] = {}
    for count in counts:
        groups.setdefault(rules.powers_for(count, mole), []).append(count)
    notes = {DANGER: "From now on, the Mastermind wins as Partner", TABLING: "Tabling is open"}
    for powers, group in groups.items():
        slots = [
            paper.tag(
                "span", paper.tag("b", (power or "").title()), paper.tag("small", notes.get(number, ""))
            )
            for number, power in enumerate(powers[:-1], 1)
        ]
        players = str(group[0]) if len(group) == 1 else f"{group[0]} to {group[-1]}"
        shown += _track(f"Mole, for {players} players", [*slots, "The Moles win"])
    return shown + _track("Deadlock", [""] * (game.deadlock - 1) + ["The top plan passes"], height=20)


def _track(title: str, slots: Sequence[object], height: float = PLAN[1]) -> list[paper.Html]:
    boxes = (
        paper.card(PLAN[0], height, paper.tag("i", number), slot) for number, slot in enumerate(slots, 1)
    )
    return [paper.tag("h3", title), paper.rows(boxes, 6, "board")]


def _role(role: str) -> paper.Html:
    side = paper.tag(
        "div", paper.tag("small", "Your side"), paper.fitted(SIDE[role].title(), SLIP, 5), class_="half"
    )
    own = paper.tag(
        "div",
        paper.tag("small", "Your role"),
        paper.fitted(role.title(), SLIP, 4),
        paper.tag("small", AIMS[role]),
    )
    return paper.card(SLIP, 62, side, own, look="folded")


def _opening(counts: list[int]) -> list[paper.Html]:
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
    script = paper.tag("ol", *(paper.tag("li", line) for line in lines))
    return [paper.tag("h3", "Draw lots for the first Captain, who says:"), script]
