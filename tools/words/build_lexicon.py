"""Build the referee's data in crosswidgets/words/data/. On Debian 12:

    apt-get install scowl wordnet-base pocketsphinx-en-us
    python -m tools.words.build_lexicon

The same packages and the same lists in tools/words/data/ give the same files.
"""

import gzip
import re
from collections.abc import Iterable

from crosswidgets.words.entries import fold
from crosswidgets.words.folder import DATA
from crosswidgets.words.lexicon import without_accents
from tools.words import lexicon_sources as sources
from tools.words.build_roots import root_lines
from tools.words.lexicon_sources import scowl, supplement

# SCOWL's size for a spelling checker. Above it, rare words crowd in that are mostly typing slips.
LEVEL = 60


def capitalised() -> frozenset[str]:
    return scowl("upper", LEVEL) | scowl("proper-names", LEVEL)


def real_words() -> set[str]:
    words = {word for word in scowl("words", LEVEL) if word.islower() and len(word) > 2}
    words |= rarer_words() | modern_words()
    words |= {without_accents(word) for word in words}
    words = {word for word in words if len(word) > 2} | set(supplement("two-letter-words"))
    return {fold(word) for word in words} - set(supplement("not-words"))


def rarer_words() -> set[str]:
    """Longer words above our level that WordNet vouches for, with their usual endings."""
    known = scowl("words", 80)
    defined = {word for letter in "nvar" for word in sources.lemmas(letter) if len(word) > 4}
    words = (defined & known) - scowl("words", LEVEL)
    words |= {word + "s" for word in words} & known
    verbs = words & sources.lemmas("v")
    words |= {verb.removesuffix("e") + ending for verb in verbs for ending in ("ed", "ing")} & known
    return words - {fold(name) for name in capitalised()}


def modern_words() -> set[str]:
    """Our supplement, in which "vlog/s/ger" stands for vlog, vlogs and vlogger."""
    entries = (entry.split("/") for entry in supplement("modern-words"))
    return {word + ending for word, *endings in entries for ending in ("", *endings)}


def names_and_acronyms(words: set[str]) -> tuple[set[str], set[str]]:
    """What is never a lower-case word. These clues are refused, so anything unsure is left out."""
    listed = capitalised() | scowl("abbreviations", LEVEL)
    names = {fold(name) for name in capitalised() if not re.fullmatch("[A-Z]+s?", name) and len(name) > 2}
    names -= scowl("words", 70) | scowl("abbreviations", LEVEL) | set(supplement("not-words"))
    names = (names | {without_accents(name) for name in names} | set(supplement("names"))) - words
    acronyms = {fold(short) for short in listed if re.fullmatch("[A-Z]{2,}s?", short)}
    acronyms |= {short for short in scowl("abbreviations", LEVEL) if not re.search("[A-Zaeiouy]", short)}
    acronyms = {short for short in acronyms - names if len(short) > 1} | set(supplement("acronyms"))
    acronyms -= words | set(supplement("not-words"))
    return names - acronyms, acronyms


def sound_lines(words: set[str]) -> list[str]:
    spoken: dict[str, list[str]] = {}
    # Keywords lose their apostrophes before they are looked up.
    for word, ways in sources.pronunciations().items():
        plain = word.replace("'", "")
        if word in words or (plain not in words and word.split("'")[0] in words):
            spoken.setdefault(plain, []).extend(ways)
    return [f"{word}\t{' '.join(dict.fromkeys(ways))}" for word, ways in spoken.items()]


def write(name: str, lines: Iterable[str]) -> None:
    path, ordered = DATA / f"{name}.txt.gz", sorted(lines)
    # With no time or file name in the header, a rebuild changes nothing.
    with path.open("wb") as file, gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
        packed.write("".join(f"{line}\n" for line in ordered).encode("utf-8"))
    print(f"{path.name}: {len(ordered):,} lines, {path.stat().st_size:,} bytes")


def main() -> None:
    for path in (sources.SCOWL, sources.WORDNET, sources.CMUDICT):
        if not path.exists():
            raise SystemExit(f"{path} is missing.\n{__doc__}")
    words = real_words()
    names, acronyms = names_and_acronyms(words)
    unsure = {fold(name) for name in capitalised() if len(name) > 2} - words - names - acronyms
    write("words", words)
    write("names", names)
    write("acronyms", acronyms)
    write("mostly-names", (unsure | set(supplement("mostly-names"))) - names)
    write("sounds", sound_lines(words | names | unsure | acronyms))
    write("roots", root_lines(words, names | unsure))


if __name__ == "__main__":
    main()
