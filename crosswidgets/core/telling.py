"""What each viewer knows of a game, and is told of its moves."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from .moments import Moment
from .moves import Line, Move, Rule
from .naming import marking, named
from .narration import ending, said_by
from .rules import ENDED, Rules, defines, fields_of
from .states import copied
from .stepping import Stepper
from .views import Event, Record, View, as_dict


class Told(NamedTuple):
    """A sentence as one viewer hears it. If it is their secret, the room is told `aloud` instead."""

    text: str
    rule: Rule | None
    aloud: str | None = None


class Teller(Stepper):
    """The part of an `Engine` that gives views and narration."""

    def view(self, moment: Moment, seat: str | None) -> View:
        """What a seat knows; `None` is the public."""
        known = self.rules.view(moment.state, seat)
        return View(known if type(known) is dict else as_dict(known), (Teller._shared, self, moment, seat))

    def own_view(self, moment: Moment, seat: str | None) -> View:
        """A view for a user's code, which can be changed without changing the game."""
        state = moment.state
        known = self.rules.view(state, seat)
        if type(known) is not dict:
            known = as_dict(known)
        if self._guards:  # The package's own games are tested to share nothing in a view that can change.
            known, moment.spare = copied(known, self._fixed), state
        return View(known, (Teller._own_shared, self, moment, seat))

    def _own_shared(self, moment: Moment, seat: str | None, name: str) -> Any:
        value, fixed = self._shared(moment, seat, name), self._fixed
        if name in ("seat", "players", "waiting"):
            return value
        if name == "history":
            return tuple(event._replace(args=Record(copied(dict(event.args), fixed))) for event in value)
        return Record(copied(dict(value), fixed)) if isinstance(value, Record) else copied(value)

    def _shared(self, moment: Moment, seat: str | None, name: str) -> Any:
        """One of the entries that every view has, worked out only when it is read."""
        match name:
            case "seat":
                return seat
            case "players":
                return self.players
            case "waiting":
                return tuple(moment.waiting)
            case "options":  # For pictures and bots. A screen gets only the public ones.
                known = (n for n, field in fields_of(self.rules).items() if field.option.public is not False)
                return Record({option: getattr(self.rules, option) for option in known})
            case "history":
                seen = self.witnessed(moment, seat)
                return tuple(
                    Event(m.seat, m.name, Record(m.args if known else ()), text) for m, known, text in seen
                )
            case "revealed":
                return moment.outcome and Record(self.rules.secrets(moment.state))
        return moment.outcome

    def narration(
        self,
        moment: Moment,
        viewer: str | None,
        everything: bool = False,
        names: Mapping[str, str] | None = None,
    ) -> list[Told]:
        """What one viewer is told about the move that led to a moment, with the seats' `names` or ids."""
        if moment.lines is None:
            with marking():
                moment.lines = self._narrate(moment)
        told = []
        for line in moment.lines:
            aloud = named(line.text, names)
            if line.secret and (everything or viewer in line.to):
                told.append(Told(named(line.secret, names), line.rule, aloud))
            elif aloud:
                told.append(Told(aloud, line.rule))
        return told

    def witnessed(
        self, moment: Moment, viewer: str | None, everything: bool = False
    ) -> Iterator[tuple[Moment, bool, str]]:
        """Each move up to a moment that a viewer knows of: whether they know its arguments, and its story."""
        for past in moment.path()[1:]:
            known = everything or self.moves[past.name].public or past.seat == viewer
            text = " ".join(line.text for line in self.narration(past, viewer))
            if known or text:  # A move that is narrated only to others, such as their chat, leaves no trace.
                yield past, known, text

    def revealed(self, moment: Moment) -> list[str]:
        """The secrets that the move which led to a moment made public."""
        by_lines = [line.reveals for line in self._narrate(moment)]
        return [what for what in (self.moves[moment.name].marks.get("reveals"), *by_lines) if what]

    def _narrate(self, moment: Moment) -> tuple[Line, ...]:
        if moment.before is None:
            return ()
        if moment.name == "end":
            return (Line("The host ends the game.", ENDED),)
        story = (moment.before.state, moment.seat, Move(moment.name, moment.args), moment.state)
        told, said = self.rules.narrate(*story), self._said(moment.before, moment)
        # A move that a house rule adds is unknown to the game's own narration.
        lines = tuple([Line(told)] if isinstance(told, str) else told or ()) or tuple(
            Rules.narrate(self.rules, *story)
        )
        lines = tuple(Line(line) if isinstance(line, str) else line for line in lines)
        if defines(self.rules, "narrate"):
            lines = (*lines, *said)
        else:
            aloud = [line._replace(rule=lines[0].rule) for line in said if line.text]
            lines = (*(aloud or lines), *(line for line in said if not line.text))
            lines += (Line(ending(moment.outcome, self.ids)),) if moment.outcome else ()
        return (*lines, Line("The referee was overruled.")) if moment.overruled else lines

    def _said(self, before: Moment, made: Moment) -> list[Line]:
        """What a move says with `say`. It is made again to hear that, so that play pays nothing for it."""
        if not self._guards:
            return []

        def again() -> None:
            self.moves[made.name].method(self.rules, before.state, made.seat, **copied(dict(made.args)))

        return said_by(again)
