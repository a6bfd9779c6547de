"""Kill a class's kernel at random points. Its results must always equal a tally that is kept outside it."""

import json
import multiprocessing
import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

import crosswidgets as cw
from crosswidgets.play import starting
from crosswidgets.protocol import asked
from crosswidgets.rooms import limits

from ..phones import Phone, act, player
from .classes import RULES

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli"]
SEATS = ["Player 1", "Player 2", "Player 3"]
PLACES = [(table, seat) for table in (1, 2) for seat in SEATS]
KILLED = 9
TOUCHES = {"open", "os.rename", "os.remove", "sqlite3.connect"}


class Tally:
    """What must be reported after some deeds. It knows nothing of crosswidgets."""

    def __init__(self, deeds):
        self.names, self.places = dict(enumerate(NAMES)), dict(enumerate(PLACES[: len(NAMES)]))
        self.games = {1: [[]], 2: [[]]}
        for kind, about, *facts in deeds:
            if kind == "seat":
                self.places[about] = facts[0] and tuple(facts[0])
            elif kind == "rename":
                self.names[about] = facts[0]
            elif kind == "rematch":
                self.games[about].append([])
            elif kind == "undo":
                self.games[about][-1].pop()
            else:
                present = [who for who, place in self.places.items() if place and place[0] == about]
                self.games[about][-1].append((kind, present, *facts))

    def expected(self):
        moves, met, missed, finished, clues = Counter(), Counter(), Counter(), Counter(), []
        for table, games in self.games.items():
            for game in games:
                over = (
                    any(move[0] == "end" for move in game) or [move[0] for move in game].count("guess") == 9
                )
                finished.update(self.names[who] for who in (game[-1][1] if over else ()))
                for before, (kind, _, *facts) in zip([None, *game], game, strict=False):
                    if kind != "end":
                        moves[f"{table} {facts[1]} {self.names[facts[0]]}"] += 1
                    if kind == "guess":
                        for word, taken in facts[2]:
                            met.update([word, self.names[facts[0]]])
                            missed.update([word, self.names[facts[0]]] * (word != taken))
                        clues += [[table, self.names[before[2]]]] * over
        places = {self.names[who]: place and list(place) for who, place in self.places.items()}
        steps = [len(games[-1]) for games in self.games.values()]
        return [places, steps, moves, met, missed, finished, sorted(clues)]


def reported(room, book):
    moves = Counter()
    for table, _, seat, name, *_, count in room.results()[1:]:
        moves[f"{table} Player {seat} {name}"] += count
    rows = {row.get("word") or row["name"]: row for row in book.words + book.students}
    met, missed, finished = (
        +Counter({key: row.get(what, 0) for key, row in rows.items()}) for what in ("met", "missed", "games")
    )
    over = any(row[5] != "unfinished" for row in room.results()[1:])
    clues = [[row[0], row[3]] for row in room.results(details=True)[1:]] if over else []
    return [room.players, [game.step for game in room.games], +moves, met, missed, finished, sorted(clues)]


def choose(room, phones, tally, rng):
    """A deed, and a function that does it."""
    who, table = rng.randrange(len(NAMES)), rng.choice([1, 2])
    name, game = tally.names[who], room.games[table - 1]
    kind = rng.choices(["move", "seat", "rename", "undo", "end", "rematch"], [14, 3, 1, 2, 1, 1])[0]
    if kind == "seat":
        place = rng.choice([*PLACES, None])
        return ["seat", who, place], lambda: act(room, asked.RoomSeat(player(room, name), place))
    if kind == "rename":
        new = f"Kid {rng.randrange(10**6)}"
        return ["rename", who, new], lambda: act(room, asked.RoomRename(player(room, name), new))
    if kind == "undo" and game.step:
        return ["undo", table], game.undo
    if kind == "end" and game.step and not game.outcome and (table, SEATS[0]) in tally.places.values():
        return ["end", table], game.end
    if kind == "rematch" and game.step:
        return ["rematch", table], lambda: starting.rematch(game)
    table, seat = tally.places[who] or (table, None)
    game = room.games[table - 1]
    if seat not in game.waiting:
        return choose(room, phones, tally, rng)
    if not (clue := game.state.pending):
        card = game.view(seat).hand[0]
        return ["clue", table, who, seat], lambda: phones[who].move("clue", card=card, word=None)
    cell = rng.choice(game.prompts(seat)[0].choices)["cell"]
    lines = ("ABC", game.state.columns), ("123", game.state.rows)
    words = [[line[signs.index(it[n])] for it in (clue.card, cell)] for n, (signs, line) in enumerate(lines)]
    return ["guess", table, who, seat, words], lambda: phones[who].move("guess", cell=cell)


def kernel(folder, deeds, seed, fuse):
    """Run the teacher's cell, report the results, and play on until the file touch numbered `fuse`."""
    os.chdir(folder)
    os.environ["JUPYTER_RUNTIME_DIR"] = str(Path(folder, "runtime"))
    limits.RATE = limits.SILENCE = 10**6
    book = cw.Classbook("7B")
    room = cw.Room(RULES.start(3, autosave="class.json"), tables=2, check_seats=False)
    if not Path("tokens").exists():
        book.add(room)
        phones = [Phone(room, name, seat, table) for name, (table, seat) in zip(NAMES, PLACES, strict=False)]
        Path("tokens").write_text(" ".join(phone.token for phone in phones))
    phones = [Phone(room, token=token) for token in Path("tokens").read_text().split()]
    found = json.loads(json.dumps(reported(room, book)))
    # The deed that was under way has happened whole, or not at all.
    deeds = deeds if found == Tally(deeds).expected() else deeds[:-1]
    assert found == Tally(deeds).expected(), f"{found}\n{Tally(deeds).expected()}"
    rng, left = random.Random(seed), [fuse]

    def burn(event, arguments):
        left[0] -= event in TOUCHES
        if left[0] < 0:
            os._exit(KILLED)

    with open("deeds", "w", buffering=1) as journal:
        journal.writelines(f"{json.dumps(deed)}\n" for deed in deeds)
        sys.addaudithook(burn)
        while True:
            deed, do = choose(room, phones, Tally(deeds), rng)
            journal.write(f"{json.dumps(deed)}\n")
            assert do() is None
            for phone in phones[:1] * 2:  # The room has then done all that the deed set off.
                phone.now()
            deeds.append(json.loads(json.dumps(deed)))


@settings(
    max_examples=int(os.environ.get("CW_KILLS", 5)), deadline=None, phases=[Phase.explicit, Phase.generate]
)
@example(seed=1409, fuses=[87, 48, 159, 245, 33])
@given(seed=st.integers(0, 10**6), fuses=st.lists(st.integers(0, 250), min_size=5, max_size=5))
@pytest.mark.thorough
def test_results_equal_an_independent_tally_wherever_the_kernel_is_killed(seed, fuses):
    context = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
    context.set_forkserver_preload([__name__, "crosswidgets.rooms.room"])
    with tempfile.TemporaryDirectory() as folder:
        deeds = []
        for life, fuse in enumerate([*fuses, 0]):
            process = context.Process(target=kernel, args=(folder, deeds, f"{seed} {life}", fuse))
            process.start()
            process.join()
            assert process.exitcode == KILLED
            deeds = list(map(json.loads, Path(folder, "deeds").read_text().splitlines()))
