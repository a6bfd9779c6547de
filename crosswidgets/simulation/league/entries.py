"""A tournament's entries: what the organiser gives, and the bot that each becomes where it plays."""

import contextlib
import inspect
import itertools
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from ...core.bots import Bot, bot_name, find_bot, random_bot
from ...core.players import name_key
from ...core.rules import Rules, bots_of
from ...words.lists.sources import decode

LARGEST = 5_000_000
FILE = re.compile(r"(.*\.py)(?::(\w+))?", re.IGNORECASE)
SIGNATURE = "def bot(view, prompts, rng):"
_modules = itertools.count()


class Unfit(Exception):
    """Why an entry cannot play at all, in words for its author."""


class Entry(NamedTuple):
    """An entry in a form that can be sent anywhere. Nothing of a student's has been run yet."""

    name: str
    known_as: str = ""
    """The name of one of the game's own bots."""
    packed: bytes = b""
    """A function."""
    path: str = ""
    source: str = ""
    function: str = ""
    """The one to use in the file, if the organiser named it."""
    trouble: str = ""


def read_entries(rules: Rules, entries: object) -> list[Entry]:
    """Check an `entries` argument: a dict by name, a list, or a folder of .py files."""
    if isinstance(entries, str | os.PathLike):
        folder = Path(entries).expanduser()
        if not folder.is_dir():
            raise ValueError(
                f'There is no folder {str(entries)!r}. Give one, or a dict: {{"Ben": "ben.py"}}.'
            )
        entries = filter(_is_entry, _handed_in(folder))
    if not isinstance(entries, Iterable):
        raise ValueError(
            'Give the entries by name, as in {"Ada": her_bot, "Ben": "ben.py", "base": "random"}.'
        )
    pairs = list(entries.items()) if isinstance(entries, Mapping) else _named(list(entries))
    if len(pairs) < 2:
        raise ValueError(f'A tournament needs two entries or more, not {len(pairs)}. "random" can be one.')
    seen = set()
    for name, _ in pairs:
        if not (key := name_key(str(name))):
            raise ValueError("Give every entry a name.")
        if key in seen:
            raise ValueError(f"Two entries are called {name}. Give a dict, with a name of its own for each.")
        seen.add(key)
    return [_entry(rules, str(name), bot) for name, bot in pairs]


def left_out(entries: object) -> list[str]:
    """What a folder holds besides its entries. Any of it may be a student's work under the wrong name."""
    paths = _handed_in(Path(entries).expanduser()) if isinstance(entries, str | os.PathLike) else []
    return [path.name + "/" * path.is_dir() for path in paths if not _is_entry(path)]


def _handed_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "_")))


def _is_entry(path: Path) -> bool:
    return path.suffix.lower() == ".py" and path.is_file()


def _file_in(bot: object) -> tuple[Path, str] | None:
    """The file that an entry names, and any function after a colon."""
    if isinstance(bot, str | os.PathLike) and (found := FILE.fullmatch(os.fspath(bot).strip())):
        return Path(found[1]).expanduser().absolute(), found[2] or ""
    return (Path(bot).expanduser().absolute(), "") if isinstance(bot, os.PathLike) else None


def _named(bots: list[object]) -> list[tuple[object, object]]:
    """A file is called after itself, or after its folder if everyone's has the same name."""
    files = [_file_in(bot) for bot in bots]
    names = [
        file[1] or file[0].stem if file else bot_name(bot) for file, bot in zip(files, bots, strict=True)
    ]
    return [
        (file[0].parent.name if file and names.count(name) > 1 else name, bot)
        for name, file, bot in zip(names, files, bots, strict=True)
    ]


def _entry(rules: Rules, name: str, bot: object) -> Entry:
    from ..packing import pack

    if callable(bot):
        try:
            return Entry(name, packed=pack(bot))
        except Exception as error:
            return Entry(name, trouble=f"It cannot be sent to the process that plays it: {error}.")
    if not (file := _file_in(bot)):
        try:
            find_bot(_known(rules), bot)
        except ValueError as error:
            raise ValueError(f"{name}'s entry: {error} So does a file whose name ends in .py.") from None
        return Entry(name, known_as=str(bot))
    path, function = file
    try:
        with path.open("rb") as opened:
            data = opened.read(LARGEST + 1)
    except OSError as error:
        raise ValueError(f"{name}'s entry {path} cannot be opened: {error.strerror}.") from None
    if len(data) > LARGEST:
        return Entry(name, trouble=f"{path.name} is larger than {LARGEST // 1_000_000} MB.")
    try:
        source = decode(data, []) if data else ""
    except ValueError:
        return Entry(name, trouble=f"{path.name} is not a text file. Save it as plain Python.")
    return Entry(name, path=str(path), source=re.sub("\r\n?", "\n", source), function=function)


def _known(rules: Rules) -> dict[str, Bot]:
    return {"random": random_bot, **bots_of(rules)}


def load(entry: Entry, rules: Rules) -> Bot:
    """An entry's bot. This runs its author's code."""
    from ..packing import remember_source, unpack

    if entry.trouble:
        raise Unfit(entry.trouble)
    if entry.known_as:
        return find_bot(_known(rules), entry.known_as)
    if entry.packed:
        bot: Bot = unpack(entry.packed)
        return bot
    # A name of its own, so that two files called bot.py stay apart, and neither is "__main__".
    module = ModuleType(f"entry_{next(_modules)}")
    module.__file__ = entry.path
    sys.modules[module.__name__] = module
    remember_source(entry.path, [f"{line}\n" for line in entry.source.split("\n")])
    with _beside(Path(entry.path).parent):
        exec(compile(entry.source, entry.path, "exec", dont_inherit=True), vars(module))
    return _bot_in(module, entry)


@contextlib.contextmanager
def _beside(folder: Path) -> Iterator[None]:
    """Let a file import its neighbours, and then forget them: the next student has a helpers.py too."""
    before, private = set(sys.modules), str(folder) not in sys.path
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        with contextlib.suppress(ValueError):
            sys.path.remove(str(folder))
        for name in sys.modules.keys() - before if private else ():
            top = name.partition(".")[0]
            if top not in before and ((folder / top).is_dir() or (folder / f"{top}.py").exists()):
                del sys.modules[name]


def _bot_in(module: ModuleType, entry: Entry) -> Bot:
    """The function called `bot`, or else the only one that can be it."""
    wanted, file = entry.function or "bot", Path(entry.path).name
    if callable(bot := getattr(module, wanted, None)):
        found: Bot = bot
        return found
    if entry.function:
        raise Unfit(f"{file} has no function called {wanted}.")
    own = [it for it in vars(module).values() if inspect.isfunction(it) and it.__module__ == module.__name__]
    arguments = {it: list(inspect.signature(it).parameters) for it in own}
    fit = [it for it in arguments if arguments[it][:3] == ["view", "prompts", "rng"]]
    fit = fit or [it for it in arguments if len(arguments[it]) == 3 and len(own) == 1]
    # A bot that falls back on a simpler one is the one that is meant.
    fit = [it for it in fit if not any(it.__name__ in by.__code__.co_names for by in fit if by is not it)]
    if len(fit) == 1:
        return fit[0]
    if fit:
        raise Unfit(f"{file} has several bots: {', '.join(it.__name__ for it in fit)}. Call one of them bot.")
    raise Unfit(f"{file} has no bot. It needs a function that begins: {SIGNATURE}")
