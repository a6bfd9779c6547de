"""The lesson editor's half of a lesson's screen. Every edit is kept as it is made."""

from typing import Any

from ..core.moves import Args
from ..core.shapes import Shape, plain
from ..lessons import Lesson, editing, wording
from ..lessons.script import ask_afresh, steps_of, versions_of
from ..lessons.steps import Step, text_of
from ..protocol import asked
from ..protocol.shown import Argument, Choice, Draft, LessonState, Wording
from . import slides

TYPED = ("title", "text", "chapter", "options", "right", "explain", "hint", "trial")


class EditorScreen:
    """The editor is open or closed in all of a lesson's windows alike, and so outlasts a reload."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.versions = lesson, versions_of(lesson)
        self.open = False
        self._typing: tuple[object, int] = None, 0
        """The field that was changed last, and the length of what it held then."""

    def added_to(self, state: LessonState) -> LessonState:
        """A lesson's state, with the editor's part."""
        notice = self.versions.notice
        state["draft"] = self._draft(state["slide"]["text"]) if self.open else None
        state["edited"], state["notice"] = self.versions.is_edited, notice and plain(notice)
        return state

    def handle(self, message: asked.ToEditor) -> None:
        """Act on a message."""
        lesson, versions = self.lesson, self.versions
        typing, self._typing = self._typing, (None, 0)
        match message:
            case asked.Editing(opened):
                self.open = opened
                ask_afresh(lesson)
            case asked.Edit(key, changes):
                self._reword(self._number(key), changes, typing)
            case asked.Arrange(key, how):
                self._arrange(self._number(key), how)
            case asked.DropMove(key, move):
                steps, number = steps_of(lesson), self._number(key)
                if move in (others := slides.right_moves(steps[number])[1:]):
                    self._change(editing.drop_right_move(steps, number, others.index(move)), number)
            case asked.Undo(redo):
                versions.redo() if redo else versions.undo()
            case asked.Prefer(version):
                versions.choose(version, lesson.step)

    def add_right_move(self, name: str, args: Args) -> None:
        """A move that is made on the board while the editor is open is one more right answer."""
        number, self._typing = self.lesson.step, (None, 0)
        self._change(editing.add_right_move(steps_of(self.lesson), number, name, args), number)

    def _number(self, key: str) -> int:
        for number, step in enumerate(steps_of(self.lesson)):
            if _key(step) == key:
                return number
        raise ValueError("That step has been deleted meanwhile. Undo brings it back.")

    def _change(self, steps: list[Step], at: int, to: int | None = None) -> None:
        self.versions.change(self.versions.now._replace(steps=steps), at, to)

    def _reword(self, number: int, changes: Wording, typing: tuple[object, int]) -> None:
        now = new = self.versions.now
        if "title" in changes:
            new = new._replace(title=text_of(changes["title"], "A title") or now.base["title"])
        if said := {name: value for name, value in changes.items() if name != "title"}:
            new = new._replace(steps=editing.reword(now.steps, number, said))
        # Letter after letter in one field is one change to undo.
        field, length = (now.steps[number].key, *changes), len(repr(changes))
        goes_on = typing[0] == field and 0 < abs(length - typing[1]) <= 2
        changed = (new.title, new.steps) != (now.title, now.steps)
        if changed:
            self.versions.change(new, number, None, goes_on)
        if (changed or goes_on) and changes.keys() <= {*TYPED}:
            self._typing = field, length

    def _arrange(self, number: int, how: str) -> None:
        steps = steps_of(self.lesson)
        if how == "insert":
            self._change(editing.insert(steps, number), number, number + 1)
        elif how == "remove":
            self._change(editing.remove(steps, number), number, number)
        else:
            to = number + (1 if how == "later" else -1)
            self._change(editing.swap(steps, min(number, to)), number, to)

    def _draft(self, caption: str) -> Draft:
        steps, number, versions = steps_of(self.lesson), self.lesson.step, self.versions
        step = steps[number]
        fields: Any = wording.wording_of(step) | {"title": self.lesson.title}
        kind, ask = fields["kind"], step.ask
        fields["text"] = fields["text"] or (caption if ask or not kind else "")
        verdict = f"{ask.right}. {slides.said(ask.refusal)}" if ask and ask.trial else ""
        moves = {name: step.table.engine.moves[name].shapes for name in wording.players_moves(step)}
        return {
            "key": _key(step),
            "wording": fields,
            "lack": wording.reworded(steps, number, {})[1] if step.unfinished else "",
            "unfinished": [place for place, each in enumerate(steps) if each.unfinished],
            "rules": [{"value": rule.id, "label": rule.text} for rule in step.table.rules.rulebook],
            "askable": wording.askable(steps, number) is not None,
            "right_moves": slides.right_moves(step) if ask and ask.kind == "move" else [],
            "moves": {
                name: [_argument(step, *each) for each in shapes.items()] for name, shapes in moves.items()
            },
            "verdict": verdict.strip(),
            "secret": step.table.in_play,
            "earlier": editing.why_not_swap(steps, number - 1),
            "later": editing.why_not_swap(steps, number),
            "undo": bool(versions.past),
            "redo": bool(versions.undone),
            "file": versions.place if versions.is_edited else "",
            "unsaved": versions.unsaved,
        }


def _key(step: Step) -> str:
    return str(id(step.key))


def _argument(step: Step, name: str, shape: Shape) -> Argument:
    choices = [Choice(value=plain(value), label=str(plain(value))) for value in shape.values or ()]
    if shape.kind == "seat":
        choices = [Choice(value=str(seat), label=called) for seat, called in step.table.names.items()]
    return {"name": name, "kind": shape.kind, "choices": choices}
