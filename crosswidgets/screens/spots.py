"""The spots that a board has, so that a mistyped highlight is refused instead of lighting nothing."""

from collections.abc import Iterable, Iterator

from ..core.engine import Engine, Moment
from ..core.rules import FrontEnd
from ..core.shapes import nearest
from . import picture

MOST_NAMED = 20


def check_spots(engine: Engine, moments: Iterable[Moment], highlight: Iterable[str]) -> None:
    """Raise ValueError for a spot that nobody's board has at any of these moments."""
    front_end = engine.rules.front_end
    unknown = list(highlight) if front_end.is_generic or front_end.spots is not FrontEnd().spots else []
    known = dict.fromkeys(["clock", *(f"seat:{seat}" for seat in engine.players)])
    for moment in moments:
        if not unknown:
            return
        known |= dict.fromkeys(_spots(engine, moment))
        unknown = [spot for spot in unknown if spot not in known]
    for spot in unknown:
        advice = nearest(spot, known)
        if advice.count(",") > MOST_NAMED:
            advice = nearest("", {each.partition(":")[0]: each for each in reversed(known)}.values())
        raise ValueError(f"This board has no spot {spot!r} to highlight. {advice}")


def _spots(engine: Engine, moment: Moment) -> Iterator[str]:
    front_end = engine.rules.front_end
    if not front_end.is_generic:
        yield from front_end.spots(engine.view(moment, None))
        return
    yield from ("secrets", *(f"move:{name}" for name in engine.moves if name != "end"))
    for viewer in (None, *engine.players):
        for part in picture.each(picture.drawn(engine.rules, engine.view(moment, viewer))):
            items: Iterable[object] = range(len(part["items"])) if part["part"] != "text" else ()
            if part["drawing"]:
                items = [place["name"] for place in part["drawing"]["places"]]
            yield part["spot"]
            yield from (
                f"{part['spot']}:{item}" for item in (part["by_name"] if part["part"] == "score" else items)
            )
