"""How the first save format's games were judged. Their files hold no verdicts, so these stand in."""

from typing import Any

from crosswidgets import wordplay


def on_card(rules: Any, card: tuple[str, ...], typed: str) -> str | None:
    return next((word for word in card if wordplay.fold(word) == wordplay.fold(typed)), None)


def is_right(rules: Any, state: Any, text: str) -> bool:
    guess, keyword = (
        "".join(wordplay.pieces(each)) or wordplay.fold(each) for each in (text, state.keyword or "")
    )
    return guess == keyword


JUDGES = (on_card, is_right)
