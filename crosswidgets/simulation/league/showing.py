"""A tournament's result as HTML. It has no style sheet or script, so an untrusted notebook shows it too."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

CROSS = "The points that each row took from each column, in percent"
LEFT, RIGHT = "text-align: left", "text-align: right"
BLUE, ORANGE = "47, 125, 225", "235, 140, 30"
BAR = 180

Cross = Mapping[str, Mapping[str, float]]


def cross_rows(cross: Cross) -> list[list[str]]:
    """The cross table as text. Its columns are numbered like its rows."""
    rows = [["", *(str(number) for number in range(1, len(cross) + 1))]]
    for number, (name, shares) in enumerate(cross.items(), 1):
        rows.append([f"{number}. {name}", *(f"{100 * shares[b]:.0f}" if b in shares else "·" for b in cross)])
    return rows


def page(
    title: str,
    standings: Sequence[Sequence[str]],
    spans: Sequence[tuple[int, int, int]],
    faults: Sequence[Sequence[str]],
    cross: Cross,
    notes: Sequence[str],
) -> str:
    """The standings with their intervals drawn, the faults, the cross table and the notes."""
    ends = min(low for low, _, _ in spans), max(high for _, _, high in spans)
    lines = []
    for row, span in zip(standings, [None, *spans], strict=True):
        cells = [_cell(text, LEFT if n == 1 else RIGHT, heading=not span) for n, text in enumerate(row)]
        lines.append([*cells[:4], f"<td>{_bar(*span, *ends)}</td>" if span else "<td></td>", *cells[4:]])
    parts = [_table(title, lines)]
    if faults:
        head = [_cell(text, LEFT, heading=True) for text in ("Entry", "Game", "What happened", "Where")]
        styles = (LEFT, LEFT, LEFT, f"{LEFT}; font-family: monospace")
        parts.append(_table("Each entry's first fault", [head, *(map(_cell, row, styles) for row in faults)]))
    parts.append(_table(CROSS, _shaded(cross)))
    parts.append(f"<p>{'<br>'.join(map(escape, notes))}</p>")
    # The class keeps Jupyter from reading dollar signs as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _cell(text: str, style: str, heading: bool = False) -> str:
    tag = "th" if heading else "td"
    return f'<{tag} style="{style}">{escape(text)}</{tag}>'


def _table(title: str, rows: Iterable[Iterable[str]]) -> str:
    head, *body = (f"<tr>{''.join(row)}</tr>" for row in rows)
    return (
        f'<p><b>{escape(title)}</b></p><table style="margin-left: 0; table-layout: auto">'
        f"<thead>{head}</thead><tbody>{''.join(body)}</tbody></table>"
    )


def _bar(low: int, rating: int, high: int, least: int, most: int) -> str:
    start, middle, end = (round(BAR * (each - least) / max(1, most - least)) for each in (low, rating, high))
    band = f"margin-left: {start}px; width: {end - start}px; background-color: rgba({BLUE}, 0.35)"
    mark = f"margin-left: {max(0, middle - start - 1)}px; width: 3px; height: 12px"
    mark += f"; background-color: rgb({BLUE})"
    return f'<div style="width: {BAR}px"><div style="{band}"><div style="{mark}"></div></div></div>'


def _shaded(cross: Cross) -> list[list[str]]:
    narrow = "text-align: center; padding: 3px 5px"
    head, *body = cross_rows(cross)
    rows = [[_cell(text, narrow, heading=True) for text in head]]
    for (name, *texts), shares in zip(body, cross.values(), strict=True):
        leads = (shares.get(rival, 0.5) - 0.5 for rival in cross)
        shades = (f"rgba({BLUE if lead > 0 else ORANGE}, {abs(lead):.2f})" for lead in leads)
        cells = map(_cell, texts, (f"{narrow}; background-color: {shade}" for shade in shades))
        rows.append([_cell(name, f"{LEFT}; padding: 3px 5px; white-space: nowrap"), *cells])
    return rows
