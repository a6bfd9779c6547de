"""Turning a file's bytes into text."""

import codecs
import re

from crosswidgets.words.sources import TYPE_THE_WORDS, not_a_word_list
from crosswidgets.words.tables import quote

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")

# A word list is often too short for a statistical detector: one or two accents are all there is.
# So Latin encodings, commonest first, are judged by whether they spell words in some one alphabet.
_LATIN = ("cp1252", "mac_roman", "cp1250", "cp1254", "cp850", "iso8859_2", "cp1257")
_ALPHABETS = (
    *("àâæçèêëîïôœùûü", "áíñóúü", "äöüß", "àáâãçêíóôõú", "àèìòù", "åäæöø", "áðíóúýþæö", "ąćęłńóśźż"),
    *("áčďěíňóřšťúůýžľô", "áíóöőúüű", "čćđšž", "ăâîşţ", "çğıİöşüâ", "ąčęėįšųūž", "āčēģīķļņšūž"),
)
_PUNCTUATION = "‘’“”„«»–—…•°£€¿¡×½²\xa0"
_MISPLACED = re.compile(r"[a-z][À-ÖØ-ÞŒŠŽŸ]|\w[‘“”„«»–—…•£€¿¡½²\xa0][a-z]|\b[À-Þ][À-Þ][a-z]")
_OTHER_SCRIPTS = ("cp1251", "cp1253", "cp1255", "cp1256", "cp874", "koi8_r", "cp866", "mac_cyrillic")
_EAST_ASIAN = ("cp932", "gb18030", "big5", "cp949", "euc_jp")


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed."""
    encoding = _unicode_encoding(data)
    text = data.decode(encoding or "latin-1", errors="replace")
    if len(_CONTROL.findall(text[:10_000].rstrip("\0"))) > len(text[:10_000]) / 100:
        raise not_a_word_list("a file that holds no text", TYPE_THE_WORDS)
    if encoding:
        return text, []
    encoding = _guess(b"\n".join([line for line in data.splitlines() if not line.isascii()][:300])[:30_000])
    text = data.decode(encoding, errors="replace")
    example = next((word for word in re.split(r"[\s,;]+", text) if not word.isascii()), "")
    return text, [
        f"The file does not name its encoding, so it was read as {encoding}. "
        f"If {quote(example)} looks wrong, save the file as CSV UTF-8."
    ]


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16 every space, comma and line end has a zero byte, always on the same side.
    even, odd = data[:4000:2].count(0), data[1:4000:2].count(0)
    if max(even, odd) > 4 * min(even, odd) + len(data[:4000]) / 50:
        return "utf-16-be" if even > odd else "utf-16-le"
    text = data.decode("utf-8", errors="replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", errors="ignore")) - damaged
    return "utf-8" if damaged * 2 <= sound else None


def _guess(sample: bytes) -> str:
    latin = min(_LATIN, key=lambda encoding: _oddities(sample.decode(encoding, errors="replace")))
    high = len(re.findall(rb"[\x80-\xff]", sample))
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample)))
    if in_runs < high * 0.6 and _oddities(sample.decode(latin, errors="replace")) <= high / 3:
        return latin
    from charset_normalizer import from_bytes

    # English definitions beside the words would drown the evidence.
    foreign = b" ".join(re.findall(rb"(?:[\x80-\xff][\x40-\x7e]?)+", sample))
    best = from_bytes(foreign, cp_isolation=[*_OTHER_SCRIPTS, *_EAST_ASIAN]).best()
    return best.encoding if best else latin


def _oddities(text: str) -> int:
    letters = [char for char in text if not char.isascii() and char not in _PUNCTUATION + "éÉ"]
    strangers = min(
        sum(char not in alphabet for char in letters) for alphabet in (a + a.upper() for a in _ALPHABETS)
    )
    return strangers + sum(not char.isalpha() for char in letters) + 2 * len(_MISPLACED.findall(text))
