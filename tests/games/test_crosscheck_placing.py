"""Where Crosscheck's words may go: the rulebook's diagrams, and a naive whole-board checker."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import crosswidgets as cw
from crosswidgets.games.crosscheck import rules as laws

from .test_crosscheck import earn, refused, roll, table, write

DIAGRAM = ".....T\nANSWER\nL....E\nL....E"
BLANK = "\n".join(["......."] * 5)
STEPS = {"right": (0, 1), "left": (0, -1), "down": (1, 0), "up": (-1, 0)}


def practice(board, **options):
    return table(["Ada"], board=board, victory="points", points=10_000, **options)


def test_the_first_little_diagram_is_refused_and_the_second_accepted():
    game = practice(DIAGRAM)
    earn(game, "little")
    error = refused(game, "Ada", "place", row=2, col=0, direction="right")
    assert (error.rule, error.by_referee) == (laws.CROSS_WORDS, True)
    assert str(error).startswith("NI, ST, WT and EL are not words.")
    game.play("Ada", "place", row=3, col=0, direction="right")
    assert game.view().grid == (".....T", "ANSWER", "L....E", "LITTLE")
    assert game.view().scores == {"Ada": 11}


def test_the_preview_marks_each_square_and_run():
    game = practice(DIAGRAM)
    earn(game, "little")

    def preview(row, col):
        args = {"row": row, "col": col, "direction": "right"}
        return game.rules._moves["place"].consult("preview", game.rules, game.state, "Ada", args)

    runs = [(run.word, run.good, run.why) for run in preview(2, 0)["runs"]]
    assert runs[:2] == [("LITTLE", True, "your answer"), ("NI", False, "IN only if read the wrong way")]
    assert preview(2, 1) == {"bad": [(2, 5), (2, 6)], "runs": []}


def test_the_referee_can_be_overruled_or_switched_off_but_the_squares_cannot():
    for game, overrule in [(practice(DIAGRAM), True), (practice(DIAGRAM, referee=False), False)]:
        earn(game, "little")
        clash = refused(game, "Ada", "place", row=1, col=0, direction="right", overrule=True)
        assert clash.rule == laws.SHARED
        game.play("Ada", "place", row=2, col=0, direction="right", overrule=overrule)
        assert game.view().grid[2] == "LITTLE"


def test_the_table_chooses_its_dictionary():
    game = practice(DIAGRAM, dictionary=["ni", "st", "wt", "el"])
    write(game, "little", 2, 0)
    roll(game, 2)
    assert str(refused(game, "Ada", "letter", row=0, col=4, letter="a")).startswith("AT and AEL are not")


def test_a_run_that_extends_a_backwards_word_reads_its_way():
    game = practice(BLANK)
    write(game, "top", 2, 4, "left")
    roll(game, 2)
    offered = {(c["col"], c["letter"]) for c in game.prompts("Ada")[0].choices if c["row"] == 2}
    assert {(5, "S"), (1, "S"), (5, "A")} <= offered
    assert refused(game, "Ada", "letter", row=1, col=3, letter="z").rule == laws.CROSS_WORDS
    assert refused(game, "Ada", "letter", row=3, col=3, letter="g").rule == laws.READING


def test_a_word_must_add_a_letter():
    game = practice(BLANK)
    write(game, "top", 2, 2)
    earn(game, "pot")
    assert refused(game, "Ada", "place", row=2, col=4, direction="left").rule == laws.SHARED


def test_packed_choices_hold_every_placement():
    game = practice(BLANK)
    earn(game, "let")
    prompt = game.prompts("Ada")[0]
    packed = game.rules.front_end.pack(game.rules, prompt)
    unpacked = [(*divmod(square, 7), group["direction"]) for group in packed for square in group["squares"]]
    assert sorted(unpacked) == sorted(tuple(choice.values()) for choice in prompt.choices)
    assert len(packed) < len(unpacked)


class Naive:
    """Writes on a copy of the board, then reads every line of it."""

    def __init__(self, rows, words):
        self.board = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "#"}
        self.size = len(rows), len(rows[0])
        self.words = set(words)
        self.backwards = {}

    def runs(self, board):
        rows, cols = map(range, self.size)
        for line in [[(r, c) for c in cols] for r in rows] + [[(r, c) for r in rows] for c in cols]:
            for lettered, squares in itertools.groupby(line, lambda square: board.get(square, ".") != "."):
                if lettered and len(run := tuple(squares)) > 1:
                    yield run

    def after(self, word, row, col, direction):
        """The board and the way that each run reads, or None if the move is illegal."""
        down, across = STEPS[direction]
        new = {(row + n * down, col + n * across): letter for n, letter in enumerate(word)}
        board = self.board | new
        if board == self.board or any(self.board.get(at) not in (".", new[at]) for at in new):
            return None
        backwards = {}
        for run in self.runs(board):
            inherited = any(was and set(old) <= set(run) for old, was in self.backwards.items())
            own = direction in ("left", "up") and set(new) <= set(run)
            backwards[run] = own if set(new) == set(run) else own or inherited
            text = "".join(board[square] for square in run)
            if run not in self.backwards and (text[::-1] if backwards[run] else text) not in self.words:
                return None
        lonely = len(word) == 1 and not any((row, col) in run for run in backwards)
        return None if lonely else (board, backwards)


# With two letters, words cross, touch and run into each other all the time.
SPELLINGS = ["".join(letters) for n in range(2, 7) for letters in itertools.product("AB", repeat=n)]


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.randoms(use_true_random=True))
def test_prompts_and_moves_agree_with_a_naive_checker(rng):
    height, width = rng.randint(2, 5), rng.randint(4, 7)
    rows = ["." + "".join(rng.choices(".#", [12, 1], k=width - 1)) for _ in range(height)]
    dictionary = [word for word in SPELLINGS if rng.random() < 0.6]
    game = practice(rows, dictionary=dictionary, book=[("AAA", "Three of them")])
    naive = Naive(rows, [*dictionary, "AAA"])
    squares = list(itertools.product(range(-1, height + 1), range(-1, width + 1)))
    for _ in range(7):
        if rng.random() < 0.3:
            roll(game, 2)
            name, tries = "letter", [{"row": r, "col": c, "letter": x} for r, c in squares for x in "AB"]
        else:
            word = "".join(rng.choices("AB", k=rng.choice([3, 3, 4])))
            earn(game, word)
            naive.words.add(word)
            name, tries = "place", [{"row": r, "col": c, "direction": d} for r, c in squares for d in STEPS]
        afters = [
            naive.after(args.get("letter") or word, args["row"], args["col"], args.get("direction", "right"))
            for args in tries
        ]
        legal = [(args, after) for args, after in zip(tries, afters, strict=True) if after]
        offered = [
            choice for prompt in game.prompts("Ada") if prompt.move == name for choice in prompt.choices
        ]
        assert sorted(offered, key=str) == sorted((args for args, _ in legal), key=str)
        for args, after in zip(tries, afters, strict=True):
            if not after:
                with pytest.raises(cw.IllegalMove):
                    game.play("Ada", name, **args)
        if legal:
            args, (naive.board, naive.backwards) = rng.choice(legal)
            game.play("Ada", name, **args)
            assert all(game.view().grid[r][c] == mark for (r, c), mark in naive.board.items())
        else:
            game.play("Ada", "skip")
