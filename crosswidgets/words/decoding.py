"""Turning a file's bytes into text."""

import re

from crosswidgets.words.sources import TYPE_THE_WORDS, not_a_word_list
from crosswidgets.words.tables import quote

# What editors and spreadsheets save in. Left to choose among all, chardet may fit a rare one to a short list.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("mac_roman", "mac_cyrillic", "cp850", "cp866", "iso8859_2", "koi8_r"),
    *("cp932", "euc_jp", "gb18030", "big5", "cp949"),
)


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed."""
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise not_a_word_list("a file that holds no text", TYPE_THE_WORDS)
    text = data.decode(encoding, errors="replace")
    if encoding.lower().startswith(("ascii", "utf")):
        return text, []
    example = next((word for word in re.split(r"[\s,;]+", text) if not word.isascii()), "")
    return text, [
        f"The file does not name its encoding, so it was read as {encoding}. "
        f"If {quote(example)} looks wrong, save the file as CSV UTF-8."
    ]
