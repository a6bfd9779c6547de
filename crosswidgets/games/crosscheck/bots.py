"""The smart bot. It has read the clue book, but like a person it learns of a clue only from its view."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

from crosswidgets import Bot, Move, Prompt, random_bot

from . import routes
from .effort import NO_WAY, effort_left, efforts, finishing_chance
from .layout import Laid, Layout, layout_in
from .placing import Spelling
from .rules import CrosscheckRules, laid_by

SKILLS = {"beginner": 0.4, "smart": 0.75, "expert": 1.0}
SHORTLIST = 12
"""How many of the most promising placements the bot looks at closely."""
RESTLESS = 0.15
"""The chance of a sideways step when nothing leads forward. It offers new letters, but uses up room."""
LUCK = 0.01
"""The chance in each turn that a way opens which the bot has not foreseen."""
DETOUR = 10
"""How much harder a first word may make the way home."""


class Bots(CrosscheckRules):
    """The bots that can be seated by name."""

    simulated_by = "smart"  # Random words fill the board before they reach home.

    def bots(self) -> dict[str, Bot]:
        return {"random": random_bot} | {name: self.smart_bot(skill) for name, skill in SKILLS.items()}

    def smart_bot(self, skill: float) -> Bot:
        """A bot that has read the clue book, and recalls an answer with the chance `skill`, from 0 to 1."""
        return SmartBot(self, skill)


class SmartBot:
    """Recalls an answer with the chance `skill`, heads for home, and blocks whoever is nearest theirs."""

    def __init__(self, rules: CrosscheckRules, skill: float) -> None:
        if isinstance(skill, bool) or not isinstance(skill, int | float) or not 0 <= skill <= 1:
            raise ValueError(f"A bot's skill is a number from 0 to 1, not {skill!r:.60}.")
        self.rules = rules
        self.skill = skill
        self.__name__ = f"smart ({skill:.0%})"

    def __call__(self, view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
        choices = next((prompt.choices for prompt in prompts if prompt.move == view.phase), ())
        if view.phase == "throw":
            return Move("throw")
        if view.phase == "answer":
            return self.answer(view, rng)
        if view.phase == "agree":
            return self.agree(view)
        if not choices:
            return Move("skip", why="Nothing fits anywhere.")
        return (block if view.phase == "block" else self.write)(view, choices, rng)

    def answer(self, view: Any, rng: Random) -> Move:
        """Look the clue's text up among those that it has read."""
        book = self.rules._book
        read = book.clues.get(view.card.length, ())
        answers = [book.written.get(each, each.word) for each in read if each.definition == view.card.clue]
        if not answers:
            return Move("pass_clue", why="That clue is not in the book that I read.")
        if rng.random() >= self.skill:
            return Move("pass_clue", why=f"I could not recall it. I recall {self.skill:.0%} of the book.")
        return Move("answer", {"word": rng.choice(answers)}, "I recall that clue from the book.")

    def agree(self, view: Any) -> Move:
        """Accept only a word that it knows to mean the same. Opposites are alike too."""
        given, answer = view.card.given, view.card.answer
        if self.rules._is_synonym(view.card):
            return Move("agree", {"synonym": True}, f"I know that {given} can mean {answer}.")
        why = f"I am not sure that {given} means {answer}, so I say no. The host can overrule me."
        return Move("agree", {"synonym": False}, why)

    def write(self, view: Any, choices: Sequence[Mapping[str, Any]], rng: Random) -> Move:
        """Put a word or free letter where it makes the way home easiest."""
        layout, seat = layout_in(view), view.player
        if not layout.homes.get(seat) or view.first_home:
            return Move(view.phase, rng.choice(choices), "There is no home to race for, so anywhere will do.")
        spelling = self.rules._spelling(frozenset())
        options = {laid_by(seat, view.word, args): args for args in rng.sample(choices, len(choices))}
        effort = cache(lambda laid: self.effort(layout.grown([laid], ()), seat, spelling))
        now = self.effort(layout, seat, spelling)
        best = min(_shortlist(layout, seat, options, spelling), key=effort, default=None)
        if best and effort(best) < now + (DETOUR if layout.must_open(seat) else rng.random() < RESTLESS):
            return Move(view.phase, options[best], _progress(layout.grown([best], ()), seat))
        aside = _furthest_from_the_race(layout, options)
        if effort(aside) > now:
            return Move("skip", why="It would spoil my way home, or finish a rival's.")
        return Move(view.phase, options[aside], "Nothing brings me nearer home, so I keep my way clear.")

    def effort(self, layout: Layout, seat: str, spelling: Spelling) -> float:
        """How hard getting home looks: the awkwardness of the way, plus the wait for a finishing word."""
        if routes.is_home(layout, seat):
            return 0
        if any(routes.is_home(layout, rival) for rival in layout.homes):
            return math.inf
        chance = finishing_chance(layout, seat, self.rules._book, spelling)
        return effort_left(layout, seat, spelling) + 1 / (chance + LUCK)


def _shortlist(layout: Layout, seat: str, options: Iterable[Laid], spelling: Spelling) -> list[Laid]:
    """Of the placements that join the chain, those that reach furthest toward home, and some others."""
    to_home = dict(efforts(layout, seat, spelling))
    reach = routes.within_reach(layout, routes.chain(layout, seat) or layout.bars[seat])
    joined = [laid for laid in options if not reach.isdisjoint(laid.span.squares)]
    ranked = sorted(joined, key=lambda laid: min(to_home.get(square, NO_WAY) for square in laid.span.squares))
    return ranked[:SHORTLIST] + joined[:SHORTLIST]


def _furthest_from_the_race(layout: Layout, options: Iterable[Laid]) -> Laid:
    race = [square for seat in layout.homes for square in routes.way_home(layout, seat) or ()]
    room = cache(lambda square: min([math.dist(square, other) for other in race], default=0))
    return max(options, key=lambda laid: min(map(room, laid.span.squares)))


def _progress(layout: Layout, seat: str) -> str:
    left = len(set(routes.way_home(layout, seat) or ()) - layout.letters.keys())
    return f"That leaves my easiest way home. Squares to go: {left}." if left else "That takes me home."


def block(view: Any, choices: Sequence[Mapping[str, Any]], rng: Random) -> Move:
    """Block the next step of the opponent who is nearest home."""
    layout, seat = layout_in(view), view.player
    free = {(choice["row"], choice["col"]): choice for choice in choices}
    gaps = {
        player: [square for square in routes.way_home(layout, player) or () if square not in layout.letters]
        for player in layout.homes
    }
    own = gaps.pop(seat, [])
    for rival in sorted(gaps, key=lambda player: len(gaps[player])):
        for square in gaps[rival]:
            if square in free and square not in own and not view.first_home:
                return Move("block", free[square], f"That is on the shortest way home for {rival}.")
    aside = max(free, key=lambda square: min([math.dist(square, mine) for mine in own], default=0))
    return Move("block", free[aside], "Nobody needs stopping, so I keep it out of my own way.")
