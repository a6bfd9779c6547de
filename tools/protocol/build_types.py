"""Write js/protocol/*.ts from crosswidgets/protocol and the games' own annotations.

python -m tools.protocol.build_types [--check]
"""

import enum
import inspect
import json
import sys
import types
import typing
from collections import abc
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

import msgspec

from crosswidgets import _registry
from crosswidgets.classbook.homework import COLUMNS
from crosswidgets.core.frozen import TUPLES
from crosswidgets.core.moves import CHANCE, HOST
from crosswidgets.protocol import asked, shown
from crosswidgets.words.export import FORMULA
from crosswidgets.words.letters import LETTER, TYPESET

FOLDER = Path(__file__).parents[2] / "js/protocol"
SIMPLE = {str: "string", bytes: "string", int: "number", float: "number", bool: "boolean", Any: "unknown"}


class Module:
    """One TypeScript file, which gains an interface for each record that is mentioned."""

    def __init__(self) -> None:
        self._interfaces: dict[type, str] = {}

    def text(self, *lines: str) -> str:
        """The whole file."""
        parts = ["// Generated: python -m tools.protocol.build_types", *lines, *self._interfaces.values()]
        return "\n\n".join(parts) + "\n"

    def type(self, kind: Any) -> str:
        """An annotation as TypeScript, for the JSON that `plain` makes of it."""
        origin, parts = get_origin(kind) or kind, get_args(kind)
        if kind in (None, types.NoneType):
            return "null"
        if origin is typing.Literal or isinstance(kind, enum.EnumMeta):
            return " | ".join(json.dumps(value) for value in parts or [member.value for member in kind])
        if origin in (typing.Union, types.UnionType):
            return " | ".join(dict.fromkeys(map(self.type, parts)))
        if origin in SIMPLE:
            return SIMPLE[origin]
        if origin is tuple and parts[-1] is not Ellipsis:
            return f"[{', '.join(map(self.type, parts))}]"
        if origin in (list, tuple, frozenset, abc.Sequence):
            return f"Array<{self.type(parts[0])}>"
        if origin in (dict, abc.Mapping):
            return f"Record<string, {self.type(parts[1])}>"
        if not get_type_hints(kind):
            return self.type(kind.__orig_bases__[0])  # Such as Seats, which is a tuple of strings.
        if kind not in self._interfaces:
            self._interfaces[kind] = ""
            self._interfaces[kind] = f"export interface {kind.__name__} {self.fields(kind)}"
        return str(kind.__name__)

    def fields(self, record: Any, indent: str = "") -> str:
        """A TypedDict, NamedTuple, dataclass or Struct as an object's type."""
        hints, optional = get_type_hints(record), getattr(record, "__optional_keys__", ())
        if issubclass(record, msgspec.Struct) and not issubclass(record, TUPLES):
            optional = {field.name for field in msgspec.structs.fields(record) if not field.required}
        names = getattr(record, "__struct_fields__", hints)
        rows = [f"\n{indent}  {name}{'?' * (name in optional)}: {self.type(hints[name])};" for name in names]
        return f"{{{''.join(rows)}\n{indent}}}" if rows else "Record<never, never>"


def _protocol() -> str:
    module = Module()
    for _, kind in inspect.getmembers(shown, typing.is_typeddict):
        module.type(kind)
    kinds: list[Any] = [
        kind for _, kind in inspect.getmembers(asked, inspect.isclass) if asked.Message in kind.__mro__[1:]
    ]
    tags = {kind.__struct_config__.tag: kind for kind in kinds}
    requests = "".join(f"\n  {tag}: {module.fields(kind, '  ')};" for tag, kind in tags.items())
    replies = "".join(f"\n  {tag}: {module.type(kind.reply)};" for tag, kind in tags.items())
    typeset = {chr(sign): plain for sign, plain in TYPESET.items()}
    constants = {"HOST": HOST, "CHANCE": CHANCE, "FORMULA": FORMULA.pattern, "TYPESET": typeset}
    constants["LETTER"] = LETTER
    return module.text(
        f"export const HANDED_IN = {json.dumps(COLUMNS)} as const;",
        "\n".join(f"export const {name} = {json.dumps(value)};" for name, value in constants.items()),
        f"export interface Requests {{{requests}\n}}",
        f"export interface Replies {{{replies}\n}}",
    )


def _game(name: str) -> str:
    """Every TypedDict in a game's folder, such as its view."""
    module, package = Module(), _registry.game(name).__module__
    for _, file in inspect.getmembers(sys.modules[package], inspect.ismodule):
        for _, kind in inspect.getmembers(file, typing.is_typeddict):
            module.type(kind)
    return module.text()


def main(arguments: list[str]) -> int:
    """Write the files, or with --check fail if any of them would change."""
    files = {"index": _protocol(), **{name: _game(name) for name in _registry.GAMES}}
    stale = 0
    for name, text in files.items():
        path = FOLDER / f"{name}.ts"
        if "--check" not in arguments:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            stale = 1
            print(f"js/protocol/{path.name} is out of date. Run: python -m tools.protocol.build_types")
    return stale


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
