"""The contract that every game keeps, whoever wrote it."""

import itertools
import json
from collections import Counter
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import crosswidgets as cw
from crosswidgets.core.bots import random_bot
from crosswidgets.core.dice import Dice
from crosswidgets.core.engine import Engine
from crosswidgets.core.shapes import plain
from crosswidgets.play import clock
from crosswidgets.play.game import Game
from crosswidgets.play.saves import from_data, to_data
from crosswidgets.play.session import Session, Step
from crosswidgets.screens.snapshot import snapshot
from crosswidgets.simulation import contract
from crosswidgets.simulation.twins import twins

from ..core_games import run_cell
from ..examples import LongClues, Nim, Treasure

# What the rules let a seat learn of the secrets at a moment. These read the state, never the view under test.


def nothing(moment, seat):
    return None


def known_in_crossclues(moment, seat):
    state = moment.state
    return (
        state.columns,
        state.rows,
        state.hands.get(seat),
        state.filled,
        state.pending and state.pending.word,
    )


def known_in_crosscurrent(moment, seat):
    state, roles = moment.state, moment.state.roles
    holder = state.captain if state.phase == "discard" else state.nominee
    knows_team = roles.get(seat) == "mole" or (roles.get(seat) == "mastermind" and len(roles) <= 6)
    used = moment.name if moment.seat == seat else None
    return (
        (state.captain, state.rounds),
        roles if knows_team else roles.get(seat),
        holder == seat and sorted(state.hand),
        used == "preview" and state.pile[:3],
        used == "check" and roles[moment.args["target"]] == "alliance",
    )


def known_in_crosstalk(moment, seat):
    state = moment.state
    team = seat and state.team_of(seat)
    known = [state.phase, state.die, state.private_clues.get(team), state.hint_boards.get(team)]
    if state.phase == "reveal":
        known += [state.keyword, state.private_clues, state.hint_boards]
    if seat in state.givers.values():
        return [*known, state.card, state.picks, state.keyword, moment.name == "roll" and moment.args]
    return [*known, state.chat.get(team)]


def known_in_crosscheck(moment, seat):
    return [(card.clue, card.length, card.result != "open" and card.answer) for card in moment.state.cards]


class Case(NamedTuple):
    rules: type
    options: dict
    players: tuple[int, int]
    moves: int
    known: object


CASES = {
    "nim": Case(Nim, {}, (1, 4), 20, None),
    "treasure": Case(Treasure, {}, (2, 4), 10, nothing),
    "long-clues": Case(LongClues, {"size": "express"}, (2, 4), 20, known_in_crossclues),
    "crossclues": Case(cw.CrossClues, {"size": "express", "timer": True}, (2, 5), 20, known_in_crossclues),
    "crosscurrent": Case(cw.Crosscurrent, {}, (5, 7), 120, known_in_crosscurrent),
    "crosstalk": Case(cw.CrossTalk, {}, (4, 5), 40, known_in_crosstalk),
    "crosscheck": Case(cw.Crosscheck, {}, (1, 3), 25, known_in_crosscheck),
}
every_game = pytest.mark.parametrize("case", CASES.values(), ids=CASES)
seeds = st.integers(0, 2**32)


def examples(count):
    # A seed does not shrink to anything simpler, so no time is spent trying.
    return settings(
        max_examples=count,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


@pytest.fixture(autouse=True)
def stopped_time(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: 0.0)


def seated(case, seed):
    rng = Dice(f"contract {seed}")
    players = tuple(f"Seat {number}" for number in range(rng.randint(*case.players)))
    return Engine(case.rules(**case.options), players, seed), rng


def played(case, seed, whole=False):
    """A random game, in which optional moves are made now and then."""
    engine, rng = seated(case, seed)
    game = engine.rules.start(engine.players, seed=seed)
    for _ in range(case.moves if whole else rng.randint(1, case.moves)):
        if game.outcome:
            break
        seat = rng.choice(engine.players)
        extras = [prompt for prompt in game.prompts(seat) if prompt.optional]
        if extras and rng.random() < 0.2:
            move = random_bot(None, extras, rng)
        else:
            seat = rng.choice(game.waiting)
            move = engine.bot_step(game._session.now, seat, random_bot, rng)[1]
        try:
            game.play(seat, move.name, **move.args)
        except cw.IllegalMove:
            assert seat not in game.waiting or extras, "The engine accepted this move."
    return game, rng


@every_game
@examples(3)
@given(seed=seeds)
def test_play_is_never_stuck_or_impure_and_every_offer_is_accepted(case, seed):
    engine, rng = seated(case, seed)
    moment = contract.begin(engine)
    for _ in range(case.moves):
        for seat in moment.waiting:  # The engine takes it on trust where `allowed` gives one move.
            names = engine.needed(moment, seat)
            assert all(engine.moves[name].is_open_to(engine.rules, moment.state, seat) for name in names)
        if not (following := contract.examine(engine, moment, rng)):
            assert moment.outcome and not moment.waiting
            break
        moment = rng.choice(following)


def changeable(value):
    """The ids of all that could be changed in a value."""
    parts = [*value, *value.values()] if isinstance(value, dict) else value
    inner = map(changeable, parts) if isinstance(parts, list | tuple | cw.Frozen | set | frozenset) else ()
    is_fixed = isinstance(value, str | int | float | tuple | cw.Frozen | frozenset | None)
    return set().union(*inner, () if is_fixed else [id(value)])


@every_game
def test_a_bots_view_shares_nothing_that_can_change(case):
    engine, rng = seated(case, 0)
    for moment in engine.playout(engine.begin(), rng, case.moves).path():
        for seat in (None, *engine.players):
            one, other = (vars(engine.own_view(moment, seat)) for _ in range(2))
            assert changeable(one).isdisjoint(changeable([other, moment.kept]))


@every_game
@examples(5)
@given(seed=seeds)
def test_saves_python_replay_and_redo_all_give_the_same_game(case, seed):
    assert_comes_back_the_same(played(case, seed)[0])


def assert_comes_back_the_same(game):
    loaded = Game(from_data(json.loads(json.dumps(to_data(game._session))), type(game.rules)))
    redone = game.fork()
    redone.undo()
    redone.redo()
    for other in (loaded, run_cell(game), game.replay(game.rules), redone):
        assert (other.state, other.step, other.outcome) == (game.state, game.step, game.outcome)
        assert other.view(game.players[0]) == game.view(game.players[0])


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", " ", "Seat 0", "B2", "mole", "up", "two words", "ß", "\0", "x" * 600, cw.HOST]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["symbol", "slots"]), inner),
    max_leaves=4,
)


@every_game
@examples(8)
@given(seed=seeds, junk=st.lists(JSON, min_size=6, max_size=6))
def test_a_wrong_or_malformed_move_is_refused_and_changes_nothing(case, seed, junk):
    game, rng = played(case, seed)
    made = contract.moves_to(game._session.now)
    # From each moment of chance too, which only a manual game stops at.
    for moment in rng.sample(game._session.now.path(), min(6, len(made))):
        here = Game(Session(game._session.engine, [Step(moment)], "manual"))
        before = contract.frozen(moment.state)
        for seat, name in ((seat, name) for seat in moment.waiting[:1] for name in case.rules._moves):
            sound = next((dict(move.args) for move in made if move.name == name), {})
            for value in junk:
                args = sound | {rng.choice([*case.rules._moves[name].shapes] or ["extra"]): value}
                try:
                    here.play(seat if rng.random() < 0.8 else rng.choice(game.players), name, **args)
                except cw.IllegalMove as refusal:
                    assert refusal.rule.id and str(refusal)
                else:
                    json.dumps(plain(here._session.now.args), allow_nan=False)
                    here.undo()
                assert here._session.now is moment
        assert contract.frozen(moment.state) == before


def sent(engine, moment, viewer, probes):
    """Everything that reaches a viewer: the board, the view, the prompts, and the answers to some moves."""
    game = Game(Session(engine, [Step(past) for past in moment.path()], "manual"))
    game._session.epoch = "twin"
    answers = []
    for name, args in probes if viewer else ():
        try:
            answers.append(engine.step(moment, viewer, name, args) and "accepted")
        except cw.IllegalMove as refusal:
            answers.append((refusal.rule, str(refusal), refusal.detail, refusal.doubtful))
    prompts = viewer and game.prompts(viewer)
    return snapshot(game, viewer), plain(dict(game.view(viewer))), prompts, answers, repr(game)


def compare_twins(case, game, rng, only=None):
    """Assert that no viewer is sent more than they may know. Returns how many comparisons were made."""
    engine, compared = game._session.engine, 0
    for _ in range(8):
        blind, pairs = [None, *engine.players], []
        for one, other in twins(engine, game._session.now, rng):
            blind = [
                seat
                for seat in blind
                if case.known(one, seat) == case.known(other, seat)
                and not (seat == one.seat and one.args != other.args)
            ]
            if one.outcome or other.outcome or not blind:
                break
            if only is None or one in only:
                pairs.append((one, other, blind))
        for one, other, seats in pairs[:1] + rng.sample(pairs[1:], min(2, len(pairs[1:]))):
            moves = contract.moves_to(game._session.now) + contract.moves_to(other)
            probes = [move[1:] for move in rng.sample(moves, min(12, len(moves)))]
            waiting = [seat for seat in seats if seat in one.waiting]
            for viewer in dict.fromkeys([*waiting[:1], rng.choice(seats)]):
                assert sent(engine, one, viewer, probes) == sent(engine, other, viewer, probes), "leak"
                compared += 1
    return compared


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case.known])
def test_what_a_seat_cannot_know_changes_nothing_that_it_is_sent(name):
    counts = []

    @examples(5)
    @given(seed=seeds)
    def twin_games(seed):
        counts.append(compare_twins(CASES[name], *played(CASES[name], seed, whole=True)))

    twin_games()
    assert sum(counts) >= 10


class LeakyView(Treasure):
    def view(self, state, seat):
        return {"dug": state.dug, "warm": state.treasure is not None and state.treasure < 4}


class LeakyPrompt(Treasure):
    def treasure_first(self, state, seat):
        return {"square": sorted(range(9), key=lambda square: square != state.treasure)}

    @cw.move(choices=treasure_first)
    def dig(self, state, seat, square):
        return super().dig(state, seat, square)


class LeakyNarration(Treasure):
    def narrate(self, before, seat, move, after):
        yield cw.Line(f"It is {after.treasure - move.args['square']} away.")


class LeakyRefusal(Treasure):
    def dig(self, state, seat, square):
        cw.require(square not in state.dug, "Dig elsewhere.", detail=f"Try {state.treasure}.")
        return super().dig(state, seat, square)


class LeakyBallots(cw.Crosscurrent):
    def view(self, state, seat):
        return super().view(state, seat) | {"ayes": sum(state.ballots.values())}


class LeakyKeyword(cw.CrossTalk):
    def view(self, state, seat):
        return super().view(state, seat) | {"letters": len(state.keyword or "")}


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        *(("treasure", rules) for rules in (LeakyView, LeakyPrompt, LeakyNarration, LeakyRefusal)),
        ("crosscurrent", LeakyBallots),
        ("crosstalk", LeakyKeyword),
    ],
)
def test_a_planted_leak_is_caught(name, rules):
    case = CASES[name]._replace(rules=rules)
    with pytest.raises(AssertionError, match=r"^leak"):
        for seed in range(10):
            compare_twins(case, *played(case, seed, whole=True))


# Long games. Random play ends early or gets nowhere, so these players peek at answers and put off the end.


def peeking(state, prompts, rng):
    """A random move, but one that is often right and that spares the Mastermind."""
    move = random_bot(None, prompts, rng)
    if move.name in ("answer", "pass_clue") and rng.random() < 0.9:
        return cw.Move("answer", {"word": state.cards[-1].answer})
    if move.name == "skip":
        return random_bot(None, [prompt for prompt in prompts if prompt.move != "skip"] or prompts, rng)
    if move.name == "guess" and "text" in move.args and rng.random() < 0.3:
        return cw.Move("guess", {"text": state.keyword})
    if move.name == "guess" and "cell" in move.args and rng.random() < 0.8:
        return cw.Move("guess", {"cell": state.pending.card})
    if move.name == "vote":
        return cw.Move("vote", {"approve": state.roles[state.nominee] != "mastermind" and rng.random() < 0.6})
    if move.name == "expel" and state.roles[move.args["target"]] == "mastermind":
        return peeking(state, prompts, rng)
    return move


def played_long(case, seed):
    engine, rng = seated(case, seed)
    game = engine.rules.start(engine.players, seed=seed)

    def bot(view, prompts, rng):
        return peeking(game.state, prompts, rng)

    while not game.outcome and game.step < case.moves:
        seat = rng.choice(game.waiting)
        move = engine.bot_step(game._session.now, seat, bot, rng)[1]
        game.play(seat, move.name, **move.args)
    return game, rng


def ran_through_the_expert_pile(game, made):
    return game.outcome and made["guess"] == 25


def reshuffled_and_used_every_power(game, made):
    return game.outcome and made["shuffle"] >= 2 and {"check", "appoint", "expel"} <= made.keys()


def previewed_and_reshuffled(game, made):
    return game.outcome and made["shuffle"] >= 2 and made["preview"]


def played_many_rounds(game, made):
    return game.outcome and made["draw"] >= 15


def crowded_the_board(game, made):
    squares = "".join(game.view().grid).replace(" ", "")
    return sum(map(str.isupper, squares)) > len(squares) / 2


LONG_GAMES = {
    ran_through_the_expert_pile: ("crossclues", {"size": "expert"}, 4, 100),
    reshuffled_and_used_every_power: ("crosscurrent", {}, 10, 900),
    previewed_and_reshuffled: ("crosscurrent", {}, 5, 900),
    played_many_rounds: ("crosstalk", {"points": 10}, 6, 900),
    crowded_the_board: ("crosscheck", {"victory": "points", "points": 100_000}, 3, 900),
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("went_far", LONG_GAMES)
def test_the_contract_holds_late_in_a_long_game(went_far, seed):
    name, options, players, moves = LONG_GAMES[went_far]
    case = CASES[name]._replace(options=options, players=(players, players), moves=moves)
    game, rng = played_long(case, seed)
    engine, path = game._session.engine, game._session.now.path()
    assert went_far(game, Counter(moment.name for moment in path))

    late = path[len(path) // 2 :]
    one_after_each_move = {moment.name: moment for moment in late}.values()
    for moment in (*one_after_each_move, *rng.sample(late, 10)):
        assert contract.examine(engine, moment, rng) or moment.outcome
    assert_comes_back_the_same(game)
    # Few twins last until late in a game, so some more are tried until enough have.
    compared = itertools.accumulate(compare_twins(case, game, rng, only=set(late)) for _ in range(50))
    assert any(count >= 15 for count in compared)
