"""Who holds which role? Exact Bayesian beliefs, worked out from one view.

The model of play: a Captain or Partner keeps their own side's plans, except that one time in ten they pick
a card at random. Nominations, votes, tabling and the choice of targets are taken to say nothing about roles.

Every possible Mole team (the Moles with their Mastermind) is weighed by how likely it makes what was seen.
Hands from one pile are not independent, so the count of Alliance plans left in it is followed as well.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations
from math import comb, fsum
from typing import Any, NamedTuple, TypedDict

from .rules import ALLIANCE, DANGER, HAND, MASTERMIND, MOLE, SIDE, TABLING, Note, Round, Table, roles_for

SLIP = 0.1
"""The chance that a player picks a card at random."""

Team = frozenset[str]
Known = tuple[tuple[str, str], ...]
"""Seats, each with its role or side."""
Telling = tuple[tuple[Round, tuple[Note, ...]], ...]
"""The rounds in which plans were drawn, each with the viewer's notes on it."""


class Draw(NamedTuple):
    """Plans from the top of the pile, and what the viewer knows of them. Counts are of Alliance plans."""

    unseen: int
    """How many cards it takes that the viewer has not previewed."""
    previewed: int = 0
    """The count among its other cards."""
    whole: int | None = None
    """The count among all its cards, if the viewer saw them."""
    handed: int | None = None
    """The count among the Partner's two, if the viewer saw them."""
    passed: str | None = None


class Pile(NamedTuple):
    """The pile from one shuffle to the next. Each draw has its pair, or two empty names."""

    alliance: int
    size: int
    draws: tuple[Draw, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()


class Beliefs(NamedTuple):
    """Chances, given all that one viewer knows."""

    teams: Mapping[Team, float]
    """That exactly these seats are on the Moles' side."""
    mole: Mapping[str, float]
    """That a seat is on the Moles' side, as a Mole or as the Mastermind."""
    mastermind: Mapping[str, float]

    def clean(self, one: str, other: str) -> float:
        """The chance that both seats are in the Alliance."""
        return fsum([chance for team, chance in self.teams.items() if one not in team and other not in team])


def beliefs(view: Any) -> Beliefs:
    """What the viewer should believe. With the public view, what an onlooker should."""
    roles = (*view.allies, (view.seat, view.role)) if view.role else ()
    return _after(view.table, len(view.table.rounds), view.deck, roles, view.notes)


class Panel(TypedDict):
    """What the board shows besides the view: an onlooker's beliefs round by round, and a few facts."""

    mole: dict[str, list[float]]
    mastermind: dict[str, float]
    slip: float
    term_limited: tuple[str, ...]
    danger: int
    tabling: int


def panel(view: Any) -> Panel:
    """The panel of the public view."""
    # Whose turn it is says nothing about roles, so most moves find the last panel in the cache.
    return _panel(view.table._replace(phase="", captain="", nominee=""), view.deck)


@lru_cache(maxsize=8)
def _panel(table: Table, deck: tuple[int, int]) -> Panel:
    trail = [_after(table, done, deck, (), ()) for done in range(len(table.rounds) + 1)]
    return {
        "mole": {seat: [round(then.mole[seat], 3) for then in trail] for seat in table.players},
        "mastermind": {seat: round(trail[-1].mastermind[seat], 3) for seat in table.players},
        "slip": SLIP,
        "term_limited": table.term_limited,
        "danger": DANGER,
        "tabling": TABLING,
    }


def _after(table: Table, done: int, deck: tuple[int, int], roles: Known, notes: tuple[Note, ...]) -> Beliefs:
    """The beliefs after the first `done` rounds, of a viewer who knows these roles and has these notes."""
    rounds = table.rounds[:done]
    plans = [plan for past in table.rounds for plan in (past.plan, past.deadlock_plan) if plan]
    # A position may have put plans on the tracks before the first round.
    unpassed = (deck[0] - table.alliance + plans.count(ALLIANCE), deck[1] - table.mole + plans.count(MOLE))
    still_in = (*table.still_in, *(past.target for past in table.rounds[done:] if past.power == "expel"))
    cleared = [past.nominee for past in rounds if past.cleared]
    suspects = tuple(player for player in table.players if player in still_in and player not in cleared)
    if table.ending.startswith(MASTERMIND) and done == len(table.rounds):
        suspects = (rounds[-1].target or rounds[-1].nominee,)
    checks = tuple((note.target, note.seen[0]) for note in notes if note.target)
    telling = tuple(
        (past, tuple(note for note in notes if note.round == number))
        for number, past in enumerate(rounds, 1)
        if past.elected or past.deadlock_plan
    )
    return _weigh(table.players, unpassed, telling, suspects, roles, checks)


@lru_cache(maxsize=128)
def _weigh(
    players: tuple[str, ...],
    unpassed: tuple[int, int],
    rounds: Telling,
    suspects: tuple[str, ...],
    roles: Known,
    checks: Known,
) -> Beliefs:
    """Bayes' rule. `suspects` are those whom public events have not ruled out as the Mastermind."""
    teams = _teams(players, (*roles, *checks))
    named = {seat for seat, role in roles if role == MASTERMIND}
    possible = named or set(suspects) - {seat for seat, _ in roles}
    # Each member of a team is as likely to be its Mastermind, so a team counts once for each who can be.
    weights = [float(len(team & possible)) for team in teams]
    for pile in _piles(unpassed, rounds):
        updated = [weight * chance for weight, chance in zip(weights, _likelihoods(pile, teams), strict=True)]
        # A house rule may bring about what the model holds impossible. Such a pile teaches nothing.
        weights = updated if any(updated) else weights
    total = fsum(weights)
    chances = {team: weight / total for team, weight in zip(teams, weights, strict=True) if weight}
    each = {team: chance / len(team & possible) for team, chance in chances.items()}
    return Beliefs(
        chances,
        {seat: _share(chances, seat) for seat in players},
        {seat: _share(each, seat) if seat in possible else 0.0 for seat in players},
    )


def _share(chances: Mapping[Team, float], seat: str) -> float:
    return fsum([chance for team, chance in chances.items() if seat in team])


@lru_cache(maxsize=64)
def _teams(players: tuple[str, ...], known: Known) -> tuple[Team, ...]:
    """Every Mole team that fits the roles and sides that are known."""
    size = len(players) - roles_for(len(players)).count(ALLIANCE)
    moles = {seat for seat, role in known if SIDE[role] == MOLE}
    unknown = [seat for seat in players if seat not in dict(known)]
    return tuple(frozenset((*moles, *others)) for others in combinations(unknown, size - len(moles)))


def _piles(unpassed: tuple[int, int], rounds: Telling) -> Iterator[Pile]:
    """Sort the draws into piles. A new pile is made of every plan that has not passed."""
    alliance, size = unpassed[0], sum(unpassed)
    pile, top = Pile(alliance, size), list[str]()
    for past, notes in rounds:
        seen = {note.what: note.seen for note in notes}
        left = past.pile_size
        for cards, plan in ((HAND * past.elected, past.plan), (bool(past.deadlock_plan), past.deadlock_plan)):
            if not cards:
                continue
            known, top = top[:cards], top[cards:]
            draw = Draw(cards - len(known), known.count(ALLIANCE))
            if cards == HAND:
                two = seen.get("gave") or seen.get("received")
                draw = draw._replace(whole=_count(seen.get("drew")), handed=_count(two), passed=plan)
                pile = _drawn(pile, draw, (past.captain, past.nominee))
            else:
                pile = _drawn(pile, draw._replace(whole=int(plan == ALLIANCE)))
            alliance, size, left = alliance - (plan == ALLIANCE), size - bool(plan), left - cards
            if left < HAND:
                yield pile
                pile, top, left = Pile(alliance, size), [], size
        if "previewed" in seen:
            top = list(seen["previewed"])
            pile = _drawn(pile, Draw(HAND, whole=top.count(ALLIANCE)))
    yield pile


def _count(plans: tuple[str, ...] | None) -> int | None:
    return None if plans is None else plans.count(ALLIANCE)


def _drawn(pile: Pile, draw: Draw, pair: tuple[str, str] = ("", "")) -> Pile:
    return pile._replace(draws=(*pile.draws, draw), pairs=(*pile.pairs, pair))


@lru_cache(maxsize=128)
def _likelihoods(pile: Pile, teams: tuple[Team, ...]) -> list[float]:
    """For each team, the chance of what was seen of one pile. Only the sides of those who drew matter."""
    drew = {seat for pair in pile.pairs for seat in pair}
    chances = {}
    for moles in {team & drew for team in teams}:
        sides = tuple([(captain in moles, partner in moles) for captain, partner in pile.pairs])
        chances[moles] = fsum(_left(pile.alliance, pile.size, pile.draws, sides))
    return [chances[team & drew] for team in teams]


@lru_cache(maxsize=4096)
def _left(
    alliance: int, size: int, draws: tuple[Draw, ...], sides: tuple[tuple[bool, bool], ...]
) -> tuple[float, ...]:
    """For 0, 1, 2... Alliance plans: the chance that so many are left, and that all went as seen."""
    if not draws:
        return (*[0.0] * alliance, 1.0)
    draw, cards = draws[-1], size - sum(earlier.unseen for earlier in draws[:-1])
    fits, after = _fits(draw, *sides[-1]), [0.0] * (alliance + 1)
    for left, chance in enumerate(_left(alliance, size, draws[:-1], sides[:-1])):
        for taken in range(min(left, draw.unseen) + 1) if chance else ():
            ways = comb(left, taken) * comb(cards - left, draw.unseen - taken)
            if ways:
                after[left - taken] += chance * fits[taken] * ways / comb(cards, draw.unseen)
    return tuple(after)


@lru_cache(maxsize=1024)
def _fits(draw: Draw, mole_captain: bool, mole_partner: bool) -> tuple[float, ...]:
    """For 0, 1, 2... Alliance plans among a draw's unseen cards: the chance that it went as seen."""
    fits = []
    for count in range(draw.previewed, draw.previewed + draw.unseen + 1):
        # The Captain throws away what the other side would pass.
        drops = picks_alliance(count, HAND, mole=not mole_captain)
        chance = 0.0
        for handed, odds in ((count - 1, drops), (count, 1 - drops)):
            if odds and draw.whole in (None, count) and draw.handed in (None, handed):
                passes = picks_alliance(handed, 2, mole=mole_partner)
                chance += odds * {ALLIANCE: passes, MOLE: 1 - passes, None: 1.0}[draw.passed]
        fits.append(chance)
    return tuple(fits)


def picks_alliance(alliance: int, cards: int, mole: bool) -> float:
    """The chance that a player who wants their own side's plan picks an Alliance plan from a hand.

    >>> picks_alliance(1, 2, mole=False), picks_alliance(1, 2, mole=True), picks_alliance(2, 2, mole=True)
    (0.95, 0.05, 1.0)
    """
    if alliance in (0, cards):
        return alliance / cards
    return round((1 - SLIP) * (not mole) + SLIP * alliance / cards, 12)
