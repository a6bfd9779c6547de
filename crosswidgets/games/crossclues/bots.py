"""The smart bot of Cross Clues, which gives and guesses clues by how words are linked."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from crosswidgets import Bot, Move, Prompt, listed, random_bot, wordplay
from crosswidgets.words import associations
from crosswidgets.words.associations import FAINT, Targets, allowed_links, allowed_words, best_first
from crosswidgets.words.glossary import heard

from .rules import CrossCluesRules, crossing

if TYPE_CHECKING:
    from crosswidgets.words.vectors import Vector

STRONGER_HALF = 0.25
"""A clue is as good as its weaker link, plus this much of its stronger one."""
WRITTEN = 0.2
"""A giver trusts a written association this much more: people do not see every link that vectors do."""
STANDING_OUT = 0.5
"""The worth of a clue's lead over the next likeliest cell, up to a lead of CLEAR."""
CLEAR = 0.15
ENOUGH = 0.4
"""Links level off near here: a giver wants two fair links, not one very strong one."""
SHARPNESS = 17
"""How surely a giver is taken to choose the clues that fit best."""
RIVALS = 0.3
"""How much it counts against a cell that many other clues fit it too. At 1 it would shun related words."""


class Bots(CrossCluesRules):
    """The bots that can be seated by name."""

    def bots(self) -> dict[str, Bot]:
        return {"random": random_bot, "smart": smart}


def smart(view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
    """Guess the clue that is waiting, or give one for the card that has the best."""
    offered = {prompt.move: prompt for prompt in prompts}
    if excuse := associations.cannot_play(view.language):
        move = random_bot(view, prompts, rng)
        return Move(move.name, move.args, excuse)
    if "guess" in offered:
        return _guess(view, [args["cell"] for args in offered["guess"].choices], rng)
    if "clue" in offered:
        return _clue(
            view, [args["card"] for args in offered["clue"].choices], associations.refusals(view, rng)
        )
    return random_bot(view, prompts, rng)


def _guess(view: Any, open_cells: Sequence[str], rng: Random) -> Move:
    # The reason must not say which cells were ruled out: that would show the bot's hand.
    own = {*view.hand, *(clue.card for clue in view.clues)}
    cells = [cell for cell in open_cells if cell not in own] or open_cells
    word = view.pending.word
    if word is None:
        return Move("guess", {"cell": rng.choice(cells)}, "I cannot hear a clue said aloud, so I guessed.")
    if not heard(word, view.language):
        return Move("guess", {"cell": rng.choice(cells)}, f"I do not know {word.upper()}, so I guessed.")
    entries = _entries(view)
    links = dict(zip(entries, Targets(entries.values(), view.language).links([word])[0], strict=True))
    others = {code_word: allowed_links(entry, view.language) for code_word, entry in entries.items()}
    unknown = [code_word for code_word in others if not others[code_word].any()]
    links |= dict.fromkeys(unknown, FAINT / 2)

    def likelihood(cell: str) -> float:
        """How likely this cell's holder is to pick this clue.

        NURSE fits DOCTOR and HOSPITAL, but so do many words. For DOCTOR and BABY there are fewer.
        """
        column, row = _halves(view, cell)
        rivals = _appeal(others[column]) @ _appeal(others[row])
        return round(math.log(_appeal(links[column]) * _appeal(links[row]) / rivals**RIVALS), 3)

    cell = max(cells, key=likelihood)
    why = _reason(view, word, {half: float(links[half]) for half in _halves(view, cell)}, unknown)
    return Move("guess", {"cell": cell}, why)


def _appeal(links: Any) -> Any:
    """How much likelier a giver is to say a word for being linked so strongly to one code word."""
    import numpy as np

    return np.exp(SHARPNESS * ENOUGH * np.tanh(links / ENOUGH))


def _clue(view: Any, cards: Sequence[str], refused: int) -> Move:
    import numpy as np

    language, entries = view.language, _entries(view)
    links = {
        word: allowed_links(entry, language) + WRITTEN * associations.is_written(entry, language)
        for word, entry in entries.items()
    }
    unknown = [word for word in links if not links[word].any()]
    links |= {word: links[word] + FAINT for word in unknown}
    scores = np.array([_clue_scores(view, card, links) for card in cards])
    baffling = [set(unknown).issuperset(_halves(view, card)) for card in cards]
    scores[baffling] = associations.baffled_links(language) - 10
    earlier, dictionary = [clue.word for clue in view.clues], wordplay.Dictionary(language=language)

    def is_fair(word: str) -> bool:
        legal = wordplay.referee.judge_crossclue(word, links, earlier, dictionary).kind == "legal"
        return legal and not any(associations.gives_away(word, entry, language) for entry in entries.values())

    # After a refusal, go down the list in longer and longer strides.
    place = associations.sayable(scores.max(axis=0), is_fair, 1 + refused**2, language)[-1]
    word, card = allowed_words(language)[place], cards[best_first(scores[:, place])[0]]
    why = _reason(view, word, {half: float(links[half][place]) for half in _halves(view, card)}, unknown)
    return Move("clue", {"card": card, "word": word}, why)


def _clue_scores(view: Any, card: str, links: dict[str, Vector]) -> Vector:
    """How good each allowed word is as a clue for one card."""
    import numpy as np

    column, row = (links[half] for half in _halves(view, card))
    filled = {_halves(view, cell) for cell in (card, *view.filled)}
    rivals = [links[a] + links[b] for a in view.columns for b in view.rows if (a, b) not in filled]
    lead = np.minimum(column + row - np.max(rivals, axis=0), CLEAR) if rivals else CLEAR
    scores = np.minimum(column, row) + STRONGER_HALF * np.maximum(column, row) + STANDING_OUT * lead
    return np.asarray(scores, np.float32)


def _entries(view: Any) -> dict[str, wordplay.Entry]:
    return {word: wordplay.Entry(word, view.definitions[word]) for word in (*view.columns, *view.rows)}


def _halves(view: Any, cell: str) -> tuple[str, str]:
    return crossing(view.columns, view.rows, cell)


def _reason(view: Any, clue: str, links: dict[str, float], unknown: Sequence[str]) -> str:
    """How a clue fits a cell's two code words, in a sentence or two."""
    shown = {word: wordplay.headword(word, view.language).upper() for word in links}
    fits = [
        f"{'strongly' if link > 0.6 else 'a little' if link > FAINT else 'hardly at all'} with {shown[word]}"
        for word, link in links.items()
        if word not in unknown
    ]
    sentences = [f"To me, {clue.upper()} goes {listed(fits)}."] if fits else []
    if missing := [shown[word] for word in links if word in unknown]:
        sentences.append(f"I do not know {listed(missing, 'or')}.")
    return " ".join(sentences)
