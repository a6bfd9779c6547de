"""The whole room at a glance. All of it may be projected: typed text that waits for approval is left out."""

from functools import lru_cache

import segno

from ..core.moves import HOST, Prompt, listed
from ..protocol.shown import QR, Overview, Poll, RoomTable
from .people import Player, Request
from .tables import Table
from .venue import Venue


def of(venue: Venue) -> Overview | None:
    """What the teacher's panel shows."""
    if venue.closed:
        return None
    awaited = [_called(table, prompt) for table in venue.tables if (prompt := host_move(table))]
    return {
        "code": venue.code,
        "url": venue.url,
        "qr": qr_code(venue.url),
        "lan": venue.lan.address if venue.lan else None,
        "addresses": venue.addresses,
        "lesson": venue.questions_only,
        "locked": venue.locked or venue.wary,
        "check_seats": venue.check_seats,
        "group": venue.store.name if venue.store else "",
        "approve": venue.approve,
        "paused": any(table.game.paused for table in venue.tables),
        "running": any(not (table.game.paused or table.session.now.outcome) for table in venue.tables),
        "troubles": _troubles(venue),
        "awaited": awaited[0] if awaited else None,
        "tables": [] if venue.questions_only else tables(venue),
        "players": [
            {
                "id": player.id,
                "name": player.name,
                "place": player.place,
                "online": bool(player.phones),
                "held": venue.is_held_back(player),
            }
            for player in venue.players.values()
            if player.admitted
        ],
        "requests": [
            {
                "id": request.id,
                "kind": "claim" if player.claims else request.kind,
                "about": _about(venue, player, request),
            }
            for player, request in venue.requests.items()
        ],
        "departed": [[who, name] for who, name in venue.people.items() if name and who not in venue.players],
        "poll": poll(venue),
        "answers": any(one.votes for one in venue.questions.polls),
    }


def poll(venue: Venue) -> Poll | None:
    """The current question, as it may be projected. How the votes fell waits until the teacher shows it."""
    if not (asked := venue.questions.current):
        return None
    shown: Poll = {
        "id": asked.id,
        "question": asked.question,
        "choices": list(asked.choices),
        "closed": asked.closed,
        "step": asked.step,
        "answered": len(asked.votes),
        "voters": len(
            asked.votes.keys() | {one.id for one in venue.players.values() if one.admitted and one.token_hash}
        ),
    }
    return shown | {"counts": asked.counts, "right": asked.right} if asked.shown else shown


def _troubles(venue: Venue) -> list[str]:
    """Whatever is not being kept, with the tables that it is so at."""
    found: dict[str, dict[int, str]] = {}
    for table in venue.tables:
        for key, notice in list(table.session.notices.items()):
            if notice.kind == "unsaved":
                found.setdefault(key, {})[table.number] = notice.text
    said = [f"Table{'s' * (len(at) > 1)} {listed(at)}. {at[min(at)]}" for at in found.values()]
    return [*venue.troubles.values(), *said]


def tables(venue: Venue) -> list[RoomTable]:
    """Every table's seats and public board."""
    return [listing(venue, table) | {"board": table.board(None)} for table in venue.tables]


def listing(venue: Venue, table: Table) -> RoomTable:
    """A table's seats, and who holds them."""
    table.listing = table.listing or _listing(venue, table)
    return table.listing


def _listing(venue: Venue, table: Table) -> RoomTable:
    here = [(one.place.seat, one.name) for one in venue.seated[table.number] if one.place]
    return {
        "number": table.number,
        "title": table.game.rules.title,
        "board": None,
        "seats": [
            {
                "id": str(seat),
                "name": str(label),
                "bot": seat in table.session.bots,
                "holders": [name for held, name in here if held == seat],
            }
            for seat, label in table.game.names.items()
        ],
    }


def host_move(table: Table) -> Prompt | None:
    """The move that a table waits for the teacher to make, if it takes no decision, like starting a clock."""
    if HOST not in table.session.now.waiting:
        return None
    try:
        needed = [prompt for prompt in table.game.prompts(HOST) if not prompt.optional]
    except Exception:  # One broken table must not stop the panel.
        return None
    return needed[0] if len(needed) == 1 and len(needed[0].choices) == 1 and not needed[0].inputs else None


def _called(table: Table, prompt: Prompt) -> str:
    """What a move does, if its docstring says so briefly enough for a button. Otherwise its name."""
    said = table.session.engine.moves[prompt.move].help.rstrip(".")
    return said if 0 < len(said) <= 24 else prompt.move


def _about(venue: Venue, player: Player, request: Request) -> str:
    if owner := venue.players.get(player.claims):
        still = f" {owner.name}’s first phone is still connected." if owner.phones else ""
        return f"Someone on a new phone says that they are {owner.name}.{still}"
    if request.kind == "join":
        return "Someone wants to join."
    if request.place:
        label = (
            venue.table(request.place).game.names[request.place.seat] if venue.exists(request.place) else "?"
        )
        return f"{player.name} asks for {label}’s seat at table {request.place.table}."
    wish = "asks you to overrule the referee" if request.kind == "overrule" else "has typed something"
    return f"{player.name}, at table {player.place and player.place.table}, {wish}."


@lru_cache(maxsize=8)
def qr_code(url: str) -> QR:
    """A QR code as an SVG path, one unit to a square, inside the margin that scanners need."""
    rows = segno.make_qr(url, error="m").matrix
    strokes = []
    for y, row in enumerate(rows):
        runs = "".join("h1" if dark else "m1 0" for dark in row)
        strokes.append(f"M4 {y + 4.5}{runs}")
    return {"size": len(rows) + 8, "path": "".join(strokes)}
