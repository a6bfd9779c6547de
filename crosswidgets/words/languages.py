"""The languages that a list can be in, and the little words that lists put before a word."""

from typing import NamedTuple

from crosswidgets.words.letters import fold

UNKNOWN = "und"
# The code, the name, other names, the articles and the infinitive markers. The most taught come first.
_TABLE = """\
en | English | English | the a an | to
es | Spanish | español castellano | el un; la una; los unos; las unas |
fr | French | français | le un l' du de_l'; la une l' de_la de_l'; les des | se s'
de | German | Deutsch | der ein r; die eine e; das ein s | sich zu
it | Italian | italiano | il lo l' un uno; la l' una un'; i gli; le |
pt | Portuguese | português | o um; a uma; os uns; as umas |
nl | Dutch | Nederlands | de een; het 't een | zich te
la | Latin | Latina | |
ru | Russian | русский | |
ar | Arabic | العربية | |
el | Greek | ελληνικά | ο ένας; η μία μια; το ένα; οι; τα | να
pl | Polish | polski | |
tr | Turkish | Türkçe | |
sv | Swedish | svenska | en; ett | att
sq | Albanian | shqip | një | të
grc | Ancient Greek | | ὁ; ἡ; τό τὸ; οἱ; αἱ; τά τὰ |
hy | Armenian | հայերեն | |
ast | Asturian | asturianu | el l' un; la l' una; los; les |
bg | Bulgarian | български | | да
ca | Catalan | català | el l' un; la l' una; els uns; les unes |
cs | Czech | čeština | |
da | Danish | dansk | en; et | at
eo | Esperanto | | la |
et | Estonian | eesti | |
fi | Finnish | suomi | |
gl | Galician | galego | o un; a unha; os uns; as unhas |
ka | Georgian | ქართული | |
he | Hebrew | עברית | |
hi | Hindi | हिन्दी हिंदी | |
hu | Hungarian | magyar | a az egy |
is | Icelandic | íslenska | | að
id | Indonesian | Indonesia | |
ga | Irish | Gaeilge | an; na |
lv | Latvian | latviešu | |
lt | Lithuanian | lietuvių | |
lb | Luxembourgish | Lëtzebuergesch | de den e en; d' eng e en | sech
mk | Macedonian | македонски | | да
ms | Malay | Melayu | |
ml | Malayalam | മലയാളം | |
gv | Manx | Gaelg | y yn; ny | dy
enm | Middle English | | the þe a an | to
se | Northern Sami | davvisámegiella | |
nb | Norwegian | norsk bokmål no | en ei; et | å
nn | Norwegian Nynorsk | nynorsk | ein; ei; eit | å
fa | Persian | فارسی Farsi | |
ro | Romanian | română | un; o; niște | a
gd | Scottish Gaelic | Gàidhlig | an am a'; na |
hbs | Serbo-Croatian | Croatian Serbian Bosnian hrvatski srpski српски bosanski hr sr bs | |
sk | Slovak | slovenčina | |
sl | Slovene | slovenščina Slovenian | |
sw | Swahili | Kiswahili | |
tl | Tagalog | Filipino | ang |
uk | Ukrainian | українська | |
cy | Welsh | Cymraeg | y yr |
zh | Chinese | 中文 汉语 漢語 Mandarin | |
ja | Japanese | 日本語 | |
ko | Korean | 한국어 | |
th | Thai | ไทย | |
vi | Vietnamese | Tiếng-Việt | |
und | Another language | other | |
"""


class Language(NamedTuple):
    """One line of the table."""

    name: str
    other_names: tuple[str, ...]
    articles: tuple[frozenset[str], ...]
    """Those that can stand before the same noun are together."""
    markers: frozenset[str]
    """What stands before an infinitive."""


def _read() -> dict[str, Language]:
    rows = (map(str.strip, line.split("|")) for line in _TABLE.splitlines())
    return {
        code: Language(
            name,
            tuple(others.split()),
            tuple(
                frozenset(each.replace("_", " ") for each in group.split())
                for group in articles.split(";")
                if group
            ),
            frozenset(markers.split()),
        )
        for code, name, others, articles, markers in rows
    }


LANGUAGES = _read()
_CODES = {
    fold(name).replace("-", " "): code
    for code, language in LANGUAGES.items()
    for name in (code, language.name, *language.other_names)
}


def language_code(name: object) -> str:
    """Check a language that was given by its code or its name.

    >>> language_code("es-MX"), language_code("German"), language_code("français")
    ('es', 'de', 'fr')
    """
    words = fold(name).replace("-", " ").replace("_", " ").split() if isinstance(name, str) else []
    if code := _CODES.get(" ".join(words)) or _CODES.get("".join(words[:1])):
        return code
    raise ValueError(
        f'There is no language called {name!r:.40} here. Give a code or a name, such as "es" or "Spanish", '
        'or "other" for a language that the referee does not know.'
    )


def language_name(code: str) -> str:
    """A language's name in a sentence."""
    return "this language" if code == UNKNOWN else LANGUAGES[code].name


def little_words(language: str) -> frozenset[str]:
    """A language's articles and infinitive markers."""
    return LANGUAGES[language].markers.union(*LANGUAGES[language].articles)
