"""Tournaments. Time limits are in the processor's time, so these hold on a busy machine."""

import csv
import io
import math
import multiprocessing
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from typing import Literal

import cloudpickle
import nbformat
import psutil
import pytest
from nbclient import NotebookClient

import crosswidgets as cw
from crosswidgets.simulation.league import keeper, matches, organising
from crosswidgets.simulation.league.ratings import SCALE, Bout, ratings
from crosswidgets.simulation.league.schedule import fixtures

from ..examples import Nim, Treasure
from ..play.test_scheduler import no_threads  # noqa: F401

# As from a notebook. By name, every worker would have to import pytest and Jupyter with this module.
cloudpickle.register_pickle_by_value(sys.modules[__name__])

PERFECT = 'return cw.Move("take", {"count": view.stones % 4 or 1})'


def perfect(view, prompts, rng):
    return cw.Move("take", {"count": view.stones % 4 or 1})


def skilled(share):
    def bot(view, prompts, rng):
        return (perfect if rng.random() < share else cw.random_bot)(view, prompts, rng)

    return bot


def hand_in(path, *body, top=""):
    """A file whose bot begins on line 4, unless `top` has several lines."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = ["import crosswidgets as cw, os, sys, time", top, "def bot(view, prompts, rng):"]
    path.write_text("\n".join([*lines, *(f"    {line}" for line in body)]), encoding="utf-8")
    return path


def by_name(table):
    return {row["name"]: row for row in table.rows}


def test_twenty_entries_of_which_five_are_broken(tmp_path, capfd):
    folder = tmp_path / "week 3 hand-ins"
    broken = {
        "crashes": ("return prompts[9]", "IndexError"),
        "loops": ("while True: pass", "more than 0.1 seconds"),
        "exits": ("sys.exit(1)", "tried to exit"),
        "prints": ('print("thinking")', "printed 'thinking'"),
        "cheats": ('return cw.Move("take", {"count": 15})', "was refused"),
    }
    entries = {name: hand_in(folder / f"{name} v2.py", line, PERFECT) for name, (line, _) in broken.items()}
    entries |= {"best": str(hand_in(folder / "José B.py", PERFECT)), "base": "random"}
    entries |= {f"student {n}": skilled(n / 26) for n in range(13)}
    children = set(psutil.Process().children())

    table = cw.tournament(Nim(), entries, 2, games=38, seconds=0.1)

    rows = by_name(table)
    assert len(rows) == 20 and {row["games"] for row in table.rows} == {38}
    assert table.rows[0]["name"] == "best" and {row["name"] for row in table.rows[15:]} == broken.keys()
    assert [row["forfeits"] for row in table.rows] == [0] * 15 + [38] * 5
    for name, (line, reason) in broken.items():
        assert reason in rows[name]["fault"] and rows[name]["line"] == f"Line 4, in bot: {line}"
        assert rows[name]["wins"] == 0 and table.cross["base"][name] == 1
        assert line in repr(table) and table.games[rows[name]["fault_game"]]["forfeits"][name]
    assert all(row["low"] < row["rating"] < row["high"] for row in table.rows)
    for row in table.games[::7]:
        game = table.game(row["game"])
        assert list(game.names.values()) == row["seats"]
        winners = game.outcome and [game.names[seat] for seat in game.outcome.winners]
        assert winners == (None if row["forfeits"] else row["winners"])
    assert "thinking" not in "".join(capfd.readouterr()) and set(psutil.Process().children()) <= children


@pytest.mark.parametrize(
    ("body", "reason", "line"),
    [
        (["import this", "while True: pass"], "more than 0.1 seconds", 5),
        (["time.sleep(3600)"], "more than 0.1 seconds", 4),
        (["while True:", "  try:", "    while True: pass", "  except: pass"], "more than 0.1 seconds", 6),
        (["10 ** 10 ** 9"], "more than 0.1 seconds", None),
        (["os._exit(3)"], "ended its process", None),
        (["import ctypes; ctypes.string_at(0)"], "", None),
        (['input("Your move? ")'], "waited for someone to type", 4),
        (["sys.stdin.readline()"], "waited for someone to type", 4),
        (["try: print('x' * 10**6)", "except: pass", PERFECT], "printed", 4),
        (["raise KeyboardInterrupt"], "KeyboardInterrupt", 4),
        (["return bot(view, prompts, rng)"], "RecursionError", 4),
        (["count = 2", "return count"], "returned int, not cw.Move", 5),
        (['return cw.Move("tkae", {"count": 1})'], "no move 'tkae'", 4),
        (['return cw.Move("take", None)'], "was refused", 4),
        (['return cw.Move("end")'], "was refused", 4),
    ],
)
def test_a_fault_forfeits_with_its_reason_and_line(tmp_path, body, reason, line):
    entries = {"bad": hand_in(tmp_path / "bad.py", *body), "base": "random"}
    good, bad = cw.tournament(Nim(), entries, 2, games=2, seconds=0.1).rows
    assert (good["name"], good["wins"], good["forfeits"], bad["forfeits"]) == ("base", 2, 0, 2)
    assert reason in bad["fault"] and len(bad["fault"]) < 500
    assert line is None or bad["line"].startswith(f"Line {line}, in bot: ")


def test_files_that_cannot_be_loaded_forfeit_every_game(tmp_path):
    files = {
        "syntax": ("def bot(view, prompts, rng)\n  pass", "SyntaxError", 1),
        "missing": ("\nimport no_such_library", "no_such_library", 2),
        "asks": ("name = input('Name? ')", "type", 1),
        "quits": ("import sys\nsys.exit()", "exit", 2),
        "dies": ("import os\nos._exit(0)", "ended its process", None),
        "nothing": ("def helper(x): pass", "def bot(view, prompts, rng)", None),
        "empty": ("", "has no bot", None),
        "two": ("def a(view, prompts, rng): 1\ndef b(view, prompts, rng): 2", "several bots: a, b", None),
    }
    for name, (source, _, _) in files.items():
        (tmp_path / f"{name}.py").write_text(source)
    (tmp_path / "zipped.py").write_bytes(b"PK\x03\x04" + bytes(range(256)))
    (tmp_path / "._ada.py").write_bytes(b"\0\5")
    hand_in(tmp_path / "ada.py", PERFECT)
    rows = by_name(cw.tournament(Nim(), tmp_path, 2, games=18))
    assert rows.pop("ada")["wins"] == 18 and "not a text file" in rows.pop("zipped")["fault"]
    assert rows.keys() == files.keys()
    for name, (_, reason, line) in files.items():
        assert rows[name]["forfeits"] == 18 and reason in rows[name]["fault"]
        assert line is None or rows[name]["line"].startswith(f"Line {line}: ")


def test_files_as_students_write_them_all_play(tmp_path):
    source = f"# Él año, café\nimport crosswidgets as cw\ndef my_bot(view, prompts, rng):\n\t{PERFECT}\n"
    for encoding in ("utf-8-sig", "cp1252", "utf-16"):
        (tmp_path / f"{encoding}.py").write_bytes(source.replace("\n", "\r\n").encode(encoding))
    (tmp_path / "two.py").write_text(f"{source}def better(view, prompts, rng): return my_bot(view, 0, 0)")
    hand_in(tmp_path / "chatty.py", PERFECT, top="print('Loaded!')\nif __name__ == '__main__': input()")
    hand_in(tmp_path / "warns.py", "import warnings; warnings.warn('old')", PERFECT)
    hand_in(tmp_path / "meddles.py", "prompts.clear(); sys.stdout = None; os.write(1, b'[\"x')", PERFECT)
    spins = "import threading; threading.Thread(target=lambda: any(iter(lambda: 0, 1))).start()"
    hand_in(tmp_path / "spins.py", f"if view.stones == 15: {spins}", PERFECT)
    table = cw.tournament(Nim(), tmp_path, 2, games=2)
    assert [(row["mark"], row["fault"]) for row in table.rows] == [(50, "")] * 8


def test_each_student_gets_their_own_helpers(tmp_path):
    for name, count in (("ada", "stones % 4 or 1"), ("ben", "1")):
        move = 'return cw.Move("take", {"count": helpers.count(view.stones)})'
        hand_in(tmp_path / name / "bot.py", move, top="import helpers")
        (tmp_path / name / "helpers.py").write_text(f"def count(stones): return {count}")
    table = cw.tournament(Nim(), sorted(tmp_path.glob("*/bot.py")), 2, games=2)
    assert [(row["name"], row["wins"]) for row in table.rows] == [("ada", 2), ("ben", 0)]


def test_starting_loading_and_importing_are_not_thinking(tmp_path):
    (tmp_path / "slow_library.py").write_text("import time\nprint('Welcome')\ntime.sleep(0.7)")
    lazy = f"sys.path.append({str(tmp_path)!r}); import slow_library"
    entries = [
        hand_in(tmp_path / "a.py", PERFECT, top="time.sleep(0.7)"),
        hand_in(tmp_path / "b.py", lazy, PERFECT),
    ]
    assert [row["fault"] for row in cw.tournament(Nim(), entries, 2, games=2, seconds=0.1).rows] == ["", ""]


def test_a_bot_that_fails_now_and_then_loses_only_those_games(tmp_path):
    flaky = hand_in(tmp_path / "flaky.py", "while view.stones == 15: pass", PERFECT)
    table = cw.tournament(
        Nim(stones=15), {"flaky": flaky, "timid": lambda *_: cw.Move("take", {"count": 1})}, 2, 4, 0.1
    )
    assert [by_name(table)["flaky"][key] for key in ("games", "wins", "forfeits")] == [4, 2, 2]


def test_a_bot_that_fills_the_memory_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(keeper, "MEMORY", 30_000_000)
    hog = hand_in(
        tmp_path / "hog.py", "kept = []", "while len(kept) < 300: kept.append(b'x' * 10**6); time.sleep(0.01)"
    )
    assert "memory" in cw.tournament(Nim(), [hog, "random"], 2, games=2, seconds=60).rows[1]["fault"]


def test_a_larger_table_plays_on_after_a_forfeit(tmp_path):
    late = hand_in(tmp_path / "late.py", "while True: pass")
    table = cw.tournament(Treasure(), {"late": late, "a": "random", "b": "random"}, 3, games=3, seconds=0.1)
    assert [row["reason"] for row in table.games] == ["found"] * 3
    for row in table.games:
        game = table.game(row["game"])
        assert [name for name in map(game.names.get, game.outcome.winners) if name != "late"] == row[
            "winners"
        ]
    assert by_name(table)["late"]["forfeits"] >= 2 and by_name(table)["a"]["forfeits"] == 0


def test_a_team_game_with_more_seats_than_entries():
    table = cw.tournament(cw.Crosscurrent(), ["smart", "random"], 5, games=150)
    assert [row["name"] for row in table.rows] == ["smart", "random"] and table.rows[0]["low"] > 1500
    assert len(set(table.game(0).names.values())) == 5 and table.game(0).outcome


def test_entries_may_search_and_imagine_even_in_rules_that_print():
    class Noisy(Nim):
        def outcome(self, state):
            print("Is it over?")
            return super().outcome(state)

    def looks_ahead(view, prompts, rng):
        world = cw.imagine(view, rng)
        return min(
            world.moves(view.seat), key=lambda move: world.after(view.seat, move).view(None).stones % 4
        )

    entries = {"smart": "smart", "search": cw.search(playouts=50), "own": looks_ahead}
    table = cw.tournament(Noisy(stones=5), entries, 2, games=4)
    assert [(row["wins"], row["fault"]) for row in table.rows] == [(2, "")] * 3


class Together(cw.Rules):
    def setup(self, players):
        return players, ()

    def waiting(self, state):
        return [state[0][len(state[1])]]

    @cw.move
    def give(self, state, seat, coins: Literal[0, 1, 2]):
        return state[0], (*state[1], coins)

    def outcome(self, state):
        return cw.Outcome("over", scores={"all": sum(state[1])}) if len(state[1]) == len(state[0]) else None


@pytest.mark.parametrize("seats", [1, 2])
def test_seats_that_play_together_are_rated_against_the_other_tables(seats):
    entries = {coins: lambda *_, coins=coins: cw.Move("give", {"coins": coins}) for coins in range(3)}
    table = cw.tournament(Together(), entries, seats, games=12)
    assert [row["name"] for row in table.rows] == ["2", "1", "0"] and "play together" in repr(table)
    assert table.rows[0]["mark"] > 50 > table.rows[2]["mark"]


def test_faults_of_the_rules_are_nobodys_forfeit():
    class Rare(Treasure):
        def outcome(self, state):
            assert state.treasure != 8 or not state.dug, "Oops."
            print("The rules may print.")
            return super().outcome(state)

    table = cw.tournament(Rare(), {"a": "random", "b": "random"}, 2, games=60, seed=1)
    failed = sum(row["reason"] == "error" for row in table.games)
    assert failed and {(row["games"], row["forfeits"]) for row in table.rows} == {(60 - failed, 0)}
    assert f"rules failed in {failed} games" in repr(table) and "Oops." in repr(table)

    class Lettered(Nim):
        def outcome(self, state):
            return None if state.stones else cw.Outcome("won", ["X"])

    with pytest.raises(RuntimeError, match="winner 'X', not a seat"):
        cw.tournament(Lettered(), [perfect, "random"], 2)


def test_a_seed_gives_the_same_games_on_any_executor():
    def forgetful(view, prompts, rng):
        return cw.Move("dig", random.choice(prompts[0].choices))

    def played(executor, seed=0):
        table = cw.tournament(Treasure(), [forgetful, "random"], 2, games=16, seed=seed, executor=executor)
        return table.rows, [table.game(number).state for number in range(16)]

    with (
        ThreadPoolExecutor(2) as threads,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool,
    ):
        assert played(None) == played(threads) == played(pool) != played(None, seed=1)


def test_an_interrupt_keeps_what_is_done_and_leaves_no_process(monkeypatch):
    def opening(*args, left=iter(range(3))):  # noqa: B008
        if next(left, None) is None:
            raise KeyboardInterrupt
        return matches.opening(*args)

    monkeypatch.setattr(organising, "opening", opening)
    children = set(psutil.Process().children())
    assert "3 of 100 games (interrupted" in repr(cw.tournament(Nim(), [perfect, "random"], 2))
    assert "No game" in cw.tournament(Nim(), [perfect, "random"], 2)._repr_html_()
    assert set(psutil.Process().children()) <= children


def test_with_no_processes_entries_are_stopped_by_tracing(tmp_path, monkeypatch, capsys, no_threads):  # noqa: F811
    monkeypatch.setattr(organising, "has_processes", lambda: False)
    broken = {"loops": "while True: pass", "exits": "sys.exit()", "prints": "print(1)", "asks": "input()"}
    entries = {name: hand_in(tmp_path / f"{name}.py", line) for name, line in broken.items()}
    table = cw.tournament(Nim(), entries | {"base": "random"}, 2, games=2, seconds=0.05)
    assert {row["name"]: row["line"] for row in table.rows[1:]} == {
        name: f"Line 4, in bot: {line}" for name, line in broken.items()
    }
    assert table.rows[0]["mark"] == 100 and "no processes" in repr(table) and capsys.readouterr().out == ""


def test_marks_are_exported_and_names_stay_text(tmp_path):
    table = cw.tournament(Nim(), {"=1+1": perfect, "<b>Ben": lambda *_: "<i>" + 1}, 2, games=4)
    table.to_csv(tmp_path / "marks.csv")
    first, second = csv.DictReader(io.StringIO((tmp_path / "marks.csv").read_text(encoding="utf-8-sig")))
    assert (first["name"], first["mark"], second["mark"], second["forfeits"]) == (
        "'=1+1",
        "100.0",
        "0.0",
        "4",
    )
    html = table._repr_html_()
    assert "<b>Ben" not in html and "<i>" not in html and "&lt;b&gt;Ben" in html and "no sandbox" in html
    with pytest.raises(ValueError, match="no game 4"):
        table.game(4)
    with pytest.raises(ValueError, match=r"Call it marks\.csv"):
        table.to_csv(tmp_path / "marks.xlsx")


def test_a_folder_names_what_it_leaves_out_and_a_second_forfeit_can_be_seen(tmp_path):
    hand_in(tmp_path / "Ada.py", "return (")
    hand_in(tmp_path / "Ben.py", "if view.stones > 8: " + PERFECT)
    for name in "Cy.py.txt", "Dee/bot.py", ".DS_Store":
        hand_in(tmp_path / name, PERFECT)
    table = cw.tournament(Nim(), tmp_path, 2, games=2)
    assert "only .py files are: Cy.py.txt and Dee/." in repr(table)
    ben = by_name(table)["Ben"]
    game = table.game(ben["fault_game"])
    assert (
        "returned None," in ben["fault"] and game.state.stones <= 8 and game.names[game.waiting[0]] == "Ben"
    )


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"entries": {"Ada": "random"}}, "two entries or more"),
        ({"entries": {"Ada": "random", "ada ": "random"}}, "Two entries are called"),
        ({"entries": {"Ada": "random", "Ben": "randon"}}, "Ben's entry: There is no bot 'randon'"),
        ({"entries": {"Ada": "random", "Ben": "no such.py"}}, "no such.py cannot be opened"),
        ({"entries": "no such folder"}, "no folder"),
        ({"entries": perfect}, "Give the entries by name"),
        ({"seconds": 0}, "seconds must be"),
        ({"games": 0}, "games must be"),
        ({"rules": Nim}, "brackets"),
    ],
)
def test_the_organisers_slips_are_explained_before_any_game(settings, message):
    with pytest.raises((TypeError, ValueError), match=message):
        cw.tournament(**{"rules": Nim(), "entries": [perfect, "random"], "players": 2} | settings)


@pytest.mark.parametrize("entries", [2, 3, 4, 7, 20])
@pytest.mark.parametrize(("seats", "games"), [(1, 5), (2, 2), (2, 9), (2, 100), (3, 10), (5, 30)])
def test_every_entry_plays_every_seat_of_every_deal_equally_often(entries, seats, games):
    plan = fixtures(entries, seats, games, seed=0)
    for deal in {fixture.deal for fixture in plan}:
        sat = Counter(pair for fixture in plan if fixture.deal == deal for pair in enumerate(fixture.entries))
        assert len(sat) == entries * seats and len(set(sat.values())) == 1
    assert len(plan) * seats >= games * entries
    assert {len(set(fixture.entries)) for fixture in plan} == {min(entries, seats)}
    if (seats, games) == (2, 100):
        met = Counter(fixture.entries for fixture in plan)
        assert len(met) == entries * (entries - 1) and len(set(met.values())) == 1


def test_ratings_ignore_the_order_and_their_intervals_hold_the_truth():
    rng, held, truth = random.Random(1), 0, [-1.0, -0.4, 0.0, 0.3, 1.1]
    for _ in range(200):
        pairs = [fixture.entries for fixture in fixtures(5, 2, 40, seed=0)]
        bouts = [
            Bout(game, a, b, rng.random() < 1 / (1 + math.exp(truth[b] - truth[a])))
            for game, (a, b) in enumerate(pairs)
        ]
        found = ratings(5, bouts)
        held += sum(
            low < 1500 + SCALE * real < high for real, (_, low, high) in zip(truth, found, strict=True)
        )
    assert 930 <= held <= 980, held
    assert [each.value for each in ratings(5, bouts[::-1])] == pytest.approx([each.value for each in found])


CELLS = [
    """
import functools
from typing import Literal
import crosswidgets as cw
from crosswidgets.lessons import check

class Race(cw.Rules):
    def setup(self, players): return players, 0, 0
    def waiting(self, state): return [state[0][state[2] % 2]]
    def view(self, state, seat): return {"total": state[1]}
    def outcome(self, state): return cw.Outcome("ten", [state[0][1 - state[2] % 2]]) if state[1] > 9 else None
    @cw.move
    def add(self, state, seat, n: Literal[1, 2]): return state[0], state[1] + n, state[2] + 1

@functools.cache
def wins(total): return total < 10 and not (wins(total + 1) and wins(total + 2))

def deep(view, prompts, rng):
    return cw.Move("add", {"n": 2 if wins(view.total + 1) else 1})

def typo(view, prompts, rng):
    return view.totl
""",
    """
rows = cw.tournament(Race(), [deep, typo], 2, games=2).rows
[(row["name"], row["wins"], row["line"]) for row in rows]
""",
    'check(True, "Good.", "Again.")',
    'passed = check(False, "Good.", "Again."); passed is False',
]


def test_in_a_notebook_bots_travel_with_their_lines_and_a_check_shows_no_true(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell.strip()) for cell in CELLS])
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [
        [each.data["text/plain"] for each in cell.outputs if each.output_type == "execute_result"]
        for cell in notebook.cells
    ]
    rows = "[('deep', 2, ''), ('typo', 0, 'Line 21, in typo: return view.totl')]"
    assert shown == [[], [rows], [], ["True"]] and notebook.cells[2].outputs[0].text == "✓ Good.\n"
