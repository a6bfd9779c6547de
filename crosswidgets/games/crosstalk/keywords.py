"""Drawing keyword cards, and telling whether a guess is the keyword."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from ...words import decks
from ...words.entries import fold
from ...words.lexicon import pieces
from .state import FACES, State


@lru_cache(maxsize=4096)  # Every draw goes through the keywords played so far.
def bare(text: str) -> str:
    """Text without its capitals, spaces and punctuation.

    >>> bare("Wild-goose chase!")
    'wildgoosechase'
    """
    return "".join(pieces(text)) or fold(text)


def card_from_deck(state: State, rng: Random) -> Sequence[str]:
    """A built-in card. None comes back until the whole deck has been drawn."""
    cards, past = decks.keyword_cards(), state.past
    this_deck = past[len(past) - len(past) % len(cards) :]
    drawn = {result.card for result in this_deck}
    # A card that was entered by hand or staged may have used a keyword of the deck's.
    played = {bare(result.keyword) for result in this_deck if result.keyword} | {*map(bare, state.spoilt)}
    left = [card for card in cards if card not in drawn]
    while True:
        card = left.pop(rng.randrange(len(left)))
        if not left or played.isdisjoint(map(bare, card)):
            return card


def card_from_list(words: Sequence[str], state: State, rng: Random) -> Sequence[str]:
    """A card made from a teacher's list. No word is the keyword twice until all have been."""
    spoilt = {*map(bare, state.spoilt)}
    everything = {bare(word): word for word in [w for w in words if bare(w) not in spoilt] or words}
    left = dict(everything)
    for result in state.past:
        left.pop(bare(result.keyword or ""), None)
        left = left or dict(everything)
    faces = rng.sample(list(left.values()), min(FACES, len(left)))
    return [faces[face % len(faces)] for face in range(FACES)]
