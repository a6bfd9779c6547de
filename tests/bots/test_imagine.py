"""An imagined world fits all that its seat has seen, and depends on nothing else."""

import gc
import random
import threading
from collections import Counter
from random import Random

import pytest

import crosswidgets as cw
from crosswidgets.core.moments import Moment
from crosswidgets.core.trial import hushed
from crosswidgets.play.game import session_of

from ..auction import Auction
from ..class_games.in_place import Noughts
from ..class_games.liars_dice import LiarsDice
from ..class_games.word_chain import WordChain
from ..examples import Hunt, Nim, Treasure
from ..frogs import Frogs
from ..gallery import rules_of
from .games import (
    Digest,
    Doors,
    Flop,
    GoFish,
    GuessNumber,
    HelpedDigest,
    Mastermind,
    Memory,
    Mines,
    Prizes,
    Sealed,
)

PAIR = ["Ada", "Ben"]


def random_moves(game, count, rng):
    for _ in range(count):
        if not game.outcome:
            seat = game.waiting[0]
            session = session_of(game)
            move = session.engine.random_step(session.now, seat, rng)[1]
            game.play(seat, move.name, **move.args)
    return game


def worlds(game, seat, count):
    return [cw.imagine(game.view(seat), Random(seed)) for seed in range(count)]


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (Nim, 3), (Treasure, 2), (Auction, 3), (Frogs, 2), (Noughts, 2), (LiarsDice, 3), (WordChain, 2),
        (rules_of("CrazyEights"), 3), (rules_of("FiveDice"), 2), (Prizes, 2), (Mastermind, 1),
        (GuessNumber, 2), (Mines, 2), (Memory, 2), (GoFish, 2),
    ],
)  # fmt: skip
def test_a_world_gives_its_seat_the_same_view_history_and_moves(rules, players):
    game, rng = rules().start(players, seed=2), Random(2)
    for _ in range(8):
        seat = game.players[game.step % players]
        view = game.view(seat)
        world = cw.imagine(view, rng)
        assert vars(world.view(seat)) == vars(view) and world.view(seat).history == view.history
        assert (world.waiting, world.outcome) == (game.waiting, game.outcome)
        if rules is not WordChain:
            offered = [cw.Move(each.move, args) for each in game.prompts(seat) for args in each.choices]
            assert world.moves(seat) == offered
        random_moves(game, 2, rng)


def test_it_imagines_one_of_the_four_games_too():
    game = cw.Crosscurrent().start(5, seed=1)
    seat = next(seat for seat in game.players if not game.view(seat).allies)
    found = worlds(game, seat, 8)
    assert all(vars(world.view(seat)) == vars(game.view(seat)) for world in found)
    assert len({tuple(world.view(other).role for other in game.players) for world in found}) > 2


def test_hidden_dice_are_imagined_at_their_true_odds_in_a_later_round():
    game = LiarsDice().start(PAIR, seed=1)
    for _ in range(2):
        game.play(game.waiting[0], "bid", count=3, face=2)
        game.play(game.waiting[0], "liar")
    cups = [world.view("Ben").cup for world in worlds(game, "Ada", 150)]
    faces = Counter(die for cup in cups for die in cup)
    assert len(faces) == 6 and all(0.11 < count / faces.total() < 0.23 for count in faces.values())


def test_what_was_only_said_in_the_log_is_remembered():
    game = Mastermind().start(["Ada", "Referee"], chance="manual")
    game.play(cw.CHANCE, "hide", code=[0, 1, 2])
    game.play("Ada", "guess", a=0, b=1, c=3)
    game.play("Ada", "guess", a=3, b=3, c=3)
    codes = {world.view("Referee").code for world in worlds(game, "Ada", 40)}
    assert codes == {(0, 1, 0), (0, 1, 1), (0, 1, 2)}


def test_a_card_that_was_turned_up_is_in_nobodys_hand():
    game = Flop().start(PAIR, seed=1)
    seen = game.view("Ada")
    assert {world.view("Ben").card for world in worlds(game, "Ada", 30)} == {*"JQKA"} - {seen.card, seen.up}


def dealt(hand, bid):
    game = Auction().start(PAIR, chance="manual")
    game.play(cw.CHANCE, "deal", hands={"Ada": [1, 5, 9], "Ben": hand})
    game.play("Ben", "bid", card=4)
    game.play("Ada", "bid", card=5)
    game.play("Ben", "bid", card=bid)
    return game


def shaken(cup):
    game = LiarsDice(dice=2).start(PAIR, seed=1, chance="manual")
    game.play(cw.CHANCE, "shake", cups={"Ada": [3, 3], "Ben": cup})
    return game


TWINS = {
    "a hand and a bid": lambda: (dealt([2, 3, 4], 2), dealt([4, 7, 8], 8)),
    "a cup": lambda: (shaken([1, 2]), shaken([6, 6])),
    "a seed": lambda: [Treasure().start(PAIR, seed=seed) for seed in (1, 2)],
    "a staged secret": lambda: [
        Treasure().start(PAIR, position={"treasure": n, "dug": [0, 1]}) for n in (3, 7)
    ],
    "an answer": lambda: [GuessNumber(answer=answer).start(PAIR) for answer in (2, 8)],
    "a denied option": lambda: [Doors(prize=prize).start(PAIR) for prize in ("left", "right")],
}


@pytest.mark.parametrize("secret", TWINS)
def test_twin_games_give_the_same_move_for_the_same_reason(secret):
    twins = TWINS[secret]()
    for seed in range(3):
        one, other = (cw.search(40)(game.view("Ada"), game.prompts("Ada"), Random(seed)) for game in twins)
        assert (one, one.why) == (other, other.why) and one.why.startswith("This won")


def test_twin_games_get_the_same_suggestion_live():
    one, other = (shaken(cup).suggest("Ada") for cup in ([1, 2], [6, 6]))
    assert one == other


def test_the_answer_does_not_depend_on_who_has_asked_before():
    asked, fresh = (LiarsDice().start(PAIR, seed=4) for _ in range(2))
    for step in range(9):
        worlds(asked, "Ada", 1)
        for game in asked, fresh:
            random_moves(game, 1, Random(step))
    assert [w.view("Ben") for w in worlds(asked, "Ada", 3)] == [
        w.view("Ben") for w in worlds(fresh, "Ada", 3)
    ]


def test_nothing_that_a_world_holds_leads_to_the_true_game():
    game = dealt([2, 3, 4], 2)
    session = session_of(game)
    true = {id(each) for each in (session.engine, *session.now.path())}
    todo, met, moments = [cw.imagine(game.view("Ada"), Random(1))], set(), 0
    while todo:
        thing = todo.pop()
        if id(thing) not in met and not callable(thing):
            met.add(id(thing))
            moments += isinstance(thing, Moment)
            todo += gc.get_referents(thing)
    assert moments == len(session.now.path()) and not met & true


def test_a_treasure_that_setup_buries_at_random_is_not_peeked_at():
    class Careless(Treasure):
        def setup(self, players):
            return Hunt(players, random.randrange(9))

    game = Careless().start(PAIR)
    digs = [cw.Move("dig", {"square": square}) for square in range(9)]
    found = {n for world in worlds(game, "Ada", 30) for n in range(9) if world.after("Ada", digs[n]).outcome}
    assert len(found) > 3


def test_a_staged_position_of_an_open_game_is_taken_as_it_is():
    game = Nim().start(PAIR, position={"stones": 40, "turn": 1})
    world = cw.imagine(game.view("Ben"), Random(1))
    assert (world.view().stones, world.waiting) == (40, ["Ben"])


def test_a_world_never_changes():
    world = cw.imagine(Noughts().start(PAIR).view("Ada"), Random(1))
    move = world.moves("Ada")[0]
    after = world.after("Ada", move)
    move.args["row"] = 2
    world.view("Ada").board[1][1] = "Ben"
    world.moves("Ada").clear()
    assert world.view("Ada").board == [[""] * 3] * 3 and world.moves("Ada")[0].args == {"row": 0, "col": 0}
    assert (after.view().board[0][0], after.waiting, world.waiting) == ("Ada", ["Ben"], ["Ada"])


def test_chance_moves_by_itself_and_afresh_only_with_an_rng():
    world, throw = cw.imagine(Frogs().start(PAIR).view("Ada"), Random(1)), cw.Move("throw")
    rng = Random(1)
    assert len({world.after("Ada", throw).view().die for _ in range(20)}) == 1
    assert {world.after("Ada", throw, rng).view().die for _ in range(20)} == {1, 2, 3}


def test_slips_are_explained():
    game = Nim().start(PAIR)
    world = cw.imagine(game.view("Ada"), Random(1))
    for slip, error, said in [
        (lambda: cw.imagine(game, Random(1)), TypeError, "takes the view"),
        (lambda: cw.imagine(game.view("Ada"), 1), TypeError, "rng"),
        (lambda: world.after("Ada", "take"), TypeError, "cw.Move"),
        (lambda: world.after("Ben", world.moves("Ada")[0]), cw.IllegalMove, "waiting for Ada"),
        (lambda: world.moves("Adam"), cw.IllegalMove, "Ada"),
        (lambda: world.tree(-1), ValueError, "depth"),
        *[(lambda n=n: cw.search(n), ValueError, "whole number") for n in (0, 1.5, True, "many")],
    ]:
        with pytest.raises(error, match=said):
            slip()


def test_it_says_when_it_finds_no_position_and_plays_on():
    with pytest.raises(cw.NoPosition, match="imagine_state"):
        cw.imagine(Digest().start(PAIR).view("Ada"), Random(1))
    game = Digest().start(PAIR, bots={"Ada": "smart"})
    session = session_of(game)
    assert game.outcome and not game.faults and "random" in session.steps[1].why
    assert "No position" in session.notices["blind Ada"].text


def test_the_author_can_help():
    assert HelpedDigest().start(PAIR).suggest("Ada").args == {"box": 2}

    class Unhelpful(Digest):
        def imagine_state(self, view, rng):
            return Sealed(view.players, "a guess")

    with pytest.raises(ValueError, match="another 'seal'"):
        cw.imagine(Unhelpful().start(PAIR).view("Ada"), Random(1))


def test_a_world_draws_its_tree_and_names_stay_text():
    world = cw.imagine(Nim(stones=2).start(["<b>Ada", "Ben"]).view(), Random(1))
    assert str(world.tree()).splitlines() == [
        "<b>Ada to move",
        "  take 1: Ben to move",
        "    take 1: Ben wins",
        "  take 2: <b>Ada wins",
    ]
    assert "&lt;b&gt;Ada wins" in world._repr_html_() and "<b>" not in world._repr_html_()
    wide = cw.imagine(LiarsDice(dice=9).start(PAIR).view("Ada"), Random(1)).tree(1)
    assert str(wide).splitlines()[-1] == "  49 more"


def test_a_tree_gives_the_rows_that_some_branches_do_not_need_to_the_others():
    world = cw.imagine(LiarsDice(dice=2).start(PAIR).view("Ada"), Random(1))
    first, *others = [world.after("Ada", move) for move in world.moves("Ada")]
    replies = {after.after("Ben", move) for after in others for move in after.moves("Ben")}
    drawn = str(world.tree(2, lambda each: None if each in replies else "-")).splitlines()
    assert len(drawn) == 2 + len(others) + len(first.moves("Ben")) > 40


def test_a_move_prints_only_when_it_is_really_made(capsys):
    class Chatty(Nim):
        @cw.move
        def take(self, state, seat, count):
            print("taken")
            return super().take(state, seat, count)

    game = Chatty().start(PAIR)
    view, prompts = game.view("Ada"), game.prompts("Ada")
    capsys.readouterr()
    cw.search(20)(view, prompts, Random(1))
    with hushed():
        cell = threading.Thread(target=print, args=["from a cell"])
        cell.start()
        cell.join()
    assert capsys.readouterr().out == "from a cell\n"
