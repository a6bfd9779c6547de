"""Columns that were lined up by eye, with runs of spaces or of tabs."""

import re
from collections import Counter

from .tables import SAMPLE, Row, share

# Spaces beside a separator only pad it, and two after a full stop are a typist's habit.
_GAP = re.compile(
    r"(?<=[^\s,;:|])(?<!\s[-–—=→>])(?<![-=]>)(?!(?<=[.!?])  \S) {2,}(?=\S)(?![-–—=→:|]{1,2}>?\s)"
)


def with_tabs(lines: list[Row], separator: re.Pattern[str]) -> list[Row]:
    """The lines with one tab between their columns, if they are lined up and have no other `separator`."""
    sample = [row.line[:300].rstrip() for row in lines[:SAMPLE]]
    if tabbed := [line for line in sample if "\t" in line]:
        counts = {len(re.findall(r"\S\t+", line)) for line in tabbed}
        # A spreadsheet writes as many tabs on every line, and one of its empty cells is no padding.
        is_padded = (
            len(counts) == 1 < len({row.line.count("\t") for row in lines[:SAMPLE] if "\t" in row.line})
        )
        return (
            [row._replace(line=re.sub(r"(?<=\S)\t+", "\t", row.line)) for row in lines]
            if is_padded
            else lines
        )
    gaps = [list(_GAP.finditer(line)) for line in sample]
    wide = (
        some[1:] and not separator.search(line[: some[0].start()])
        for line, some in zip(sample, gaps, strict=True)
    )
    if share(wide) < 0.5:
        return lines
    ends = Counter(gap.end() for some in gaps for gap in some)
    starts = [end for end, times in ends.items() if times > max(1, len(sample) / 2)]
    return [row._replace(line=_split(row.line, starts)) for row in lines]


def _split(line: str, starts: list[int]) -> str:
    """A word that fills its column has only one space after it."""
    tight = [at for at in starts if re.fullmatch(r"\S \S", line[at - 2 : at + 1])]
    for at in sorted(tight, reverse=True) if _GAP.search(line) else ():
        line = f"{line[: at - 1]}\t{line[at:]}"
    return _GAP.sub("\t", line)
