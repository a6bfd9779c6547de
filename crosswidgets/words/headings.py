"""Telling headers and titles from words."""

import re
import unicodedata
from collections.abc import Sequence

from crosswidgets.words.tables import Row

_HEADINGS = {
    "word": """word, term, vocabulary, vocab, keyword, headword, phrase, expression, lemma, spelling,
        wordlist, mot, terme, vocabulaire, palabra, termino, vocabulario, wort, worter, begriff, vokabel,
        vokabeln, parola, parole, termine, palavra, termo, woord, woorden, begrip, ord, sana, slowo, slowko,
        słowo, słówko, slovo, kelime, szo, слово, слова, термин, λέξη, 単語, 词语, 单词, 生词, 單字, 詞語,
        단어, كلمة, الكلمة, מילה""",
    "definition": """definition, def, defn, meaning, translation, explanation, description, gloss, sens,
        signification, traduction, definicion, definiciones, significado, traduccion, bedeutung, erklarung,
        ubersetzung, definizione, significato, traduzione, definicao, traducao, betekenis, definitie,
        vertaling, betydelse, betydning, merkitys, definicja, znaczenie, vyznam, anlam, jelentes, значение,
        определение, перевод, значення, переклад, ορισμός, σημασία, 意味, 定義, 意思, 释义, 解释, 定义, 뜻,
        의미, معنى, المعنى, تعريف, הגדרה""",
    # These head columns too, but are likelier than the others to be a word in the list.
    "front": "front, question, concept, item, entry, name",
    "back": "back, clue, hint",
    "answer": "answer, solution",
    "language": """english, french, spanish, german, italian, portuguese, dutch, latin, russian, chinese,
        japanese, korean, arabic, polish, greek, anglais, francais, ingles, espanol, englisch, deutsch""",
    "other": """no, nr, num, number, id, index, partofspeech, pos, type, class, wordclass, wordtype, wortart,
        example, examplesentence, sentence, note, tag, unit, week, lesson, chapter, level, topic, category,
        page, date, pronunciation, ipa, gender, synonym, antonym, difficulty, count, frequency""",
}
_TITLE = re.compile(
    r"(?i)(.*\b)?(week|unit|lesson|chapter|year|grade|list|semaine|unité|leçon|semana|unidad|woche|lektion)"
    r" ?#?\d|(.*\s)(vocabulary|vocab|words|word list)$|(word|vocabulary|spelling) list\b|#+ |.*:$"
)


def _key(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text).casefold()))


_KINDS = {_key(name): kind for kind, names in _HEADINGS.items() for name in names.split(",")}


def kind_of(cell: str) -> str | None:
    """What a column with this heading would hold, or None if it is no heading.

    >>> kind_of("Key Words"), kind_of("Définition (simple)"), kind_of("Word class"), kind_of("cat")
    ('word', 'definition', 'other', None)
    """
    if cell in ("#", "№"):
        return "other"
    if len(cell) > 40:
        return None
    keys = [_key(part) for part in re.split(r"[\s_/]+", re.sub(r"\(.*", "", cell).strip())]
    whole = "".join(keys)
    kind = _KINDS.get(whole) or _KINDS.get(whole.removesuffix("s"))
    if kind is None and len(keys) in (2, 3) and keys[0] not in ("a", "an", "the"):
        last = _KINDS.get(keys[-1].removesuffix("s"))  # as in "Target word" or "Simple definition"
        return last if last in ("word", "definition") else None
    return kind


def is_plain_header(cells: Sequence[str]) -> bool:
    """Whether the cells name both a word column and a definition column."""
    return {"word", "definition"} <= set(map(kind_of, cells))


def find_header(rows: Sequence[Row]) -> int | None:
    """The position of the header among the rows."""
    top = rows[:30]
    wide = [position for position, row in enumerate(top) if len(row.filled) > 1]
    for position in wide[:6]:
        if is_plain_header(top[position].cells):
            return position
    if len(wide) * 2 < len(top):
        named = [n for n, row in enumerate(top[:4]) if "word" in map(kind_of, row.cells)]
        return next((n for n in named if _heads_one_column(top, n)), None)
    for position in wide:
        if _mostly_headings(top[position].filled):
            return position
        if not looks_like_title(top[position].filled[0]):
            break
    return None


def looks_like_title(text: str) -> bool:
    return len(text) < 200 and bool(_TITLE.match(text))


def _heads_one_column(rows: Sequence[Row], position: int) -> bool:
    cells = rows[position].filled
    titles_above = all(looks_like_title(row.filled[0]) for row in rows[:position])
    return titles_above and all(len(cell.split()) <= 2 for cell in cells) and not looks_like_title(cells[0])


def _mostly_headings(cells: list[str]) -> bool:
    kinds = [kind for kind in map(kind_of, cells) if kind]
    if len(kinds) >= 2:
        return len(kinds) * 2 >= len(cells)
    return kinds in (["word"], ["definition"]) and all(len(cell.split()) <= 2 for cell in cells)
