"""Works out what each word is made from. tools/words/build_lexicon.py runs it and writes the table."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, product

from tools.words import lexicon_sources as sources

Pair = tuple[str, str]  # a word, and a word that it is made from
Table = defaultdict[str, set[str]]

# Affixes that nearly always mean what they seem to, with the parts of speech that take them.
SURE_SUFFIXES = {"ness": "a", "less": "nv", "ful": "nv", "ly": "an", "hood": "na", "ship": "n", "dom": "na"}
SURE_SUFFIXES |= {"like": "n", "able": "v", "ment": "v", "ish": "na", "ist": "na", "ism": "na", "ous": "n"}
SURE_SUFFIXES |= {"y": "nv", "ie": "na", "ry": "na", "ery": "nva", "ive": "nv", "ade": "n"}
SURE_PREFIXES = ("un", "non", "mis", "anti", "semi", "mini", "micro", "multi", "super")
# These need the definition's support: a CORNER does not corn.
SUFFIXES = "er or ar en et let ling ess ette ary ory al ial ic ical an ian ee eer ier age ance"
SUFFIXES += " ence ant ent ion ation ity ty th ure ize ise ify ate ern ward wards some ster ing ed teen"
PREFIXES = "re in im il ir dis de en em pre sub bi tri uni inter trans co a be fore mid tele auto e"
BRITISH = [("our", "or"), ("re", "er"), ("is", "iz"), ("ys", "yz"), ("ll", "l"), ("ae", "e"), ("oe", "e")]
BRITISH += [("ence", "ense"), ("ogue", "og"), ("ough", "ow"), ("y", "a"), ("ero", "ir"), ("ium", "um")]


def root_lines(words: set[str], names: set[str]) -> list[str]:
    """A line for each word that has links: the word, its lemmas, its stems and its parts."""
    forms = {*_inflections(words), *_pairs("irregular-forms")}
    unsure = set(_nouns_like_verb_forms())
    lemmas = _table(forms - unsure, words)
    _join_spellings(lemmas, words)
    mentions = _mentions(lemmas)
    derived = [*unsure, *_linked_in_wordnet(names), *_affixed(words, lemmas, mentions), *_pairs("same-roots")]
    stems = _table(derived, words | names)
    parts = _table(_compounds(words, lemmas, stems, mentions), words)
    lines = []
    for word in words | names:
        fields = (lemmas[word], stems[word] - lemmas[word], parts[word])
        if any(fields):
            lines.append("\t".join([word, *(" ".join(sorted(field)) for field in fields)]))
    return lines


def _pairs(name: str) -> list[Pair]:
    return [(entry.split("/")[0], entry.split("/")[1]) for entry in sources.supplement(name)]


def _table(pairs: Iterable[Pair], words: set[str]) -> Table:
    table: Table = defaultdict(set)
    for word, base in set(pairs) - set(_pairs("false-roots")):
        if word != base and word in words and base in words:
            table[word].add(base)
    return table


def _add(base: str, suffix: str) -> set[str]:
    """The ways English spells a base with a suffix."""
    consonant_y = base.endswith("y") and base[-2:-1] not in "aeiou"
    if suffix == "s":
        if consonant_y:
            return {base[:-1] + "ies"}
        if re.search("(o|ch)$", base):
            return {base + "s", base + "es"}
        return {base + "es", base + base[-1] + "es"} if re.search("(s|x|z|sh)$", base) else {base + "s"}
    if consonant_y:
        return {base + suffix, base[:-1] + ("" if suffix[0] == "i" and suffix != "ing" else "i") + suffix}
    if suffix[0] not in "aeiouy":
        return {base + suffix, base[:-1] + "y"} if suffix == "ly" and base.endswith("le") else {base + suffix}
    if base.endswith("e"):
        keeps_e = suffix[0] != "e" and (suffix != "ing" or base[-2:] in ("ee", "oe", "ye"))
        return {base[:-1] + suffix, *([base + suffix] if keeps_e else [])}
    if len(base) < 7 and re.fullmatch("([^aeiou]*|s?qu)[aeiou][^aeiouwxy]", base):
        return {base + base[-1] + suffix}  # HOPPING is from HOP, but HOPING is not
    return {base + suffix, base + base[-1] + suffix}


def _inflections(words: set[str]) -> Iterator[Pair]:
    nouns, verbs, adjectives, adverbs = (sources.lemmas(letter) for letter in "nvar")
    for letter in "nvar":
        yield from sources.irregular_forms(letter)
    listed = nouns | verbs | adjectives | adverbs | sources.scowl("words", 10)
    endings = (("s", nouns | verbs), ("ed", verbs), ("ing", verbs))
    for base in words:
        for suffix, takers in endings:
            for form in _add(base, suffix) & words:
                # A form with no entry of its own can only be an inflection, whatever WordNet lacks.
                fits = base in takers or (form not in listed and len(base) > 2)
                if fits and not (suffix == "ed" and sources.noun_counts()[form]):  # SEED is not from SEE
                    yield form, base
        if base in adjectives and (superlatives := _add(base, "est") & words):
            forms = superlatives | _add(base, "er")
            yield from ((form, base) for form in forms if sources.noun_counts()[form] < 10)
        if base.endswith("man") and len(base) > 4:
            yield base[:-3] + "men", base


def _nouns_like_verb_forms() -> Iterator[Pair]:
    """A clue such as ROSE or GROUND is likelier the noun than the verb's past, so it is only suspected."""
    for form, verb in sources.irregular_forms("v"):
        if not form.endswith(("ed", "ing", "s")) and sources.noun_counts()[form] >= 2:
            yield form, verb


def _join_spellings(lemmas: Table, words: set[str]) -> None:
    """Make COLOUR and COLOURS forms of COLOR."""
    spoken = sources.pronunciations()
    spellings: Table = defaultdict(set)
    false_roots = set(_pairs("false-roots"))
    for synset in sources.synsets().values():
        for pair in combinations(sorted(words.intersection(synset.words)), 2):
            for one, other in (pair, pair[::-1]):
                respelled = any(other == new.join(one.rsplit(old, 1)) for old, new in BRITISH)
                alike = respelled or set(spoken.get(one, ())) & set(spoken.get(other, ()))
                if alike and pair[::-1] not in false_roots:
                    spellings[pair[1]].add(pair[0])
    for word in words:
        lemmas[word].update(*(spellings[lemma] for lemma in lemmas[word] | {word}))
        lemmas[word].discard(word)


def _mentions(lemmas: Table) -> Table:
    """The words that each word's definitions, synonyms and broader terms use."""
    mentions: Table = defaultdict(set)
    for synset in sources.synsets().values():
        broader = [w for p in synset.pointers if p.symbol == "@" for w in sources.synsets()[p.target].words]
        used = set(re.findall("[a-z]+", " ".join([synset.definition, *synset.words, *broader]).lower()))
        used.update(*(lemmas[word] for word in used))
        for word in synset.words:
            mentions[word] |= used
    return mentions


def _linked_in_wordnet(names: set[str]) -> Iterator[Pair]:
    """Derivations, "pertains to" links and opposites that also look alike, unlike DENTAL and TOOTH."""
    for synset in sources.synsets().values():
        for pointer in (pointer for pointer in synset.pointers if pointer.source_word):
            target = sources.synsets()[pointer.target].words[pointer.target_word - 1]
            ends = (synset.words[pointer.source_word - 1], target)
            folded = [end.lower() if end.lower() in names else end for end in ends]
            base, word = sorted(folded, key=lambda end: (len(end), end))
            alike = {"+": word[0] == base[0], "\\": word[:3] == base[:3], "!": word.endswith(base)}
            if alike.get(pointer.symbol):
                yield word, base


def _affixed(words: set[str], lemmas: Table, mentions: Table) -> Iterator[Pair]:
    common = sources.scowl("words", 50)
    takers = {letter: sources.lemmas(letter) for letter in "nva"}
    for base in (word for word in words if len(word) >= 3):
        for suffix, letters in SURE_SUFFIXES.items():
            for word in _add(base, suffix) & words:
                likely = base in common and any(base in takers[letter] for letter in letters)
                if suffix == "y":  # SUNNY is from SUN, but BELLY is not from BELL
                    likely = likely and word in takers["a"]
                elif suffix in ("ie", "ry", "ery", "ive", "ade"):  # BATTERY is not from BAT
                    likely = likely and len(base) > 3
                if base in mentions[word] or (likely and _keeps_sound(word, base)):
                    yield word, base
        yield from ((prefix + base, base) for prefix in SURE_PREFIXES if len(base) > 3 and base in common)
        formed = {word for suffix in SUFFIXES.split() for word in _add(base, suffix)}
        formed |= {prefix + base for prefix in (*PREFIXES.split(), *SURE_PREFIXES)}
        agents = _add(base, "er")
        for word in formed & words:
            undefined = not mentions[word] and not lemmas[word] and word not in sources.scowl("words", 20)
            # A long base is seldom there by chance.
            if base in mentions[word] or (undefined and len(base) > 3) or (len(base) > 5 and word in agents):
                yield word, base


def _keeps_sound(word: str, base: str) -> bool:
    """Whether the word starts with the sound of the base, as far as we can tell."""
    spoken = sources.pronunciations()
    ways = list(product(spoken.get(word, ()), spoken.get(base, ())))
    stop = -1 if base.endswith(("y", "le")) else None
    return not ways or any(whole.startswith(start[:stop]) for whole, start in ways)


def _compounds(words: set[str], lemmas: Table, stems: Table, mentions: Table) -> Iterator[Pair]:
    """Two words joined, if the definition names one or both keep their sound. CARPET does neither."""
    spoken = sources.pronunciations()
    common = sources.scowl("words", 40) & words
    parts = {part for part in sources.scowl("words", 60) & words if len(part) >= 3} | {"up"}
    firsts = parts - {*PREFIXES.split(), "con", "pro", "per", "non"}
    seconds = parts - {*SURE_SUFFIXES, *SUFFIXES.split(), "tic", "ally", "per"} | {"ship"}
    for word in words:
        cuts = [cut for cut in range(2, len(word) - 1) if word[:cut] in firsts and word[cut:] in seconds]
        for first, second in ((word[:cut], word[cut:]) for cut in cuts):
            if first.endswith("s") and len(first) - 1 in cuts:  # CANDLESTICK has no TICK
                continue
            joined = {a + b for a, b in product(spoken.get(first, ()), spoken.get(second, ()))}
            derived = any(len(base) > len(first) for base in lemmas[word] | stems[word])
            named = {first, second} & mentions[word] & common
            plain = {first, second} <= common and (word not in spoken or min(len(first), len(second)) > 3)
            if second in named or (not derived and (named or plain or joined & set(spoken.get(word, ())))):
                yield from ((word, first), (word, second))
