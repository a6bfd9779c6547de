"""Tables as text and HTML, and a bar chart with intervals."""

import base64
import re
from collections.abc import Sequence
from html import escape

from .intervals import Estimate

MOST_BARS = 30
WIDTH, LEFT, SPAN, BAR, TOP = 640, 230, 380, 16, 12
# An image cannot see the notebook's theme, so it brings its own background.
STYLE = """
svg { --paper: #fff; --ink: #1c2430; --rule: #d5dae1; --a: #6aa5e8; --b: #f2b35e; font: 14px sans-serif }
@media (prefers-color-scheme: dark) {
  svg { --paper: #161b22; --ink: #e8ecf1; --rule: #39424e; --a: #2f6fbd; --b: #a86a12 }
}
text { fill: var(--ink) }
"""


def text_table(title: str, rows: Sequence[Sequence[str]]) -> str:
    """A title, then columns that line up. The first row holds the headings."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join([title, *("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)])


def html_table(title: str, rows: Sequence[Sequence[str]], beside: str = "") -> str:
    """The same in HTML, with a chart. Its class keeps Jupyter from reading dollar signs as mathematics."""
    head, *body = (
        "".join(f'<{tag} style="text-align: left">{escape(cell)}</{tag}>' for cell in row)
        for tag, row in zip(["th", *["td"] * len(rows)], rows, strict=False)
    )
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><p><b>{escape(title)}</b></p>'
        '<div style="display: flex; flex-wrap: wrap; align-items: center"><table style="margin: 0">'
        f"<thead><tr>{head}</tr></thead><tbody>{''.join(f'<tr>{row}</tr>' for row in body)}</tbody>"
        f"</table>{beside}</div></div>"
    )


def chart(bars: Sequence[tuple[str, Estimate]], paired: bool = False) -> str:
    """Shares as bars with their intervals, in an <img>, where no text can act as markup or a script."""
    bars = bars[:MOST_BARS]
    end = next(end for end in (0.2, 0.4, 0.6, 0.8, 1.0) if all(share.high <= end for _, share in bars))
    bottom = TOP + len(bars) * (BAR + 8)
    shapes = [f'<rect width="100%" height="100%" rx="6" fill="var(--paper)"/><style>{STYLE}</style>']
    for quarter in range(5):
        x = LEFT + SPAN * quarter / 4
        shapes.append(f'<path d="M{x} {TOP - 4}V{bottom}" stroke="var(--rule)"/>')
        shapes.append(f'<text x="{x}" y="{bottom + 18}" text-anchor="middle">{end * quarter / 4:.0%}</text>')
    for place, (label, share) in enumerate(bars):
        shapes.append(_bar(label, share, TOP + place * (BAR + 8), SPAN / end, "ab"[paired and place % 2]))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 30}" '
        f'viewBox="0 0 {WIDTH} {bottom + 30}">{"".join(shapes)}</svg>'
    )
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    look = f"flex: 1 1 {WIDTH * 3 // 4}px; min-width: 0; max-width: {WIDTH}px"
    return f'<img src="{source}" style="{look}" alt="The shares in the table, as a bar chart">'


def _bar(label: str, share: Estimate, top: int, scale: float, colour: str) -> str:
    low, high, middle = LEFT + share.low * scale, LEFT + share.high * scale, top + BAR // 2
    label = re.sub("[\0-\x1f\ud800-\udfff\ufffe\uffff]", " ", label)  # XML has no room for these.
    label = label if len(label) <= 32 else f"{label[:22]}…{label[-9:]}"
    return (
        f'<text x="{LEFT - 8}" y="{middle + 5}" text-anchor="end">{escape(label)}</text>'
        f'<rect x="{LEFT}" y="{top}" width="{share.value * scale:.1f}" height="{BAR}" '
        f'fill="var(--{colour})"/>'
        f'<path d="M{low:.1f} {middle - 4}v8m0 -4H{high:.1f}m0 -4v8" fill="none" stroke="var(--ink)" '
        'stroke-width="1.5"/>'
    )
