"""The grammar notes that teachers add to an entry: in brackets, after a comma, or as abbreviations."""

import re
from collections.abc import Iterator

from crosswidgets.words.alternatives import with_ending
from crosswidgets.words.articles import is_title, without_article
from crosswidgets.words.languages import little_words
from crosswidgets.words.letters import lower, tidy, unaccented
from crosswidgets.words.roots import related

# Grammar notes that need no full stop, and those that might be a word without one.
_NOTE = (
    "[mfnv]|n[mf](?:pl)?|[mf]pl|pl|sg|adj|adv|v[tir]|sb|sth|smb|smth|jd[mns]?|jmd[mn]?|etw|qn|qqn|qc|qch|qqch"
)
_DOTTED = "nt|masc|fem|neut|sing|prep|conj|pron|irr|irreg|inf|tr|intr|refl|fam|ugs|s\\.o|[мжс]|мн|[Pp]l|Sg"
_CASE = r"\+ ?(?i:akk|acc|dat|gen|abl|inf|subj)\w*\.?"
_ONE_NOTE = rf"(?:(?:{_DOTTED})\.|(?:{_NOTE})\.?|{_CASE})"
NOTES = re.compile(rf"(?<![^ ]){_ONE_NOTE}(?:(?:/|(?<=\.)){_ONE_NOTE})*(?![^ ,;])")
SPELLED_OUT = re.compile(
    r"(?:,| ?:| [-–]) ?(?i:noun|(?:phrasal )?verb|adjective|adverb|plural|idiom)$|(?<=\w)\*+$"
)
PLACEHOLDER = re.compile(r"s[bmt]|s\.o|j|etw|q")
BRACKETS = re.compile(
    r"\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]|\{[^{}]*\}|【[^【】]*】|(?<= )/[^/ ][^/]*/(?!\w)"
)
# "-e", "¨-er" and "=e" after a noun give its plural, and "-a" after an adjective its feminine.
ENDING = re.compile(r'(?:[-–—~=¨"⸚\u0308]|[äöüÄÖÜ]-)[-–¨"\u0308 ]*(\w*)[-/\w]*')


_PLURALS = ("de", "lb", "nl", "la", "sv", "da", "nb", "nn", "grc")
"""Here such an ending is a note on how the word declines."""


def without_brackets(text: str, language: str) -> Iterator[str]:
    """The text without what is in brackets, and then with any letters that they add: "ami(e)"."""

    def rewritten(add: bool) -> str:
        def inside(found: re.Match[str]) -> str:
            before, content = re.search(r"\w*$", text[: found.start()]), found[0][1:-1]
            stem, goes_on = before[0] if before else "", text[found.end() :][:1].isalnum()
            if stem and (len(stem) == 1 or (goes_on and not content.islower())) and stem.isascii():
                return found[0]  # f(x), Ca(OH)2
            if language in ("ja", "zh"):  # its reading
                return f" / {content}" if add and content.isalpha() else ""
            if not (stem or goes_on):
                return (
                    f"/{content}"
                    if add and language not in _PLURALS and re.fullmatch(r"-\w+", content)
                    else ""
                )
            if not (add and content.strip("-").isalpha() and content.islower()):
                return ""
            if goes_on or language in ("en", "de"):
                return "" if language == "en" and NOTES.fullmatch(content) else content.strip("-")
            return "" if NOTES.fullmatch(content) else f"/-{content.strip('-')}"

        return tidy(re.sub(r" +(?=[,;]|/-)", "", BRACKETS.sub(inside, text)))

    bare = rewritten(add=False)
    yield from dict.fromkeys((bare, rewritten(add=True)) if bare else (text,))


def comma_parts(text: str, language: str) -> list[str]:
    """Drop the grammar notes. Commas part a word's forms, but a saying keeps its own."""
    text = SPELLED_OUT.sub("", text) or text
    first, *rest = (
        part.strip()
        for part in re.split(
            r",(?!\d)| [-–] (?=\w+ [-–] \w+$)|(?<=\w) [-–] (?=\w+$)| (?=[-–¨~]+[^\W\d]{1,4}$)", text
        )
    )
    first, kept, endings = _without_notes(first), [], []
    for whole in rest:
        part = _without_notes(whole) if NOTES.sub("", whole).strip() else ""
        if not part:
            continue
        if ending := ENDING.fullmatch(part):
            endings += [ending[1]] if ending[1] and language not in _PLURALS else []
        elif lower(part, language) in little_words(language) and not without_article(first, language).article:
            first = f"{part} {first}"  # "Hund, der"
        elif language not in _PLURALS and related(with_ending(first, part, language), first, language):
            endings.append(part)  # "sportif, ive"
        else:
            kept.append(part)
    if kept and not _lists_forms(first, kept, language):
        head = without_article(first, language)
        # Whatever follows a lone noun tells how it declines: "die Frau, en", "die Milch, nur Sg."
        is_noun = (
            language in _PLURALS and head.article and " " not in head.word and not is_title(head, language)
        )
        return [first if is_noun else ", ".join([first, *kept])]
    return [first, *kept, *(f"{first}/-{ending}" for ending in endings)]


def _without_notes(text: str) -> str:
    def dropped(note: re.Match[str]) -> str:
        at_end = note.start() and not NOTES.sub("", text[note.end() :]).strip()
        at_start = not note.start() and note[0].endswith(".")
        return "" if at_end or at_start or PLACEHOLDER.match(note[0]) else note[0]

    left = tidy(NOTES.sub(dropped, text))
    return text if not left or left == text else left.removesuffix(":")


def _lists_forms(first: str, others: list[str], language: str) -> bool:
    """Whether these are "go, went, gone" or "el coche, el carro", and not "no, gracias"."""
    head, *rest = (without_article(part, language) for part in (first, *others))
    if len(head.word.split()) > 1:
        return False
    if all((language == "la" or (head.article and form.article)) and " " not in form.word for form in rest):
        return True
    start = unaccented(lower(head.word, language))[:3]
    last_words = [lower(form.word.split()[-1], language) for form in rest if len(form.word.split()) <= 2]
    return len(last_words) == len(rest) and any(
        unaccented(word).startswith(start) != (word == lower(head.word, language) and len(rest) == 1)
        or related(head.word, word, language) == "inflection"
        for word in last_words
    )
