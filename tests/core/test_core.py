"""Rules, moves, views, seeds, undo and forks."""

import enum
import pickle
import threading
from typing import Literal

import numpy as np
import pytest

import crosswidgets as cw
from crosswidgets.core.dice import Dice
from crosswidgets.core.naming import SeatId

from ..core_games import SPELLING, Dicing, Saying, run_cell, take, throw
from ..examples import FRESH_GROUND, LongClues, Nim, Treasure

PAIR = ["Ada", "Ben"]
# What seed 1 gives. If these change, every seeded lesson and saved game rolls differently.
ROLLS = (4, 4, 6, 3, 2, 4)
DRAWS = ([4, 1, 3, 0, 2], ["b", "a"], ["a", "b"], 18197612950414628864)


def buried(square):
    game = Treasure().start(PAIR, chance="manual")
    game.play(cw.CHANCE, "bury", square=square)
    return game


def with_argument(annotation):
    """A game whose one move keeps its argument in the state."""

    class Keep(Nim):
        def allowed(self, state, seat):
            return ["keep"]

        @cw.move
        def keep(self, state, seat, value: annotation):
            return state._replace(stones=(value,))

    return Keep().start(PAIR)


# Rules and players.


def test_options_are_checked_and_frozen():
    rules = Nim(stones=21)
    assert (rules.stones, repr(rules), repr(Nim())) == (21, "Nim(stones=...)", "Nim()")
    assert rules == Nim().with_options(stones=21) == pickle.loads(pickle.dumps(rules)) != Nim()
    with pytest.raises(TypeError, match="Did you mean 'stones'"):
        Nim(stone=3)
    with pytest.raises(ValueError, match="stones must be a whole number"):
        Nim(stones="3")
    with pytest.raises(AttributeError, match="with_options"):
        rules.stones = 3
    with pytest.raises(AttributeError, match="never change"):
        del rules.stones


def test_a_text_option_keeps_its_spaces():
    class Mapped(Nim):
        ground: str = ""

    assert Mapped(ground=" .\n" * 400).ground == " .\n" * 400


def test_names_that_every_game_has_cannot_be_reused():
    with pytest.raises(TypeError, match="option another name"):
        type("Bad", (Nim,), {"__annotations__": {"clock": int}})
    with pytest.raises(TypeError, match="move another name"):
        type("Bad", (Nim,), {"start": cw.move(lambda self, state, seat: state)})


def test_players_are_names_or_a_count():
    assert Nim().start(2).players == ["Player 1", "Player 2"]
    assert Nim().start([" Ada ", "Ben"]).players == PAIR
    assert Nim().start(set("edcba")).players == list("abcde")


@pytest.mark.parametrize(
    "players",
    [1, 5, True, "Ada", None, ["Ada", "ada"], ["Ada", ""], ["Ada", 2], ["Ada", cw.HOST], ["Ada", cw.CHANCE]],
)
def test_bad_players_are_refused(players):
    with pytest.raises(ValueError):
        Treasure().start(players)


@pytest.mark.parametrize(
    "setting", [{"seed": 1.5}, {"chance": "yes"}, {"position": 3}, {"position": {"x": 1}}]
)
def test_bad_settings_are_refused(setting):
    with pytest.raises(ValueError, match=next(iter(setting))):
        Nim().start(2, **setting)


def test_renaming_changes_only_the_label():
    game = Nim().start(PAIR)
    game.rename("Ada", "Ava")
    assert (game.players, game.names["Ada"], game.waiting) == (PAIR, "Ava", ["Ada"])
    with pytest.raises(ValueError, match="already called"):
        game.rename("Ben", "ava")


def test_a_position_sets_the_first_state():
    assert Nim().start(PAIR, position={"stones": 2, "turn": 1}).waiting == ["Ben"]


# Moves.


def test_nim_is_played_to_its_end():
    game = take(Nim(stones=5).start(PAIR), 3)
    assert game.outcome is None
    assert game.prompts("Ada") == []
    assert game.prompts("Ben") == [cw.Prompt("take", ({"count": 1}, {"count": 2}))]
    take(game, 2)
    assert (game.outcome.reason, game.outcome.winners, game.outcome.scores) == ("last_stone", ["Ben"], {})
    assert game.waiting == [] == game.prompts(cw.HOST)
    with pytest.raises(cw.IllegalMove, match="over"):
        game.play("Ada", "take", count=1)


@pytest.mark.parametrize(
    ("seat", "name", "args", "message"),
    [
        ("Ada", "take", {"count": 3}, "not that many stones"),
        ("Ada", "take", {"count": 4}, "must be 1, 2 or 3"),
        ("Ada", "take", {"count": True}, "must be 1, 2 or 3"),
        ("Ada", "take", {"count": 1.0}, "must be 1, 2 or 3"),
        ("Ada", "take", {}, "takes count"),
        ("Ada", "take", {"n": 1}, "takes count"),
        ("Ada", "take", {"count": 1, "seat": "Ben"}, "takes count"),
        ("Ada", "tak", {}, "Did you mean 'take'"),
        ("Ada", "setup", {}, "no move"),
        ("Ada", ["take"], {}, "no move"),
        ("Ada", "end", {}, "Only the host can do that"),
        ("Ben", "take", {"count": 1}, "waiting for Ada"),
        ("Adda", "take", {"count": 1}, "Did you mean 'Ada'"),
        (cw.CHANCE, "take", {"count": 1}, "Chance cannot take now"),
    ],
)
def test_a_refusal_explains_and_changes_nothing(seat, name, args, message):
    game, calls = Nim(stones=2).start(PAIR), []
    game.observe(calls.append)
    with pytest.raises(ValueError, match=message) as refusal:
        game.play(seat, name, **args)
    assert isinstance(refusal.value, cw.IllegalMove) and refusal.value.rule.id
    assert (game.step, game.state.stones, calls) == (0, 2, [])


def test_a_refusal_cites_a_rule_of_the_rule_sheet():
    game = buried(4)
    game.play("Ada", "dig", square=0)
    with pytest.raises(cw.IllegalMove) as refusal:
        game.play("Ben", "dig", square=0)
    assert refusal.value.rule == FRESH_GROUND in game.rules.rulebook
    assert [rule.text for rule in Nim().rulebook] == [
        "Take one, two or three stones.",
        "There are not that many stones left.",
    ]


def test_a_move_that_forgets_to_return_changes_nothing():
    class Forgetful(Nim):
        def take(self, state, seat, count):
            state._replace(stones=0)

    game = Forgetful().start(PAIR)
    with pytest.raises(TypeError, match="returned nothing"):
        take(game, 1)
    assert game.step == 0


class Suit(enum.Enum):
    HEARTS = "hearts"


@pytest.mark.parametrize(
    ("annotation", "given", "kept"),
    [
        (str, "  vet\n", "vet"),
        (Literal["up"], " up ", "up"),
        (tuple[str, ...], [" a ", "b"], ("a", "b")),
        (object, {" a ": [" b "]}, {"a": ("b",)}),
        (Suit, "hearts", Suit.HEARTS),
        (int | None, None, None),
        (cw.Seat, "Ben", "Ben"),
        (int, np.int64(2), 2),
        (Literal[1, 2], np.int64(2), 2),
        (bool, np.True_, True),
    ],
)
def test_arguments_are_cleaned_before_a_rule_sees_them(annotation, given, kept):
    game = with_argument(annotation)
    game.play("Ada", "keep", value=given)
    assert game.state.stones == (kept,) and type(game.state.stones[0]) in (type(kept), SeatId)


@pytest.mark.parametrize(
    ("annotation", "given"),
    [
        (str, "x" * 501),
        (str, "a\0"),
        (str, "\ud800"),
        (cw.Seat, "Nobody"),
        (float, float("nan")),
        (object, object()),
        (tuple[int, int], [1]),
        pytest.param(int, 10**5000, id="too-long-for-json"),
    ],
)
def test_arguments_that_do_not_fit_are_refused(annotation, given):
    with pytest.raises(cw.IllegalMove, match="must be"):
        with_argument(annotation).play("Ada", "keep", value=given)


@pytest.mark.parametrize(
    ("annotation", "values"),
    [(bool, [True, False]), (cw.Seat, PAIR), (tuple[Literal[0, 1], Literal["a"]], [(0, "a"), (1, "a")])],
)
def test_finite_annotations_give_the_choices(annotation, values):
    assert [choice["value"] for choice in with_argument(annotation).prompts("Ada")[0].choices] == values


def test_a_sample_that_crashes_a_move_is_not_offered():
    class Shelf(Nim):
        def take(self, state, seat, count: int):
            return state._replace(stones=state.stones - (1, 2)[count])

    assert Shelf().start(PAIR).prompts("Ada")[0].inputs[0].samples == (0, 1)


def test_filling_in_a_choice_harms_no_other_game():
    Nim().start(PAIR).prompts(cw.HOST)[0].choices[0]["oops"] = 1
    assert Nim().start(PAIR).prompts(cw.HOST)[0].choices == ({},)


def test_the_host_may_end_but_is_not_waited_for():
    game = Nim().start(PAIR)
    assert [(prompt.move, prompt.optional) for prompt in game.prompts(cw.HOST)] == [("end", True)]
    assert cw.HOST not in game.waiting
    game.end()
    assert game.outcome.reason == "ended"


def test_a_house_rule_inherits_the_move_that_it_overrides():
    game = LongClues(size="express").start(PAIR, seed=1)
    card = game.view("Ada").hand[0]
    assert all(len(word) >= 5 for word in game.prompts("Ada")[0].inputs[0].samples)
    with pytest.raises(cw.IllegalMove, match="five letters"):
        game.play("Ada", "clue", card=card, word="  vet  ")
    with pytest.raises(cw.IllegalMove, match="must be text"):
        game.play("Ada", "clue", card=card, word=5)
    game.play("Ada", "clue", card=card, word=None)
    assert game.rules.rulebook[-1].text == "Clues need five letters or more."


def test_overruling_skips_the_referee_alone_and_is_logged():
    game = Saying().start(PAIR)
    for word, doubtful in (("qat", True), ("xu", False)):
        with pytest.raises(cw.IllegalMove) as refusal:
            game.play("Ada", "say", word=word)
        assert (refusal.value.rule, refusal.value.doubtful) == (SPELLING, doubtful)
        assert word in refusal.value.detail and word not in str(refusal.value)
    game.play("Ada", "say", word="xu", overrule=True)
    assert "overruled" in game.view().history[-1].text
    with pytest.raises(cw.IllegalMove, match="new word"):
        game.play("Ben", "say", word="xu", overrule=True)


def test_overruling_is_not_logged_when_the_referee_has_no_objection():
    game = Saying().start(PAIR)
    game.play("Ada", "say", word="tree", overrule=True)
    assert "overrule" not in game.view().history[-1].text + game.to_python()


def test_moves_from_many_threads_all_count():
    game = Saying().start(4)

    def speak(seat):
        for number in range(50):
            game.play(seat, "say", word=f"{seat} {number}")

    threads = [threading.Thread(target=speak, args=(seat,)) for seat in game.players]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert game.step == len(set(game.state.words)) == 200


def test_a_failing_observer_does_not_fail_the_move():
    game, steps = Nim().start(PAIR), []
    game.observe(lambda game: 1 / 0)
    stop = game.observe(lambda game: steps.append(game.step))
    take(game, 1)
    stop()
    take(game, 1)
    assert (steps, game.step) == ([1], 2)


# Views.


def test_a_view_answers_both_ways_and_holds_options_and_history():
    view = take(Nim(stones=9).start(PAIR), 2).view("Ben")
    assert view.stones == view["stones"] == dict(view)["stones"] == 7
    assert (view.options.stones, view.seat, view.waiting) == (9, "Ben", ("Ben",))
    assert [(event.seat, event.move) for event in view.history] == [("Ada", "take")]
    with pytest.raises(AttributeError, match="Did you mean 'stones'"):
        _ = view.stone
    with pytest.raises(KeyError):
        view["_moment"]


def test_only_the_mover_sees_the_arguments_of_a_private_move():
    game = take(Nim().start(PAIR), 2)
    assert [game.view(seat).history[0].args for seat in ("Ada", "Ben", None)] == [{"count": 2}, {}, {}]
    assert [game.view(seat).history[0].text for seat in PAIR] == [
        "Ada takes 2. Stones: 15 → 13.",
        "Ada takes. Stones: 15 → 13.",
    ]


def test_a_secret_is_in_no_view_until_the_end():
    one, other = buried(3), buried(7)
    for seat in (None, cw.HOST, cw.CHANCE, *PAIR):
        assert one.view(seat) == other.view(seat)
    assert repr(one) == repr(other)
    one.play("Ada", "dig", square=3)
    assert one.view().revealed.treasure == 3


def test_nothing_is_narrated_until_somebody_asks():
    told = []

    class Told(Nim):
        def narrate(self, before, seat, move, after):
            told.append(before.stones - after.stones)
            return []

    game = take(Told().start(PAIR), 2, 3)
    assert told == []
    assert len(game.view().history) == 2 and told == [2, 3]


# Chance, seeds, undo and forks.


def test_a_seed_gives_the_same_game_everywhere():
    assert throw(Dicing().start(PAIR, seed=1), 6).state.rolls == ROLLS
    dice, cards = Dice("1"), list(range(5))
    dice.shuffle(cards)
    assert (cards, dice.sample("abcde", 2), dice.choices("ab", [1, 9], k=2), dice.randrange(2**64)) == DRAWS


def test_the_default_seed_is_long_and_fresh():
    seeds = {Nim().start(2).seed for _ in range(5)}
    assert len(seeds) == 5 and 2**100 < max(seeds) < 2**128


def test_manual_chance_is_waited_for_checked_and_counted():
    game = throw(Dicing().start(PAIR, chance="manual"))
    assert game.waiting == [cw.CHANCE]
    with pytest.raises(cw.IllegalMove):
        game.play(cw.CHANCE, "roll", value=7)
    game.play(cw.CHANCE, "roll", value=6)
    assert (game.step, game.state.rolls) == (2, (6,))


def test_automatic_chance_goes_with_its_move_and_comes_again():
    game = throw(Dicing().start(PAIR), 5)
    rolls = game.state.rolls
    for _ in range(5):
        game.undo()
    assert (game.step, game.state.rolls) == (0, ())
    with pytest.raises(ValueError, match="no move to undo"):
        game.undo()
    game.redo()
    assert throw(game, 4).state.rolls == rolls
    with pytest.raises(ValueError, match="no move to redo"):
        game.redo()


def test_going_back_to_an_entered_roll_waits_for_it_again():
    game = throw(Dicing().start(PAIR, chance="manual"))
    game.play(cw.CHANCE, "roll", value=6)
    game.chance = "auto"
    assert game.fork(1).chance == "manual"
    game.undo()
    assert (game.chance, game.waiting) == ("manual", [cw.CHANCE])
    game.chance = "auto"
    assert game.waiting == ["Ben"]


def test_a_fork_is_independent():
    game = take(Nim().start(PAIR), 1, 2, 3)
    other = take(game.fork(1), 3)
    other.rename("Ada", "Ava")
    assert (game.state.stones, other.state.stones, game.names["Ada"]) == (9, 11, "Ada")
    with pytest.raises(ValueError, match="from 0 to 3"):
        game.fork(4)


def test_replay_plays_the_same_moves_or_names_the_first_refused():
    game = take(Nim().start(PAIR), 3, 3, 3)
    assert game.replay(Nim(stones=10)).state.stones == 1
    with pytest.raises(cw.IllegalMove, match=r"Move 3 \(Ada: take\)") as refusal:
        game.replay(Nim(stones=7))
    assert (refusal.value.step, refusal.value.game.state.stones, game.step) == (3, 1, 3)


def test_replay_keeps_the_rolls():
    class Loaded(Dicing):
        def chance(self, state, rng):
            return cw.Move("roll", {"value": 6})

    assert throw(Dicing().start(PAIR, seed=1), 6).replay(Loaded()).state.rolls == ROLLS


# The game as Python.


def test_the_python_says_that_it_tells_all_and_keeps_text_as_text():
    game = Saying().start(["A'da", 'B"""n'])
    game.play("A'da", "say", word="x')\nraise SystemExit #", overrule=True)
    assert "every secret" in game.to_python().splitlines()[0]
    assert run_cell(game).state == game.state


def test_the_python_keeps_entered_rolls_and_swapped_names():
    game = throw(Dicing().start(PAIR, chance="manual"))
    game.play(cw.CHANCE, "roll", value=6)
    game.chance = "auto"
    for seat, name in (("Ada", "Cy"), ("Ben", "Ada"), ("Ada", "Ben")):
        game.rename(seat, name)
    again = run_cell(throw(game, 2))
    assert (again.names, throw(again).state) == (game.names, throw(game).state)
