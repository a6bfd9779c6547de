"""The search plays well, anywhere. `tools/games/measure_search.py` makes the long measurements."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

import pytest

import crosswidgets as cw
from crosswidgets.bots import budgets
from crosswidgets.play import pacing
from crosswidgets.screens.host import HostScreen
from crosswidgets.screens.snapshot import snapshot
from tools.games.measure_search import match

from ..auction import Auction
from ..class_games.in_place import Noughts
from ..class_games.liars_dice import LiarsDice
from ..class_games.word_chain import WordChain
from ..examples import Nim, Treasure
from .games import GuessNumber, Mastermind, Prizes

PAIR = ["Ada", "Ben"]


@pytest.mark.parametrize(
    ("name", "playouts", "games", "least_won", "most_lost"),
    [("tic-tac-toe", None, 2, 0, 0), ("connect-four", 100, 6, 6, 0)],
)
def test_strength(name, playouts, games, least_won, most_lost):
    results = match(name, cw.search(playouts), range(games))
    assert results["won"] >= least_won and results["lost"] <= most_lost


@pytest.mark.parametrize(("cup", "count", "move"), [([1, 1], 3, "liar"), ([5, 5], 1, "bid")])
def test_it_calls_a_bid_that_cannot_be_true_and_not_one_that_must_be(cup, count, move):
    game = LiarsDice(dice=2).start(PAIR, chance="manual")
    game.play(cw.CHANCE, "shake", cups={"Ada": [5, 5], "Ben": cup})
    game.play("Ada", "bid", count=count, face=5)
    assert cw.search(200)(game.view("Ben"), game.prompts("Ben"), Random(1)).name == move


def test_it_sees_a_trap_that_its_playouts_miss(monkeypatch):
    monkeypatch.setattr(budgets, "PLAYOUTS", 20)
    monkeypatch.setattr(budgets, "LOOK", 3)
    for square, safe in ((0, 0), {(1, 1)}), ((1, 2), {(1, 1), (1, 0), (0, 2), (2, 2)}):
        game = Noughts().start(PAIR)
        game.play("Ada", "mark", row=square[0], col=square[1])
        for seed in range(2):
            move = cw.search()(game.view("Ben"), game.prompts("Ben"), Random(seed))
            assert tuple(move.args.values()) in safe


@pytest.mark.parametrize("prize", [1, 5])
def test_it_bids_by_the_prize_when_both_bid_at_once(prize):
    game = Prizes().start(PAIR, chance="manual")
    for card in 2, 3, 4:
        game.play(cw.CHANCE, "turn", prize=card)
        for seat in PAIR:
            game.play(seat, "bid", card=card)
    game.play(cw.CHANCE, "turn", prize=prize)
    assert cw.search(60)(game.view("Ben"), game.prompts("Ben"), Random(1)).args == {"card": prize}


def test_it_gives_the_count_behind_its_move():
    game = Nim(stones=3).start(["Ada", "Ben", "Cy"])
    move = cw.search(playouts=3)(game.view("Ada"), game.prompts("Ada"), Random(1))
    assert move.args == {"count": 3}
    assert move.why == "This won 100% of 1 playout. That is too few to go by, so it is a guess."
    assert cw.search(playouts=99)(game.view("Ada"), game.prompts("Ada"), Random(1)).why.endswith("playouts.")


def test_it_makes_the_most_points_in_a_game_for_one():
    class Greedy(Nim):
        def outcome(self, state):
            return cw.Outcome("done", scores={"Ada": 15 - state.stones}) if state.turn == 2 else None

    assert Greedy().start(["Ada"], bots=cw.search(200)).outcome.scores == {"Ada": 6}


def test_it_types_words():
    game = WordChain(target=10).start(PAIR, seed=1, bots=cw.search(3))
    assert game.outcome and not game.faults


def test_a_game_with_bots_of_its_own_has_it_too():
    class Own(Nim):
        def bots(self):
            return {"lazy": cw.random_bot}

    assert Own(stones=7).start(PAIR, bots=["smart", "lazy"]).outcome.winners == ["Ada"]


def test_it_is_not_traced_on_a_board_and_stops_when_time_is_up(monkeypatch):
    monkeypatch.setattr(pacing, "within", None)
    monkeypatch.setattr(budgets, "MOST_SECONDS", -1)
    why = Nim().start(PAIR).suggest("Ada").why
    assert why.endswith("% of 1 playout. That is too few to go by, so it is a guess.")


def test_time_has_no_say_in_a_simulation(monkeypatch):
    def reasons():
        game = cw.simulate(Nim(stones=6), 2, games=1, seed=1, bots="smart").game(0)
        return [line["why"] for line in snapshot(game)["log"] if line["why"]]

    usual = reasons()
    monkeypatch.setattr(budgets, "MOST_SECONDS", -1)
    monkeypatch.setattr(budgets, "work_on_a_board", None)
    assert reasons() == usual and "of 1 playout" not in usual[0]


def test_it_and_a_bot_that_imagines_play_the_same_games_in_other_processes():
    def first_that_fits(view, prompts, rng):
        world = cw.imagine(view, rng)
        return world.moves(view.seat)[world.view("Player 1").hand[0] % len(view.hand)]

    def rows(**where):
        return cw.simulate(Auction(), 2, games=4, seed=1, bots=[cw.search(8), first_that_fits], **where).rows

    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert rows(executor=pool) == rows()
    game = Auction().start(2, bots=[cw.search(8), first_that_fits])
    assert game.outcome and not game.faults


def test_its_reason_shows_at_once_only_where_there_is_no_secret():
    def reasons(rules):
        game = rules.start(PAIR, seed=1, bots={"Ada": "smart"})
        assert game.step and not game.outcome
        return [line["why"] for line in snapshot(game)["log"] if line["why"]]

    assert reasons(Nim(stones=6))[0].startswith("This won") and not reasons(Auction())


def hint(screen, window="w", seat="Ada"):
    prompt = snapshot(screen.game, seat)["prompts"][0]["id"]
    return screen.handle(window, {"type": "hint", "prompt": prompt})


def test_a_hint_in_an_open_game_shows_on_the_shared_screen_and_plays_nothing():
    game = Nim(stones=8).start(PAIR)
    for seat in PAIR:
        game.play(seat, "take", count=1)
    given = hint(HostScreen(game))
    assert (given["move"], given["args"], game.step) == ("take", {"count": 2}, 2) and "won" in given["why"]


def test_a_hint_may_be_public_while_its_seat_knows_no_more_than_the_room():
    assert hint(HostScreen(Treasure().start(PAIR, position={"treasure": 8, "dug": [0, 1, 2, 3, 4, 5]})))


class Whispered(Mastermind):
    @cw.move
    def hide(self, state, seat, code):
        cw.say(f"It begins with {code[0]}.", to="Ada")
        return super().hide(state, seat, code)


@pytest.mark.parametrize("rules", [Auction(), Whispered(), GuessNumber()])
def test_a_hint_that_could_give_a_secret_away_waits_for_the_curtain(rules, monkeypatch):
    monkeypatch.setattr(budgets, "PLAYOUTS", 10)
    screen = HostScreen(rules.start(PAIR, seed=1))
    assert hint(screen) is None
    screen.handle("w", {"type": "viewer", "seat": "Ada"})
    assert hint(screen) is None
    screen.handle("w", {"type": "lift", "seat": "Ada"})
    assert hint(screen)["why"] and hint(screen, "projector") is None
    assert "Ben" not in screen.game.waiting or hint(screen, seat="Ben") is None


def test_a_hint_for_a_turn_that_is_over_is_refused():
    screen = HostScreen(Noughts().start(PAIR))
    prompt = screen.state()["prompts"][0]["id"]
    screen.game.play("Ada", "mark", row=0, col=0)
    with pytest.raises(cw.IllegalMove, match="moved on"):
        screen.handle("w", {"type": "hint", "prompt": prompt})
