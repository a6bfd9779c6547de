"""Getting the bytes of a word list, and saying what a file is when it is something else."""

import difflib
import os
import re
from pathlib import Path

from crosswidgets.words.tables import MAX_BYTES, Refusal, check_size, quote

COPY_THE_WORDS = "Open it, copy the words and paste them instead."
SAVE_AS = "Open it and save it as .xlsx or .csv."
TYPE_THE_WORDS = "Type or paste the words instead."

_FILE_NAME = re.compile(
    r"(?i)\.(csv|tsv|tab|txt|text|md|xls[xmb]?|od[st]|numbers|pages|docx?|pptx?|rtf|pdf|json|html?|apkg|zip"
    r"|png|jpe?g|gif|heic)$|^(~|\.{0,2})/\S|^[a-z]:[\\/]|^[\w/\\-]{2,}\.[a-z]{2,4}$"
)
_SIGNATURES = (
    (rb"\s*%PDF-", "a PDF", COPY_THE_WORDS),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0{4}", "a picture", TYPE_THE_WORDS),
    (rb"\0...ftyp(hei|mif|avif)", "a picture", TYPE_THE_WORDS),
    (rb"\0...ftyp|ID3[\2-\4]|OggS\0|RIFF....(WAVE|AVI )", "a sound or video file", TYPE_THE_WORDS),
    (
        rb"\xd0\xcf\x11\xe0",
        "an old Office file (.xls or .doc) or one with a password",
        "Save it as .xlsx or .csv with no password, or paste the words.",
    ),
    (rb"\{\\rtf", "a rich text (.rtf) document", COPY_THE_WORDS),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ", "a compressed archive", "Unpack it and use the list inside."),
    (rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html[^>]*>\s*<|\?xml|svg )", "a web page or XML", COPY_THE_WORDS),
    (rb'(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[\[{"])', "JSON (a notebook or a saved game?)", TYPE_THE_WORDS),
)


def not_a_word_list(kind: str, advice: str) -> Refusal:
    return Refusal(f"This is {kind}, not a word list that can be read. {advice}")


def refuse_other_formats(data: bytes) -> None:
    for signature, kind, advice in _SIGNATURES:
        if re.match(signature, data[:1024], re.DOTALL):
            raise not_a_word_list(kind, advice)


def names_a_file(text: str) -> bool:
    """Whether a string is meant as a path, even if nothing is there."""
    if "\n" in text or "\t" in text or len(text) > 1000:
        return False
    return os.path.isfile(text) or bool(_FILE_NAME.search(text.strip()))


def read_file(name: str | os.PathLike[str]) -> bytes:
    path = Path(os.path.expanduser(name))
    if os.path.isdir(path):
        raise ValueError(f"{quote(str(path))} is a folder. Name the word list inside it.")
    try:
        check_size(path.stat().st_size, quote(path.name))
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise ValueError(f"There is no file called “{path}”. {_where_to_look(path)}") from None
    except OSError as error:
        raise ValueError(
            f"“{path}” cannot be opened ({error.strerror}). Close it in other programs, or use a copy."
        ) from error


def _where_to_look(path: Path) -> str:
    try:
        nearest = difflib.get_close_matches(path.name, os.listdir(path.parent), n=1)
    except OSError:
        nearest = []
    return f"Did you mean “{nearest[0]}”?" if nearest else "Check the name, or put it beside the notebook."
