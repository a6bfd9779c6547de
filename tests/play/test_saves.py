"""Save files: what they hold, and what happens to damaged ones."""

import copy
import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import crosswidgets as cw
from crosswidgets.play import files
from crosswidgets.play.saves import from_data, to_data

from ..core_games import Dicing, Saying, take, take_one, throw
from ..examples import LongClues, Nim

PAIR = ["Ada", "Ben"]
WORDS = ["élan", "otter", "piano", "cloud", "tiger", "lemon"]
STEADY = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "class.json"


def clued(rules=cw.CrossClues, **options):
    game = rules(size="express", words=WORDS, **options).start(PAIR, seed=2**127 + 1)
    game.play("Ada", "clue", card=game.view("Ada").hand[0], word=None)
    game.play("Ben", "guess", cell="A1")
    return game


def test_a_save_holds_the_whole_game(path):
    game = clued()
    game.rename("Ben", "Bén")
    game.set_bot("Ada", "random")
    game.save(path)
    loaded = cw.load(str(path))
    assert (loaded.rules, loaded.state, loaded.seed) == (game.rules, game.state, 2**127 + 1)
    assert (loaded.names, loaded.bots, loaded.step) == (game.names, {"Ada": "random"}, 2)
    assert "every secret" in json.loads(path.read_text(encoding="utf-8"))["warning"]
    loaded.undo()
    assert loaded.state == game.fork(1).state


def test_the_first_format_still_loads(path):
    path.write_text(
        """{"format": "crosswidgets game", "version": 1, "game": "Dicing", "custom": true,
        "options": {"throws": 2}, "players": ["Ada"], "names": {"Ada": "Ava"}, "bots": {}, "position": null,
        "seed": "1", "chance": "manual", "time_left": null, "moves": [
          {"seat": "Ada", "move": "throw", "args": {}},
          {"seat": "<chance>", "move": "roll", "args": {"value": 6}, "automatic": true},
          {"seat": "Ada", "move": "throw", "args": {}, "bot": true, "why": "It was my turn."}]}""",
        encoding="utf-8",
    )
    game = cw.load(path, rules=Dicing)
    assert (game.step, game.state.rolls, game.waiting, game.rules.throws) == (2, (6,), [cw.CHANCE], 2)


def test_a_loaded_game_rolls_on_as_the_first_would(path):
    game = throw(Dicing().start(PAIR, position={"rolls": [1]}), 2)
    game.save(path)
    assert throw(cw.load(path, rules=Dicing), 3).state == throw(game, 3).state


def test_a_users_game_needs_its_class(path):
    clued(LongClues).save(path)
    with pytest.raises(ValueError, match="rules=LongClues"):
        cw.load(path)
    assert type(cw.load(path, rules=LongClues).rules) is LongClues
    clued().save(path)
    with pytest.raises(ValueError, match="not of Nim"):
        cw.load(path, rules=Nim)


def test_a_save_holds_no_code(path):
    take(Nim().start(PAIR, bots={"Ben": take_one}), 1).save(path)
    assert "take_one" not in path.read_text(encoding="utf-8")
    loaded = cw.load(path, rules=Nim())
    assert loaded.bots == {} and "Ben came back without a bot" in loaded._session.notices["lost bots"].text


def test_loading_skips_the_referee_and_keeps_overrules(path):
    class Stricter(Saying):
        def judge(self, state, seat, word):
            raise cw.IllegalMove("Say nothing.")

    game = Saying().start(PAIR)
    game.play("Ada", "say", word="cat")
    game.play("Ada", "say", word="xu", overrule=True)
    game.save(path)
    history = cw.load(path, rules=Stricter).view().history
    assert ["overruled" in event.text for event in history] == [False, True]


def test_a_bots_odd_reason_can_be_saved(path):
    Nim(stones=1).start(1, bots=lambda *_: cw.Move("take", {"count": 1}, why="\ud800")).save(path)
    assert cw.load(path, rules=Nim).outcome


def test_a_failed_write_leaves_the_old_file_whole(path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    game = Nim().start(PAIR)
    game.save(path)
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        take(game, 1).save(path)
    assert cw.load(path, rules=Nim).step == 0
    assert list(path.parent.iterdir()) == [path]


def test_a_game_writes_over_its_own_save(path):
    game = take(Nim().start(PAIR), 1)
    game.save(path)
    game.undo()
    take(game, 2).save(path)
    take(cw.load(path, rules=Nim), 1).save(path)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("other", [lambda game: Nim().start(PAIR), lambda game: take(game.fork(0), 2)])
def test_a_different_game_sets_the_save_aside(path, other):
    game = take(Nim().start(PAIR), 1)
    game.save(path)
    other(game).save(path)
    assert cw.load(path.with_name("class-2.json"), rules=Nim).state == game.state


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not valid JSON"),
        (b'{"format": "crosswidgets game", "ver', "not valid JSON"),
        (b"\x89PNG\xff\xfe", "not valid JSON"),
        pytest.param(b"[" * 200_000, "not valid JSON", id="deep"),
        (b'{"cells": []}', "not a saved game"),
        (b'{"format": "crosswidgets game"}', "no format version"),
        (b'{"format": "crosswidgets game", "version": 99}', "newer"),
        (b'{"format": "crosswidgets game", "version": 1}', "is missing"),
        (None, "cannot be opened"),
    ],
)
def test_a_bad_file_names_the_cause(path, content, cause):
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(ValueError, match=cause):
        cw.load(path)


def test_an_oversized_file_is_refused(path):
    path.write_bytes(b" " * (files.LARGEST + 1))
    with pytest.raises(ValueError, match="too large"):
        cw.load(path)


def test_a_forged_move_is_refused():
    data = to_data(clued()._session)
    data["moves"][2]["seat"] = "Ada"
    with pytest.raises(ValueError, match="move 3 is refused"):
        from_data(data)


def test_a_save_cannot_name_a_file_to_read(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS), encoding="utf-8")
    data = to_data(clued()._session)
    data["options"]["words"] = str(tmp_path / "words.txt")
    with pytest.raises(ValueError):
        from_data(data)


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "Ada", cw.HOST, "end", "é"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["Ada", "x"]), inner),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def sound_saves():
    games = [clued(), cw.Crosscurrent().start(5, seed=1, bots=["random"] * 4 + [None])]
    return [json.loads(json.dumps(to_data(game._session))) for game in games]


@settings(STEADY, max_examples=300)
@given(st.data())
def test_any_damage_gives_a_clear_error_or_a_game_that_works(sound_saves, data):
    save = copy.deepcopy(sound_saves[data.draw(st.integers(0, 1))])
    *way, last = data.draw(st.sampled_from(list(places(save))))
    holder = save
    for key in way:
        holder = holder[key]
    if data.draw(st.booleans()):
        holder[last] = data.draw(JSON)
    else:
        del holder[last]
    try:
        game = cw.Game(from_data(save))
    except ValueError as error:
        assert "damaged" in str(error) or "This is a game of" in str(error)
    else:
        assert cw.load(json.dumps(to_data(game._session)).encode()).view() == game.view()
