"""What a board says of an error in a game's own code."""

import datetime
import random

import pytest

import crosswidgets as cw
from crosswidgets.screens import messages


class Secretive(cw.Rules):
    word: str = "elephant"

    def setup(self, players):
        if len(players) == 3:
            raise ValueError(f"{len(players)} players cannot pair up.")
        return players

    def waiting(self, state):
        return state[:1]

    @cw.move
    def slip(self, state, seat, how: str):
        return getattr(self, how)()

    def own_error(self):
        raise ValueError(f"bad {self.word}")

    def library_error(self):
        datetime.datetime.strptime(self.word, "%Y")

    def pythons_error(self):
        int(self.word)

    def attribute(self):
        getattr(self, self.word)

    def keyword(self):
        self.keyword(**{self.word: 1})

    def typo(self):
        return self.wrod

    def forgotten_argument(self):
        self.setup()

    def wrong_types(self):
        return self.word < 1

    def written_out(self):
        raise ValueError("Not yet.")

    def library_in_its_own_words(self):
        random.sample(self.word, 50)


def problem_with(how):
    game = Secretive().start(["Ada"])
    try:
        game.play("Ada", "slip", how=how)
    except Exception as error:
        return messages.problem(error, game)
    pytest.fail("The move worked.")


@pytest.mark.parametrize("how", ["own_error", "library_error", "pythons_error", "attribute", "keyword"])
def test_a_message_that_quotes_a_value_is_kept_behind_the_curtain(how):
    problem = problem_with(how)
    assert "elephant" in problem.pop("hidden")
    assert "elephant" not in str(problem)
    assert f"in {how}: " in problem["code"]


@pytest.mark.parametrize(
    ("how", "shown"),
    [
        ("typo", "'Secretive' object has no attribute 'wrod'"),
        ("forgotten_argument", "argument: 'players'"),
        ("wrong_types", "'<' not supported between instances of 'str' and 'int'"),
        ("library_in_its_own_words", "Sample larger than population"),
    ],
)
def test_a_message_about_the_code_is_shown_with_the_authors_line(how, shown):
    problem = problem_with(how)
    assert shown in problem["code"]
    assert f"in {how}: " in problem["code"]
    assert not problem["hidden"]


def test_an_authors_explanation_is_shown_as_it_is():
    assert problem_with("written_out") == {"message": "Not yet."}
    with pytest.raises(ValueError, match="pair up") as refused:
        Secretive().start(3)
    assert messages.problem(refused.value) == {"message": "3 players cannot pair up."}
