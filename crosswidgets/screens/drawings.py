"""A game's own SVG. It travels as an image, in which a browser runs no script and fetches nothing."""

import base64
import re
from collections.abc import Mapping, Sequence
from html import escape
from numbers import Real
from typing import Any
from xml.etree import ElementTree

from ..core.naming import named
from ..core.shapes import plain
from ..protocol.shown import Drawing, Place

LONGEST = 200_000
SVG = "http://www.w3.org/2000/svg"
EXAMPLE = '<svg viewBox="0 0 100 100">...</svg>'
RADIUS = 0.07
"""Of a spot that gives none, as a share of the drawing's shorter side."""


def drawing(svg: object, spots: Mapping[Any, Sequence[float]], names: Mapping[str, str] | None) -> Drawing:
    """Check an SVG and its spots. No message quotes it, since it may show a secret."""
    if not isinstance(svg, str) or len(svg) > LONGEST:
        raise ValueError(f"A Drawing takes text of at most {LONGEST:,} characters, such as {EXAMPLE}.")
    if "<!ENTITY" in svg:
        raise ValueError("A Drawing cannot declare entities. Save it as plain SVG.")
    try:
        root = ElementTree.fromstring(named(svg.strip(), {s: escape(n) for s, n in (names or {}).items()}))
    except ElementTree.ParseError as error:
        advice = "Close every tag, quote every attribute, and pass typed text through html.escape."
        raise ValueError(f"The Drawing is not well-formed: {error}. {advice}") from None
    if root.tag not in ("svg", f"{{{SVG}}}svg"):
        raise ValueError(f"A Drawing is one svg element, such as {EXAMPLE}.")
    if root.tag == "svg":
        root.set("xmlns", SVG)
    left, top, width, height = _view_box(root)
    root.attrib.update(viewBox=f"{left} {top} {width} {height}", width=str(width), height=str(height))
    places = [_place(name, at, left, top, width, height) for name, at in spots.items()]
    image = base64.b64encode(ElementTree.tostring(root, "utf-8")).decode()
    return {"image": f"data:image/svg+xml;base64,{image}", "ratio": width / height, "places": places}


def _view_box(root: ElementTree.Element) -> list[float]:
    said = root.get("viewBox") or f"0 0 {root.get('width')} {root.get('height')}"
    box = [float(number) for number in re.findall(r"-?\d*\.?\d+", said)]
    if len(box) != 4 or min(box[2:]) <= 0 or "%" in said:
        raise ValueError(f"A Drawing needs its size, as in {EXAMPLE}.")
    return box


def _place(name: Any, at: Any, left: float, top: float, width: float, height: float) -> Place:
    if not (isinstance(at, list | tuple) and 2 <= len(at) <= 4 and all(isinstance(n, Real) for n in at)):
        raise ValueError("A Drawing's spot is (x, y), (x, y, radius) or (x, y, width, height).")
    x, y, *size = map(float, at)
    if len(size) < 2:
        radius = size[0] if size else RADIUS * min(width, height)
        x, y, size = x - radius, y - radius, [2 * radius] * 2
    box = [(x - left) / width, (y - top) / height, size[0] / width, size[1] / height]
    if not all(size > 0 and 0 <= start + size / 2 <= 1 for start, size in (box[::2], box[1::2])):
        raise ValueError("A spot lies outside its Drawing. Give it in the units of the viewBox.")
    said = ",".join(map(str, name)) if isinstance(name, tuple) else str(plain(name))
    return {"name": said, "box": [round(share, 4) for share in box], "round": len(at) < 4}
