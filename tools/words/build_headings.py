"""Builds the table of column headings: data/headings.txt, and the names of languages, days and months.

The names are those of Unicode's CLDR, read with Babel. Run `python -m tools.words.build_headings`.
"""

from collections.abc import Iterator
from pathlib import Path

from babel import Locale, localedata

from crosswidgets.words.languages import LANGUAGES
from crosswidgets.words.lists.headings import heading_key
from tools.words.build_lexicon import write

ALSO_TAUGHT = "af am az be bn bs eu gu haw hr kk km kn mi mn mr mt ne no pa sa so sr ta te ur uz yi yo yue zu"
OTHER_NAMES = {
    "zh": "Mandarin 汉语 漢語 普通话",
    "es": "castellano",
    "fa": "Farsi",
    "nl": "Flemish",
    "tl": "Tagalog",
}


def headings() -> Iterator[tuple[str, str]]:
    """Each heading with what it means. Of two that are spelt alike, the first counts."""
    for line in (Path(__file__).parent / "data" / "headings.txt").read_text(encoding="utf-8").splitlines():
        kind, _, names = line.partition(": ")
        yield from ((name, kind) for name in names.split() if not line.startswith("#"))
    codes = [code for code in (*LANGUAGES, *ALSO_TAUGHT.split()) if code != "und"]
    locales = [Locale.parse(code) for code in codes if localedata.exists(code)]
    # What one language calls Danish, a commoner one may call Denmark.
    for locale in locales[:7]:
        yield from ((locale.languages.get(code, ""), f"language {code}") for code in codes)
    yield from ((name, "") for locale in locales[:7] for name in locale.territories.values())
    for locale in locales:
        yield from ((locale.languages.get(code, ""), f"language {code}") for code in codes)
    for code in codes:
        yield from ((name, f"language {code}") for name in (code, *OTHER_NAMES.get(code, "").split()))
    for locale in locales:
        yield from ((name, f"group day{n}") for n, name in locale.days["stand-alone"]["wide"].items())
        yield from ((name, f"group month{n}") for n, name in locale.months["stand-alone"]["wide"].items())
    yield from ((name, f"group day{n}") for n, name in Locale("en").days["format"]["abbreviated"].items())


def main() -> None:
    table: dict[str, str] = {}
    for name, meaning in headings():
        table.setdefault(heading_key(name), meaning)
    write("headings", (f"{key}\t{meaning}" for key, meaning in table.items() if key and meaning))


if __name__ == "__main__":
    main()
