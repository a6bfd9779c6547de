"""Readers for SCOWL, WordNet and CMUdict, where Debian's packages install them."""

import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
CMUDICT = Path("/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")
SUPPLEMENTS = Path(__file__).parent / "data"

SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}

# One character for each sound. The vowels are those of crosswidgets.words.sounds.
_TWO_LETTER_SOUNDS = "AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW CH DH HH JH NG SH TH ZH"
SOUND_CODES = dict(zip(_TWO_LETTER_SOUNDS.split(), "a@^cWYERAIiOQUuCDhJNSTZ", strict=True))


class Pointer(NamedTuple):
    symbol: str
    target: tuple[str, str]  # part of speech and offset
    source_word: int  # counted from 1; 0 means all the words
    target_word: int


class Synset(NamedTuple):
    """One meaning in WordNet."""

    words: list[str]
    pointers: list[Pointer]
    definition: str


def supplement(name: str) -> list[str]:
    """The entries of one of our own lists in tools/words/data/."""
    lines = (SUPPLEMENTS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [entry for line in lines if not line.startswith("#") for entry in line.split()]


@cache
def scowl(category: str, level: int) -> frozenset[str]:
    """SCOWL's entries up to a level (10 is the commonest), as written, without possessives."""
    paths = [path for spelling in SPELLINGS for path in SCOWL.glob(f"{spelling}-{category}.*")]
    texts = [path.read_text(encoding="utf-8") for path in paths if int(path.suffix[1:]) <= level]
    return frozenset(word for text in texts for word in text.split() if word.isalpha())


@cache
def pronunciations() -> dict[str, list[str]]:
    found = defaultdict(list)
    for line in CMUDICT.read_text(encoding="utf-8").splitlines():
        word, *sounds = line.split()
        found[word.split("(")[0]].append("".join(SOUND_CODES.get(sound, sound.lower()) for sound in sounds))
    return dict(found)


@cache
def synsets() -> dict[tuple[str, str], Synset]:
    found = {}
    for letter, name in PARTS_OF_SPEECH.items():
        for line in (WORDNET / f"data.{name}").read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                found[letter, line[:8]] = _synset(line)
    return found


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition("|")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = []
    for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, offset, letter, ends = fields[start : start + 4]
        target = (letter.replace("s", "a"), offset)
        pointers.append(Pointer(symbol, target, int(ends[:2], 16), int(ends[2:], 16)))
    return Synset([word.split("(")[0] for word in fields[4:end:2]], pointers, gloss.split('"')[0])


@cache
def lemmas(part_of_speech: str) -> frozenset[str]:
    """WordNet's lower-case single words of one part of speech."""
    meanings = (synset for (letter, _), synset in synsets().items() if letter == part_of_speech)
    return frozenset(word for synset in meanings for word in synset.words if re.fullmatch("[a-z]+", word))


def irregular_forms(part_of_speech: str) -> list[tuple[str, str]]:
    """Pairs such as ("mice", "mouse")."""
    text = (WORDNET / f"{PARTS_OF_SPEECH[part_of_speech]}.exc").read_text(encoding="utf-8")
    return [(form, lemma) for form, *bases in map(str.split, text.splitlines()) for lemma in bases]


@cache
def noun_counts() -> Counter[str]:
    """How often each word was a noun in WordNet's tagged texts."""
    counts: Counter[str] = Counter()
    for line in (WORDNET / "cntlist.rev").read_text(encoding="utf-8").splitlines():
        key, _, count = line.split()
        if "%1" in key:
            counts[key.split("%")[0]] += int(count)
    return counts
