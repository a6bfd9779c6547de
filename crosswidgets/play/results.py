"""A game's results, from its moves and who made each. Saves, rooms and class books all keep this record."""

import bisect
import contextlib
import copy
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any
from weakref import WeakKeyDictionary

import msgspec

from ..core.moves import Move, Outcome
from ..core.naming import CLOSE, OPEN, marking, named
from ..core.players import name_key
from ..core.rules import defines
from ..core.shapes import plain
from .mistakes import describe
from .register import BOT, placeholder
from .session import Session

Rows = list[list[Any]]


class Part(msgspec.Struct, array_like=True):
    """What one person, a bot, or with no `who` somebody unnamed did in one seat. Seats count from 1."""

    seat: int
    who: str
    moves: int
    stayed: bool
    """Whether they held the seat at the end, or still do. Only then is its result theirs."""
    won: bool = False
    score: Any = None


class Mark(msgspec.Struct, array_like=True):
    """One occasion on which some people met a word, or a question. `got` is None if no answer is right."""

    occasion: str
    at: float
    who: list[str]
    word: str
    got: bool | None
    meaning: str = ""
    answer: str = ""
    secret: bool = False


class Results(msgspec.Struct, kw_only=True):
    """All that is reported of a game, or of some questions. It is read without the game's rules."""

    id: str
    title: str
    began: float
    changed: float
    group: str = ""
    room: str = ""
    table: int = 0
    questions: bool = False
    moves: int = 0
    last: str = ""
    """The id of the last move. Copies of a finished game have the same, and count as one."""
    ending: str = ""
    people: dict[str, str] = {}
    parts: list[Part] = []
    marks: list[Mark] = []
    details: Rows = []
    """A finished game's own table, with people's ids in the marked places."""


_known: WeakKeyDictionary[Session, tuple[int, Results]] = WeakKeyDictionary()


def results_of(session: Session) -> Results:
    """A game's results as it stands. Undone moves are no part of them."""
    with session.lock:
        if _known.get(session, (-1,))[0] == session.version:
            return _known[session][1]
        register, posting, outcome = session.register, session.posting, session.now.outcome
        parts = list(_parts(session))  # First, since it may find people whom the register lacks.
        results = Results(
            id=register.id,
            title=session.engine.rules.title,
            began=register.began,
            changed=time.time(),
            group=posting.group,
            room=posting.room,
            table=posting.table,
            moves=session.step,
            last=session.steps[-1].credit.id,
            ending=outcome.reason.replace("_", " ") or "over" if outcome else "",
            people=dict(register.people),
            parts=parts,
        )
        try:
            results.marks = list(_marks(session))
            results.details = _details(session, results) if outcome else []
        except Exception as error:  # A slip in a game's own code must not stop it from being saved.
            text = f"This game's words and details are not recorded.\n{describe(error, public=True)}"
            session.notify("results", text, "error", describe(error))
        _known[session] = session.version, results
        return results


def _parts(session: Session) -> Iterator[Part]:
    players, outcome = session.engine.players, session.now.outcome
    moves: Counter[tuple[str, str]] = Counter()
    # Someone who began on the shared screen and went on by phone has two ids.
    first = {name_key(name) or who: who for who, name in reversed(session.register.people.items())}
    same = {who: first[name_key(name) or who] for who, name in session.register.people.items()}
    for number, step in enumerate(session.steps[1:], 1):
        if (seat := session.moments(number)[0].seat) in players:
            seats = {who: held for held, ids in step.credit.seating.items() for who in ids if who != BOT}
            moves.update((seats.get(who, seat), same.get(who, who)) for who in step.credit.by or ("",))
    at_the_end = session.steps[-1].credit.seating if outcome and session.step else session.seating()
    for number, seat in enumerate(players, 1):
        holders = [same.get(who, who) for who in at_the_end.get(seat, ())]
        for who in dict.fromkeys([*(who for held, who in moves if held == seat), *holders]):
            part = Part(number, who, moves[seat, who], stayed=who in holders or not (who or holders))
            if outcome and part.stayed:
                part.won, part.score = seat in outcome.winners, plain(outcome.scores.get(seat))
            yield part


def _marks(session: Session) -> Iterator[Mark]:
    rules, now = session.engine.rules, session.now
    marks: dict[object, Mark] = {}
    for number, step in enumerate(session.steps if defines(rules, "words_met") else ()):
        made, credit = session.moments(number)[0], step.credit
        if not made.before or step.by_bot or made.seat not in session.engine.players:
            continue
        story = made.before.state, made.seat, Move(made.name, made.args), made.state, now.state
        for met in rules.words_met(*story):
            word, key = str(met.word), (met.word, credit.id if met.turn is None else met.turn)
            mark = marks.setdefault(key, Mark(credit.id, credit.at, [], word, False))
            mark.who = list(dict.fromkeys([*mark.who, *credit.by]))
            mark.got, mark.meaning, mark.answer = bool(met.got), str(met.meaning), str(met.answer)
            mark.secret = bool(met.secret and not now.outcome)
    yield from marks.values()


def _details(session: Session, results: Results) -> Rows:
    """Where a row names a seat, it means whoever had last moved there when the row came to read so."""
    final, players = _table(session, session.step), session.engine.players
    if not final:
        parts = [part for part in results.parts if part.stayed]
        scores = [[_marked(part.who) or f"Player {part.seat}", _yes(part.won), part.score] for part in parts]
        return [["Player", "Won", "Score"], *scores]
    changed_hands = len(results.parts) > len({part.seat for part in results.parts}) or not all(
        part.stayed for part in results.parts
    )
    rows = []
    for place, row in enumerate(final):

        def reads_so(step: int, place: int = place) -> bool:
            with contextlib.suppress(Exception):  # A game's table is written for its end.
                return _table(session, step)[place] == final[place]
            return False

        step = bisect.bisect(range(session.step), False, key=reads_so) if changed_hands else session.step
        who = _movers(session, step)
        names = {
            seat: " & ".join(map(_marked, who.get(seat, ()))) or placeholder(players, seat)
            for seat in players
        }
        rows.append(plain(named(row, names)))
    return rows


def _table(session: Session, step: int) -> Rows:
    moment = copy.copy(session.steps[step].moment)
    moment.outcome = moment.outcome or Outcome("ended")
    view = session.engine.view(moment, None)
    with marking():
        return [list(row) for row in session.engine.rules.results_table(view)]


def _movers(session: Session, step: int) -> dict[str, tuple[str, ...]]:
    """Who made each seat's latest move up to a step, or if it has made none, who held it then."""
    who: dict[str, tuple[str, ...]] = {}
    for number in range(step, 0, -1):
        seat, credit = session.moments(number)[0].seat, session.steps[number].credit
        who.setdefault(seat, tuple(one for one in credit.by if one in (BOT, *credit.seating.get(seat, ()))))
        if who.keys() >= {*session.engine.players}:
            break
    return {**session.steps[step].credit.seating, **who}


def _marked(who: str) -> str:
    return who and f"{OPEN}{who}{CLOSE}"


def _yes(value: object) -> str:
    return "yes" if value else "no"


def shown_names(results: Results, names: bool = True) -> dict[str, str]:
    """What to call each of a game's people: by name, or by their seat."""
    by_seat = {part.who: f"Player {part.seat}" for part in results.parts}
    return {who: (names and name) or by_seat.get(who, "Someone") for who, name in results.people.items()} | {
        BOT: "Bot"
    }


def scores(results: Results, names: bool = True) -> Rows:
    """A row for everyone who played in a game, headings first."""
    rows: Rows = [["Seat", "Name", "Played by", "Ending", "Won", "Score", "Moves"]]
    called = shown_names(results, names)
    for part in results.parts:
        kind = {BOT: "bot", "": "unnamed"}.get(part.who, "person")
        won = "left" if not part.stayed else _yes(part.won) if results.ending else ""
        name, score = called.get(part.who, f"Player {part.seat}"), "" if part.score is None else part.score
        rows.append([part.seat, name, kind, results.ending or "unfinished", won, score, part.moves])
    return rows


def details(results: Results, names: bool = True) -> Rows:
    """A finished game's own table, or failing that its scores, headings first."""
    rows = [["" if cell is None else cell for cell in row] for row in results.details]
    return list(named(rows, shown_names(results, names)))


def of_tables(games: Iterable[Results], names: bool, detailed: bool) -> Rows:
    """Several games' scores or details, by table. Copies of a finished game are reported once."""
    rows: Rows = []
    headings: list[Any] = []
    counts: Counter[int] = Counter()
    latest = {(game.ending and game.last) or game.id: game for game in sorted(games, key=lambda g: g.changed)}
    for game in sorted(latest.values(), key=lambda game: (game.table, game.began)):
        counts[game.table] += 1
        if game.details or not detailed:
            first, *rest = details(game, names) if detailed else scores(game, names)
            if first != headings:  # Different games have different columns.
                rows.append(["Table", "Game", *(headings := first)])
            rows += [[game.table or 1, counts[game.table], *row] for row in rest]
    if not rows:
        raise ValueError("No table has finished. The details show secrets, so end the games first.")
    return rows


def of_questions(polls: Iterable[Results], names: bool) -> Rows:
    """Every answer to some questions, headings first."""
    rows: Rows = [["Question", "Name", "Answer", "Right"]]
    numbers: dict[str, str] = {}
    for poll in polls:
        for mark in poll.marks:
            (who,) = mark.who
            name = (names and poll.people[who]) or numbers.setdefault(who, f"Student {len(numbers) + 1}")
            rows.append([mark.word, name, mark.answer, "" if mark.got is None else _yes(mark.got)])
    return rows
