"""The whole room at a glance. All of it may be projected: typed text that waits for approval is left out."""

from functools import lru_cache

import segno

from ..core.moves import HOST, Prompt
from ..protocol.shown import QR, Overview, RoomTable
from .people import Place, Player, Request
from .tables import Table
from .venue import Venue


def of(venue: Venue) -> Overview | None:
    """What the teacher's panel shows."""
    if venue.closed:
        return None
    poll = venue.questions.current
    awaited = [prompt for table in venue.tables if (prompt := host_move(table))]
    return {
        "code": venue.code,
        "url": venue.url,
        "qr": qr_code(venue.url),
        "lan": venue.lan.address if venue.lan else None,
        "addresses": venue.addresses,
        "lesson": venue.questions_only,
        "locked": venue.locked,
        "approve": venue.approve,
        "paused": venue.paused or any(table.game.paused for table in venue.tables),
        "trouble": venue.trouble,
        "awaited": awaited[0].move if awaited else None,
        "tables": [] if venue.questions_only else tables(venue, boards=True),
        "players": [
            {"id": player.id, "name": player.name, "place": player.place, "online": bool(player.phones)}
            for player in venue.players
            if player.admitted
        ],
        "requests": [
            {"id": request.id, "kind": request.kind, "about": _about(venue, player, request)}
            for player, request in venue.requests.items()
        ],
        "poll": {
            "id": poll.id,
            "question": poll.question,
            "choices": list(poll.choices),
            "counts": poll.counts,
            "right": poll.right,
        }
        if poll
        else None,
    }


def tables(venue: Venue, boards: bool = False) -> list[RoomTable]:
    """Every seat and who holds it, and if need be each public board."""
    holders: dict[Place | None, list[str]] = {}
    for player in venue.players:
        holders.setdefault(player.place, []).append(player.name)
    return [
        {
            "number": table.number,
            "title": table.game.rules.title,
            "board": table.board(None) if boards else None,
            "seats": [
                {
                    "id": seat,
                    "name": name,
                    "bot": seat in table.game.bots,
                    "holders": holders.get(Place(table.number, seat), []),
                }
                for seat, name in table.game.names.items()
            ],
        }
        for table in venue.tables
    ]


def host_move(table: Table) -> Prompt | None:
    """The move that a table waits for the teacher to make, if it takes no decision, like starting a clock."""
    if HOST not in table.session.now.waiting:
        return None
    try:
        needed = [prompt for prompt in table.game.prompts(HOST) if not prompt.optional]
    except Exception:  # One broken table must not stop the panel.
        return None
    return needed[0] if len(needed) == 1 and len(needed[0].choices) == 1 and not needed[0].inputs else None


def _about(venue: Venue, player: Player, request: Request) -> str:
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
