"""Getting the text of a word list, and saying what a file is when it is something else."""

import difflib
import locale
import os
import re
from pathlib import Path
from typing import Any

from ...core.formats import BOOK, format_of
from .tables import MAX_BYTES, Doubt, Refusal, quote

COPY_THE_WORDS = "Open it, copy the words and paste them instead."
TYPE_THE_WORDS = "Type or paste the words instead."

_FILE_NAME = re.compile(
    r"(?i)\.(csv|tsv|tab|txt|text|md|xls[xmb]?|od[st]|numbers|pages|docx?|pptx?|rtf|pdf|json|html?|apkg|zip"
    r"|png|jpe?g|gif|heic)$|^(~|\.{0,2})/\S|^[a-z]:[\\/]|^\\\\\w|^file:/|^[\w/\\-]{2,}\.[a-z]{2,4}$"
)
_SIGNATURES = (
    (rb"\s*%PDF-", "a PDF", COPY_THE_WORDS),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0{4}", "a picture", TYPE_THE_WORDS),
    (rb"\0...ftyp(hei|mif|avif)", "a picture", TYPE_THE_WORDS),
    (rb"\0...ftyp|ID3[\2-\4]|OggS\0|RIFF....(WAVE|AVI )", "a sound or video file", TYPE_THE_WORDS),
    (rb"\{\\rtf", "a rich text (.rtf) document", COPY_THE_WORDS),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ", "a compressed archive", "Unpack it and use the list inside."),
    (rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html[^>]*>\s*<|\?xml|svg )", "a web page or XML", COPY_THE_WORDS),
    (rb"\s*https?://\S+\s*$", "a link", COPY_THE_WORDS),
    (rb"\s*\S{0,3}([A-Za-z]:\\|\\\\\w)[^\n]*\s*$", "the path of a file", "Upload the file itself."),
    (rb'(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[\[{"])', "JSON, such as a notebook", TYPE_THE_WORDS),
)
_OURS = {
    BOOK: ("a class book or another database", "Use the book's revision list, or its export."),
    "game": ("a saved game", "Open it as a save, on the form or with cw.load."),
    **dict.fromkeys(("room", "room file"), ("a saved room", "Give its results instead.")),
    "lesson": ("a saved lesson", "Open it as a lesson."),
}
_ARCHIVES = (
    ("word/", "a Word document", COPY_THE_WORDS),
    ("ppt/", "a PowerPoint presentation", COPY_THE_WORDS),
    ("content.xml", "an OpenDocument text or presentation", COPY_THE_WORDS),
    ("Index/", "a Numbers or Pages file", "Export it as .xlsx or .csv, or paste the words."),
    ("collection.anki", "an Anki deck", "In Anki, export it as Notes in Plain Text."),
)
# What editors and spreadsheets save in. Left to choose among all, chardet may fit a rare one to a short list.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("mac_roman", "mac_cyrillic", "cp850", "cp866", "iso8859_2", "koi8_r"),
    *("cp932", "euc_jp", "gb18030", "big5", "cp949"),
)


def not_a_word_list(kind: str, advice: str) -> Refusal:
    return Refusal(f"This is {kind}, not a word list that can be read. {advice}")


def refuse_other_formats(data: bytes) -> None:
    if ours := _OURS.get(format_of(data)):
        raise not_a_word_list(*ours)
    for signature, kind, advice in _SIGNATURES:
        if re.match(signature, data[:1024], re.DOTALL):
            raise not_a_word_list(kind, advice)


def refuse_other_archives(parts: dict[str, bytes]) -> None:
    if b"spreadsheet" not in parts.get("mimetype", b"") and not any(name[:3] == "xl/" for name in parts):
        kinds = (said for start, *said in _ARCHIVES if any(name.startswith(start) for name in parts))
        raise not_a_word_list(*next(kinds, ["a zip archive", "Unpack it and use the list inside."]))


def content_of(source: Any) -> object:
    """What a path, an open file or a data frame holds. Anything else is its own content."""
    if isinstance(source, str) and len(source) < 1000 and not re.search("[\t\n]", source):
        name = source.strip(" \"'“”‘’\u202a\u202c")  # Windows copies a path with quotes around it
        if os.path.isfile(name) or _FILE_NAME.search(name):
            source = Path(name)
    if isinstance(source, os.PathLike):
        return _read_file(source)
    if hasattr(source, "read"):
        return _read_open_file(source)
    # Iterating a data frame gives only its header.
    return source.to_csv(index=False) if hasattr(source, "columns") and hasattr(source, "to_csv") else source


def _read_file(name: os.PathLike[str]) -> bytes:
    path = Path(os.path.expanduser(name))
    if os.path.isdir(path):
        raise ValueError(f"{quote(str(path))} is a folder. Name the word list inside it.")
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        nearest = difflib.get_close_matches(path.name, [one.name for one in path.parent.glob("*")], n=1)
        advice = (
            f"Did you mean “{nearest[0]}”?" if nearest else "Check the name, or put it beside the notebook."
        )
        raise ValueError(f"There is no file called “{path}”. {advice}") from None
    except OSError as error:
        raise ValueError(
            f"“{path}” cannot be opened ({error.strerror}). Close it in other programs, or use a copy."
        ) from error


def _read_open_file(file: Any) -> Any:
    try:
        # open() falls back on the system's encoding, which is often wrong, so the bytes are safer.
        untouched = hasattr(file, "buffer") and file.seekable() and file.buffer.tell() == 0
        if untouched and file.encoding.lower() in ("utf-8", locale.getencoding().lower()):
            file = file.buffer
        return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise ValueError(f"The open file cannot be read ({error}). Give its path instead.") from error


def decode(data: bytes, notes: list[str]) -> str:
    """The text. If its encoding had to be guessed, a note gives a word to check it by."""
    import chardet

    refuse_other_formats(data)
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise not_a_word_list("a file that holds no text", TYPE_THE_WORDS)
    text = data.decode(encoding, errors="replace")
    if not encoding.lower().startswith(("ascii", "utf")):
        example = next((word[0] for word in re.finditer(r"[^\s,;]+", text) if not word[0].isascii()), "")
        advice = f"If {quote(example)} looks wrong, save the file as CSV UTF-8."
        notes.append(Doubt(f"The file does not name its encoding, so it was read as {encoding}. {advice}"))
    return text
