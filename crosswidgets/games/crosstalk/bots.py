"""The smart bot of CrossTalk, which gives and guesses clues by how words are linked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any

from crosswidgets import Bot, Move, Prompt, listed, random_bot, wordplay
from crosswidgets.words import associations
from crosswidgets.words.associations import FAINT, Targets, allowed_links, allowed_words, best_first
from crosswidgets.words.glossary import heard

from .rules import CLUES, OTHER, TEAMS, CrossTalkRules

if TYPE_CHECKING:
    from crosswidgets.words.vectors import Vector

IN_THE_DECK = 0.2
"""The head start of the bundled keywords, until a round has shown that the class has its own list."""
THEIR_GUESS = 0.3
"""The other team's wrong guess counts for this much of a clue, since it echoes their private one."""
ENOUGH = 0.6
"""No link counts for more, so that a word that fits every clue beats one that fits a single clue well."""
CLOSE = 0.45
"""A wrong guess linked as strongly as this to the keyword is worth a hint."""
SHARPNESS = 12
"""How surely a giver expects guessers to pick the word that fits best."""
SHORTLIST = 5
PATIENCE = 8
"""After this many refusals a bot stops trying words of its own."""
# Vectors put opposites side by side, so a clue marked OPPOSITE points the right way as it stands.
MARK_WEIGHTS = {"ignore": 0, "emphasis": 2, "synonym": 2, "combine": 1.5, "opposite": 1, "partial": 1}


class Bots(CrossTalkRules):
    """The bots that can be seated by name."""

    simulated_by = "smart"  # A random guess never finds the keyword.

    def bots(self) -> dict[str, Bot]:
        return {"random": random_bot, "gentle": gentle, "smart": smart}


def smart(view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
    """Make the move that the round is waiting for, with a hint first if there is one worth giving."""
    offered = {prompt.move: prompt for prompt in prompts}
    refused = associations.refusals(view, rng)
    if excuse := associations.cannot_play(view.language):
        return _stand_by(view, offered, rng, excuse)
    if "hint" in offered and not refused and (hint := _hint(view)):
        return hint
    if "choose" in offered:
        return _choose(view, rng)
    for name in ("private_clue", "clue"):
        if name in offered:
            return _clue(view, offered[name], refused, rng)
    if "guess" in offered:
        return _guess(view, offered["guess"], refused)
    if "pick_first" in offered:
        return Move("pick_first", {"team": OTHER[_team(view)]}, "If they clue first, we guess first.")
    if "skip_hint" in offered:
        return Move("skip_hint", why="No clue or guess needs a mark.")
    if "next_round" in offered:
        return Move("next_round", why="The round is over.")
    return random_bot(view, prompts, rng)


def gentle(view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
    """The smart bot, but it passes until three public clues are out, so that people get their chance.

    Two smart bots on one team think alike, and would usually win with their first guess.
    """
    if any(prompt.move == "guess" for prompt in prompts) and sum(map(len, view.clues.values())) < 3:
        return Move("pass_guess", why="I wait for three public clues before I guess.")
    return smart(view, prompts, rng)


def _stand_by(view: Any, offered: Mapping[str, Prompt], rng: Random, excuse: str) -> Move:
    """Keep the game going in a language that the bot does not know."""
    if "choose" in offered and (theirs := view.picks.get(OTHER[_team(view)])):
        return Move("choose", {"keyword": theirs}, excuse)
    if "guess" in offered and (played := _played(view, offered["guess"])):
        return Move("guess", {"text": wordplay.headword(rng.choice(played), view.language)}, excuse)
    for name in ("pass_guess", "skip_hint", "next_round"):
        if name in offered:
            return Move(name, why=excuse)
    needed = [offered[name] for name in ("choose", "private_clue", "pick_first", "clue") if name in offered]
    move = random_bot(view, needed or list(offered.values()), rng)
    return Move(move.name, move.args, excuse)


def _team(view: Any) -> str:
    return "black" if view.seat in view.teams["black"] else "blue"


def _slots(view: Any) -> dict[str, str]:
    """Every word that this seat's team has seen in the round, by its slot on the Hint Board."""
    slots = {"private": view.private_clues.get(_team(view))}
    for team in TEAMS:
        for kind, words in (("clue", view.clues[team]), ("guess", view.guesses[team])):
            slots |= {f"{team}.{kind}.{number}": word for number, word in enumerate(words, 1)}
    return {slot: word for slot, word in slots.items() if word}


def _shout(words: Iterable[str], last: str = "and") -> str:
    return listed((word.upper() for word in dict.fromkeys(words)), last)


# Guessing.


class Vocabulary:
    """All that a guesser can think of: the bundled keywords as general knowledge, and the allowed words."""

    def __init__(self, language: str) -> None:
        cards = wordplay.decks.keyword_cards() if language == "en" else ()
        deck, allowed = {keyword for card in cards for keyword in card}, allowed_words(language)
        # BEES would be a wasted guess where the keyword is BEE, and most lists give the singular.
        singular = set(allowed).difference(word + "s" for word in allowed if language == "en")
        self.words = sorted(deck | singular)
        self.keywords = [place for place, word in enumerate(self.words) if word in deck]
        self.letters = [word.lower() if word.isalpha() else wordplay.bare(word) for word in self.words]
        targets = Targets(map(wordplay.Entry, self.words), language)
        self.links = lru_cache(maxsize=16)(lambda clue: targets.links([clue])[0])
        """From a clue to each word. A round's clues are weighed again at each of its moves."""


_vocabulary = lru_cache(maxsize=2)(Vocabulary)


def _weights(view: Any) -> dict[str, float]:
    """How much each slot counts, once the team's Hint Board has been read."""
    team = _team(view)
    weights = {
        slot: 1 if ".guess." not in slot else 0 if slot.startswith(team) else THEIR_GUESS
        for slot in _slots(view)
    }
    for slot in weights:
        if marks := [
            MARK_WEIGHTS[symbol] for symbol, slots in view.hint_boards.get(team, ()) if slot in slots
        ]:
            weights[slot] = min(marks) and max(marks)
    return weights


def _played(view: Any, prompt: Prompt) -> list[str]:
    """Only a class's own list offers played keywords as samples, because they will come round again."""
    return [word for word in prompt.inputs[0].samples if word in view.played]


def _guess(view: Any, prompt: Prompt, refused: int) -> Move:
    slots = _slots(view)
    heeded = {slot: weight for slot, weight in _weights(view).items() if weight}
    unknown = [slots[slot] for slot in heeded if not heard(slots[slot], view.language)]
    admission = f"I do not know {_shout(unknown, 'or')}." if unknown else ""
    evidence = [(slots[slot], weight) for slot, weight in heeded.items() if slots[slot] not in unknown]
    if evidence and refused < PATIENCE:
        own = _played(view, prompt)
        likeliest = _likeliest(view, evidence, own)
        possible = (word for word in likeliest if _is_possible(word, slots, view.language))
        for entry in islice(possible, refused, None):
            word = wordplay.headword(entry, view.language) if entry in own else entry
            why = f"{word.upper()} fits {_shout(clue for clue, _ in evidence)} best. {admission}"
            return Move("guess", {"text": word}, why.strip())
    return Move("pass_guess", why=f"I have nothing to go on. {admission}".strip())


def _likeliest(view: Any, evidence: Sequence[tuple[str, float]], own: Sequence[str]) -> Iterator[str]:
    """Every word that the bot can think of, in order of how well it fits the weighted clues."""
    import numpy as np

    vocabulary = _vocabulary(view.language)
    clues, weights = zip(*evidence, strict=True)
    words, links = [*vocabulary.words, *own], np.array([*map(vocabulary.links, clues)])
    if own:
        links = np.hstack([links, Targets(map(wordplay.Entry, own), view.language).links(clues)])
    scores = np.average(links.clip(max=ENOUGH), axis=0, weights=weights)
    if not own:
        unplayed = [place for place in vocabulary.keywords if words[place] not in view.played]
        scores[unplayed] += IN_THE_DECK / len(clues) ** 0.5
    for part in _marked_partial(view):
        scores += FAINT * np.array([part in word.lower() for word in words])
    return (words[place] for place in associations.one_by_one(scores))


def _is_possible(word: str, slots: Mapping[str, str], language: str) -> bool:
    """A wrong guess is not the keyword. Nor is any form of a clue, or a word with a clue inside it."""
    for form in wordplay.right_forms(word, language):
        for slot, said in slots.items():
            relation = wordplay.related(form, wordplay.headword(said, language), language)
            if relation in ("same", "inflection") or wordplay.matches(said, word, language):
                return False
            if ".guess." not in slot and (relation or wordplay.bare(said) in wordplay.bare(form)):
                return False
    return True


def _marked_partial(view: Any) -> list[str]:
    """The words that the Hint Board says are part of the keyword."""
    slots, marks = _slots(view), view.hint_boards.get(_team(view), ())
    marked = [slots.get(on[0], "") for symbol, on in marks if symbol == "partial"]
    return [
        piece
        for text in marked
        for piece in wordplay.pieces(text)
        if piece not in wordplay.referee.LITTLE_WORDS
    ]


# Giving.


def _entry(view: Any, keyword: str) -> wordplay.Entry:
    return wordplay.Entry(keyword, view.definitions.get(keyword, ""))


def _choose(view: Any, rng: Random) -> Move:
    card = list(dict.fromkeys(view.card))
    is_known = Targets((_entry(view, word) for word in card), view.language).known
    known = [word for word, yes in zip(card, is_known, strict=True) if yes]
    theirs = view.picks.get(OTHER[_team(view)])
    if theirs and (theirs in known or not known):
        return Move("choose", {"keyword": theirs}, "I agreed with the other giver.")
    if not known:
        return Move("call_die", why="I do not know any keyword on the card.")
    # The reason names no other word of the card: from a class's list, those are still to come.
    why = "I do not know the other giver's choice." if theirs else "I know some clues for this one."
    return Move("choose", {"keyword": rng.choice(known)}, why)


def _clue(view: Any, prompt: Prompt, refused: int, rng: Random) -> Move:
    keyword = _entry(view, view.keyword)
    if refused >= PATIENCE:
        return _clue_from_samples(keyword, prompt, rng, view.language)
    known = allowed_links(keyword, view.language).any()
    words = _shortlist(view, keyword, SHORTLIST + refused**2)
    if not known:
        word, why = words[-1 if refused else 0], f"I do not know {view.keyword.upper()}, so this is no help."
    elif refused:
        word, why = words[-1], "My better clues were refused."
    elif prompt.move == "private_clue":
        word, why = rng.choice(words[:2]), "Only my team sees this, so I made it plain."
    elif len(view.clues[_team(view)]) == CLUES - 1:
        word, why = words[0], "It is my last clue, so I gave the plainest that was left."
    else:
        private = view.private_clues[_team(view)].upper()
        word, why = _subtlest(view, keyword, words), f"It should say more beside {private} than without it."
    return Move(prompt.move, {"word": word}, why)


def _shortlist(view: Any, keyword: wordplay.Entry, count: int) -> list[str]:
    """The best clues that are fair and new, with the written associations first."""
    language = view.language
    scores, ranks = allowed_links(keyword, language).copy(), associations.written_ranks(keyword, language)
    # A link is low if the association is with another sense of the word.
    plain = (ranks > 0) & (scores > 2 * FAINT)
    scores[plain] = 2 + 1 / ranks[plain]
    if not scores.any():
        scores = associations.baffled_links(language)
    forms, dictionary = wordplay.right_forms(keyword.word, language), wordplay.Dictionary(language=language)
    taken = [*(piece for form in forms for piece in wordplay.pieces(form)), *_slots(view).values()]

    def is_fair(word: str) -> bool:
        legal = wordplay.referee.judge_crosstalk(word, keyword.word, dictionary).kind == "legal"
        is_new = legal and not any(wordplay.related(word, other, language) for other in taken)
        return is_new and not associations.gives_away(word, keyword, language)

    words = allowed_words(language)
    return [words[place] for place in associations.sayable(scores, is_fair, count, language)]


def _subtlest(view: Any, keyword: wordplay.Entry, words: Sequence[str]) -> str:
    """The clue that most helps a team that knows the private clue, against one that does not."""
    import numpy as np

    vocabulary = _vocabulary(view.language)
    public = [word for team in TEAMS for word in view.clues[team]]
    clues = [view.private_clues[_team(view)], *public, *words]
    said = (*wordplay.right_forms(keyword.word, view.language), *view.guesses["black"], *view.guesses["blue"])
    out = {wordplay.bare(word) for word in (*said, *clues) if word}
    places = vocabulary.keywords or range(len(vocabulary.words))
    rivals = [place for place in places if vocabulary.letters[place] not in out]
    ours = Targets([keyword], view.language).links(clues)
    links = np.hstack([ours, np.array([*map(vocabulary.links, clues)])[:, rivals]])
    fits = links.clip(max=ENOUGH)
    theirs = fits[-len(words) :] + fits[1 : -len(words)].sum(axis=0)

    def chance_of_keyword(fit: Vector) -> Vector:
        odds = np.exp(SHARPNESS * (fit - fit.max(axis=1, keepdims=True)))
        chance: Vector = odds[:, 0] / odds.sum(axis=1)
        return chance

    # They guess first, so we score only if they miss.
    return words[best_first((1 - chance_of_keyword(theirs)) * chance_of_keyword(theirs + fits[0]))[0]]


def _clue_from_samples(keyword: wordplay.Entry, prompt: Prompt, rng: Random, language: str) -> Move:
    """A table with a dictionary of its own accepts only those words, so the prompt's samples must do."""
    samples = prompt.inputs[0].samples
    own = wordplay.Dictionary(samples, language=language)
    fair = [
        word for word in samples if wordplay.referee.judge_crosstalk(word, keyword.word, own).kind == "legal"
    ]
    why = "All my own clues were refused, so I picked a word by chance."
    return Move(prompt.move, {"word": rng.choice(fair or samples)}, why)


def _hint(view: Any) -> Move | None:
    """Point to wrong guesses that were close, and away from clues that mislead."""
    slots, target = _slots(view), Targets([_entry(view, view.keyword)], view.language)
    if not target.known[0]:
        return None
    links = dict(zip(slots, target.links(list(slots.values()))[:, 0].tolist(), strict=True))
    close = [slot for slot in slots if ".guess." in slot and links[slot] > CLOSE]
    clues = [slot for slot in slots if ".clue." in slot and heard(slots[slot], view.language)]
    astray = [slot for slot in clues if links[slot] < FAINT / 2]
    marks, reasons = [], []
    for symbol, marked, verdict in (("emphasis", close, "came close"), ("ignore", astray, "may mislead")):
        marks += [{"symbol": symbol, "slots": [slot]} for slot in marked]
        reasons += [f"{_shout(slots[slot] for slot in marked)} {verdict}."] if marked else []
    return Move("hint", {"marks": marks}, " ".join(reasons)) if marks else None
