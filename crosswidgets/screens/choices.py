"""What the form has chosen for the rules: options, word lists, and a class's missed words."""

import contextlib
from collections.abc import Mapping
from functools import partial
from typing import Any

from ..classbook.store import Store
from ..core.options import Field, WrongOption, stored, without_paths
from ..core.rules import Rules, fields_of, given_options
from ..core.shapes import plain
from ..protocol import asked, shown
from ..words.entries import Entry
from . import language, messages, misses
from .sheet import what_it_takes
from .wordfield import Reading, preview


class Choices:
    """A value that does not fit is kept, with the reason in `error`, until it is mended."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        """The last rules that were valid."""
        self.values: dict[str, Any] = given_options(rules)
        self.error = ""
        self._usual = {
            name: value
            for name, value in self.values.items()
            if fields_of(rules)[name].option.fallback is not None
            and value == getattr(type(rules), name, None)
        }
        """The options that are still at their defaults, and may give way to a short list."""
        self.store: Store | None = None
        """The book of the class that is to play."""
        self._lists: dict[str, Reading] = {}
        self._misses: misses.How = "none"

    def under(self, rules: Rules) -> "Choices":
        """The choices for edited rules, with the same word lists and class."""
        other = Choices(rules)
        other._lists, other.store = self._lists, self.store
        return other

    def fields(self) -> list[shown.Field]:
        """The options as the form shows them."""
        return [self._field(one) for one in language.in_order(self.rules) if self._is_shown(one)]

    def public(self) -> shown.Args:
        """The options that a board may know."""
        fields = language.in_order(self.rules)
        return {one.name: plain(self.values[one.name]) for one in fields if one.option.public}

    def _is_shown(self, one: Field) -> bool:
        replaced = self._misses == "alone" and one.name in (misses.word_option(self.rules), "language")
        idle = any(self.values.get(name) != value for name, value in (one.option.when or {}).items())
        idle &= self.values[one.name] == getattr(type(self.rules), one.name, None)
        return one.option.kind != "hidden" and not replaced and not idle

    def _field(self, one: Field) -> shown.Field:
        option, value = one.option, self.values[one.name]
        labels = option.choices or {choice: str(choice) for choice in one.shape.values or ()}
        kind = option.kind or (
            "switch" if isinstance(value, bool) else "choice" if labels else one.shape.kind
        )
        if kind == "language":
            kind, labels = "choice", {**labels, None: language.usual_label(self.rules, self.values)}
        played = partial(language.played, self.rules, self.values, one)
        own = kind == "words" and isinstance(value, tuple)
        return {
            "name": one.name,
            "label": option.label,
            "help": option.help,
            "kind": kind,
            "value": "own" if own else stored(value),
            "choices": [{"value": plain(choice), "label": label} for choice, label in labels.items()],
            "advanced": option.advanced,
            "list": preview(value, self._lists.get(one.name), played) if own else None,
        }

    def group(self) -> shown.Group | None:
        """The class that is to play."""
        if not self.store:
            return None
        return {
            "name": self.store.name,
            "roster": list(self.store.roster),
            "missed": bool(misses.word_option(self.rules)) and bool(misses.missed(self.store, "mixed")),
            "misses": self._misses,
            "revising": [entry.word for entry in misses.missed(self.store, self._misses)],
        }

    def take_up(self, rules: Rules) -> None:
        """Choose as these rules do."""
        if rules != self.rules or self.error:
            self.values, self._lists, self._misses = given_options(rules), {}, "none"
        self.rules, self.error = rules, ""

    def play_with(self, store: Store | None, how: misses.How = "none") -> None:
        """Choose a class, and whether its neediest words are played alone, among those chosen, or not."""
        self.store, self._misses = store, how if store else "none"
        self.set({})

    def settled(self) -> Rules:
        """The rules to play by, or an error if a value does not fit."""
        if self._misses != "none":
            self.set({})  # The class may have missed more since, or learnt them.
        if self.error:
            raise ValueError(self.error)
        return self.rules

    def set(self, values: Mapping[str, Any]) -> None:
        """Change some options."""
        if unknown := values.keys() - self.values.keys():
            raise ValueError(f"There is no option {unknown.pop()!r:.40}. Reload the page.")
        self.values |= language.following(self.rules, self.values, values)
        if misses.word_option(self.rules) in values and misses.REVISE in self.values:
            self.values[misses.REVISE] = 0  # It counted words of the last list.
        fallbacks = {name: fields_of(self.rules)[name].option.fallback for name in self._usual}
        # What she has chosen herself stays. What gave way to a short list is tried again.
        self._usual = {
            name: usual
            for name, usual in self._usual.items()
            if name not in values and self.values[name] in (usual, fallbacks[name])
        }
        self.values |= self._usual
        try:
            self.rules, self.error = self._rules_for(self.values), ""
        except WrongOption as error:
            self.error = what_it_takes(self.rules, error.field)
        except ValueError as error:
            self.error = str(error)
        if self.error and self._usual:
            with contextlib.suppress(ValueError):
                smaller = self.values | {name: fallbacks[name] for name in self._usual}
                self.rules, self.values, self.error = self._rules_for(smaller), smaller, ""
        if self.error and self._misses == "alone":
            self.error += " To add words to the misses, choose “Mix the misses in with my words”."

    def _rules_for(self, values: Mapping[str, Any]) -> Rules:
        return type(self.rules)(**self.revising(values))

    def revising(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """The options, with any misses that are to be played."""
        chosen = without_paths(fields_of(self.rules), values)
        missed = misses.options(self.store, type(self.rules), chosen, self._misses) if self.store else {}
        return {**chosen, **missed}

    def own_words(self, name: str) -> tuple[Entry, ...]:
        """The list that has been typed or uploaded for an option."""
        if not isinstance(words := self.values.get(name), tuple):
            raise ValueError("There is no list yet. Type or upload one first.")
        return words

    def read(self, message: asked.Words, upload: messages.Upload) -> None:
        """Read a word list into its option."""
        name = message.name
        if message.uploaded or message.text is not None:
            reading = Reading.of(upload.take() if message.uploaded else message.text or "")
        elif name in self._lists:
            reading = self._lists[name].chosen(message)
        else:
            raise ValueError("There is no list to read again. Type or upload one first.")
        self.set({name: reading.words.entries})
        self._lists[name] = reading
