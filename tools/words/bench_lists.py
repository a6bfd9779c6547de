"""Time read_words on awkward files, against an ordinary list: `python -m tools.words.bench_lists`."""

import io
import time
from collections.abc import Callable
from contextlib import suppress

import xlsxwriter

from crosswidgets import read_words

MB = 1_000_000


def ordinary(rows: int) -> str:
    return "".join(f"item{n},a thing to learn for number {n}\n" for n in range(rows))


def with_strays(*strays: str) -> bytes:
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for n in range(30):
            sheet.write_row(n, 0, (f"item{n}", "a thing to learn"))
        for stray in strays:
            sheet.write(stray, "oops")
    return file.getvalue()


CASES: dict[str, Callable[[], str | bytes]] = {
    "100,000 ordinary rows": lambda: ordinary(100_000),
    "356,000 words alone": lambda: "\n".join(f"item{n}" for n in range(356_000)),
    "A workbook with strays in its last row": lambda: with_strays("A1048576", "P1048576", "XFD1048576"),
    "19 MB on one line: letters": lambda: b"a" * 19 * MB,
    "19 MB on one line: words": lambda: b"cat dog " * (19 * MB // 8),
    "19 MB on one line: commas": lambda: b"cat,dog," * (19 * MB // 8),
    "19 MB on one line: cards": lambda: b"cat,dog;" * (19 * MB // 8),
    "A million empty rows under a list": lambda: ordinary(30) + ",,,\n" * MB,
}


def seconds(source: str | bytes) -> float:
    start = time.process_time()
    with suppress(ValueError):  # a quick refusal is as good
        read_words(source)
    return time.process_time() - start


def main() -> None:
    seconds(with_strays()), seconds(ordinary(10).encode())
    base = seconds(ordinary(10_000))
    print(f"10,000 ordinary rows: {base:.2f} s of CPU")
    for name, make in CASES.items():
        print(f"{name}: {seconds(make()) / base:.1f} times as long")


if __name__ == "__main__":
    main()
