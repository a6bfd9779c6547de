"""The rule sheet of a written game: every rule that is required, no other text, and no secret."""

from typing import Literal

import pytest

import crosswidgets as cw
from crosswidgets.screens.sheet import sheet

from ..core_games import Saying
from ..examples import Nim, Treasure

NIM = ["Take one, two or three stones.", "There are not that many stones left."]


def texts(rules):
    return [rule.text for rule in rules.rulebook]


def test_printing_and_refusal_messages_are_not_rules(capsys):
    class Noisy(Nim):
        def take(self, state, seat, count):
            print("Debug me now")
            cw.require(count < 3, "Nobody takes three.", "That is greedy. Take fewer.", "Only you see this.")
            return super().take(state, seat, count)

    assert texts(Noisy()) == [*NIM, "Nobody takes three."]
    assert capsys.readouterr().out == ""


def insist(condition, sentence):
    cw.require(condition, sentence)


def test_rules_are_found_in_f_strings_helpers_and_raises():
    class Limited(Nim):
        most: int = 2

        def take(self, state, seat, count):
            cw.require(count <= self.most, f"Take at most {self.most}.")
            insist(count > 0, "Take something.")
            insist(state.turn < 99, "A game has under a hundred turns.")
            if count == 1 and state.turn == 0:
                raise cw.IllegalMove("Do not open with one.")
            return super().take(state, seat, count)

    later = ["Take something.", "A game has under a hundred turns.", "Do not open with one."]
    assert texts(Limited()) == [*NIM, "Take at most 2.", *later]
    assert "Take at most 3." in texts(Limited(most=3))


def test_no_source_is_needed():
    names = {"cw": cw, "Nim": Nim}
    exec(
        "class NoThrees(Nim):\n"
        "    def take(self, state, seat, count):\n"
        "        cw.require(count < 3, 'Nobody takes three.')\n"
        "        return super().take(state, seat, count)",
        names,
    )
    assert texts(names["NoThrees"]())[-1] == "Nobody takes three."


def test_what_varies_is_left_blank():
    class Counting(Nim):
        def take(self, state, seat, count):
            cw.require(count <= state.stones, f"{seat} can take {state.stones} at most.")
            return super().take(state, seat, count)

    assert texts(Counting()) == [*NIM, "… can take … at most."]


def test_a_word_game_that_refuses_every_sample_still_lists_its_later_rules():
    class Chain(Saying):
        def say(self, state, seat, word):
            letter = (state.words or ["buzz"])[-1][-1].upper()
            cw.require(word.upper().startswith(letter), f"Begin with {letter}.")
            cw.require(len(word) > 2, "Say three letters or more.")
            return super().say(state, seat, word)

    assert texts(Chain())[-2:] == ["Begin with ….", "Say three letters or more."]


def test_a_secret_never_reaches_the_sheet():
    class Telling(Treasure):
        password: str = "swordfish"

        def chance(self, state, rng):
            return cw.Move("bury", {"square": 7})

        def dig(self, state, seat, square):
            cw.require(square != 0, f"Dig nearer to square {state.treasure} than that.")
            cw.require(square != 1, f"Say {self.password} first.")
            cw.require(square != 2, self.password)
            return super().dig(state, seat, square)

    game = Telling(password="open sesame").start(["Ada", "Ben"])
    for square in range(3):
        with pytest.raises(cw.IllegalMove):
            game.play("Ada", "dig", square=square)
    assert texts(game.rules)[-2:] == ["Dig nearer to square … than that.", "Say … first."]


def test_real_play_adds_a_rule_that_the_trial_missed():
    class Late(Nim):
        def take(self, state, seat, count):
            if state.turn > 500:
                cw.require(count > 1, "Hurry up at the end.")
                cw.require(count > 2, f"Only {state.stones} are left.")
            return super().take(state, seat, count)

    game = Late().start(["Ada"], position={"turn": 600})
    assert texts(game.rules) == NIM
    for count in (1, 2):
        with pytest.raises(cw.IllegalMove):
            game.play("Ada", "take", count=count)
    assert texts(game.rules) == [*NIM, "Hurry up at the end."]


def test_a_house_rule_on_a_late_move_is_listed_and_marked():
    class Merciful(cw.Crosscurrent):
        def expel(self, state, seat, target):
            cw.require(target != state.table.nominee, "Nobody expels their own Partner.")
            return super().expel(state, seat, target)

    house = [rule["text"] for rule in sheet(Merciful())["rules"] if rule["house"]]
    assert house == ["Nobody expels their own Partner."]


def test_a_game_that_crashes_still_has_a_sheet():
    class Broken(cw.Rules):
        @cw.move
        def take(self, state, seat, count: Literal[1, 2]):
            """Take a stone or two."""

    assert texts(Broken()) == ["Take a stone or two."]
