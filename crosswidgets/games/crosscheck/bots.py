"""The smart bot. It has read the clue book, but like a person it learns of a clue only from its view."""

from collections import deque
from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from ...core.moves import Args, Move, Prompt
from ...words import vectors
from . import routes
from .layout import Layout
from .maps import Square, span_from
from .views import layout_in

if TYPE_CHECKING:
    from .rules import Crosscheck

ALIKE = 0.4
"""How close two words' vectors must be for the bot to accept one as a synonym of the other."""
FAR = 99
GAP = 3
"""What a word that is not joined to the chain costs, in squares: it takes luck to join the two later."""


class SmartBot:
    """Recalls an answer with the chance `skill`, heads for home, and blocks whoever is nearest theirs."""

    def __init__(self, rules: "Crosscheck", skill: float) -> None:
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
        return (block if view.phase == "block" else write)(view, choices, rng)

    def answer(self, view: Any, rng: Random) -> Move:
        """Look the clue's text up among those that it has read."""
        read = self.rules._book.clues.get(view.card.length, ())
        answers = [entry.word for entry in read if entry.definition == view.card.clue]
        if not answers:
            return Move("pass_clue", why="That clue is not in the book that I read.")
        if rng.random() >= self.skill:
            return Move("pass_clue", why=f"I could not recall it. I recall {self.skill:.0%} of the book.")
        return Move("answer", {"word": rng.choice(answers)}, "I recall that clue from the book.")

    def agree(self, view: Any) -> Move:
        """Accept a real word whose meaning is close to the answer's."""
        given, answer = view.card.given, view.card.answer
        if self.rules.referee and given not in self.rules._dictionary:
            return Move("agree", {"synonym": False}, f"{given} is not in the dictionary.")
        if not (vectors.knows(given) and vectors.knows(answer)):
            return Move("agree", {"synonym": True}, "I do not know both words, so I take it on trust.")
        first, second = vectors.table().vectors([given, answer])
        alike = float(first @ second)
        why = f"To me the two words are {alike:.2f} alike, and I accept {ALIKE} or more."
        return Move("agree", {"synonym": alike >= ALIKE}, why)


def write(view: Any, choices: Sequence[Args], rng: Random) -> Move:
    """Put a word or free letter where it leaves the fewest squares to fill."""
    layout, seat = layout_in(view), view.player
    if not layout.homes.get(seat) or view.first_home:
        return Move(view.phase, rng.choice(choices), "There is no home to race for, so anywhere will do.")
    to_home = gaps_from(layout, layout.homes[seat])
    to_chain = gaps_from(layout, layout.first_words.get(seat) or layout.bars[seat])
    now = min(to_home.get(square, FAR) for square in layout.first_words.get(seat) or layout.bars[seat])

    def left(choice: Args) -> tuple[int, int]:
        length = len(view.word) or 1
        squares = span_from(choice["row"], choice["col"], choice.get("direction", "right"), length).squares
        behind = min([to_chain.get(square, FAR) for square in squares])
        ahead = [to_home.get(square, FAR) for square in squares]
        return min(ahead) + (behind and behind + GAP), sum(ahead)

    best = min(rng.sample(choices, len(choices)), key=left)
    if left(best)[0] < now or layout.must_open(seat):
        return Move(view.phase, best, f"That leaves {left(best)[0]} squares between my chain and my home.")
    return Move(view.phase, max(choices, key=left), "Nothing brings me nearer home, so I keep my way clear.")


def block(view: Any, choices: Sequence[Args], rng: Random) -> Move:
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
    to_home = gaps_from(layout, layout.homes.get(seat, ()))
    aside = max(free, key=lambda square: to_home.get(square, FAR))
    return Move("block", free[aside], "Nobody needs stopping, so I keep it out of my own way.")


def gaps_from(layout: Layout, starts: Iterable[Square]) -> dict[Square, int]:
    """For each square, how many empty ones must be filled to join it to any of `starts`, itself aside."""
    gaps = dict.fromkeys(starts, 0)
    queue = deque(gaps)
    while queue:
        square = queue.popleft()
        further = gaps[square] + (square not in layout.letters)
        for near in layout.map.beside[square]:
            if near not in layout.blocks and further < gaps.get(near, FAR):
                gaps[near] = further
                queue.append(near)
    return gaps
