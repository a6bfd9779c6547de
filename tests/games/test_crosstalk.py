"""CrossTalk: the rulebook's examples, each rule, and who may know what."""

import pytest

import crosswidgets as cw
from crosswidgets.screens.host import HostScreen
from crosswidgets.screens.snapshot import snapshot
from crosswidgets.words.decks import keyword_cards

PLAYERS = ["Ada", "Ben", "Cy", "Dee", "Eli", "Flo"]  # Ada gives for Black, and Ben for Blue.
CARD = ["mousetrap", "carrot", "wild goose chase", "deep end", "flag football", "lighthouse"]
EMPHASIS = [{"symbol": "emphasis", "slots": ["private"]}]


def drawn(rules=None, card=CARD, **settings):
    game = (rules or cw.CrossTalk()).start(PLAYERS, chance="manual", **settings)
    game.play(cw.CHANCE, "draw", keywords=card)
    return game


def agreed(keyword="wild goose chase", rules=None, **settings):
    game = drawn(rules, **settings)
    game.play("Ada", "choose", keyword=keyword)
    game.play("Ben", "choose", keyword=keyword)
    return game


def begun(keyword="wild goose chase", rules=None, black="maverick", blue="pursuit", **settings):
    """A round in which Black is about to give the first public clue."""
    game = agreed(keyword, rules, **settings)
    game.play("Ada", "private_clue", word=black)
    game.play("Ben", "private_clue", word=blue)
    game.play(cw.CHANCE, "roll", value=1)
    return game


def exchange(game, *guesses):
    """A clue and then a guess (None passes) for each of `guesses`."""
    for text in guesses:
        game.play(game.waiting[0], "clue", word="bird")
        answer(game, text)
    return game


def answer(game, text):
    if text is None:
        game.play(game.waiting[0], "pass_guess")
    else:
        game.play(game.waiting[0], "guess", text=text)


def next_round(game, keyword="carrot"):
    """Play on to just after the next round's private clues."""
    game.play("Eli", "next_round")
    game.play(cw.CHANCE, "draw", keywords=CARD)
    for move, args in (("choose", {"keyword": keyword}), ("private_clue", {"word": "garden"})):
        for giver in game.waiting:
            game.play(giver, move, **args)


def refused(game, seat, name, **args):
    before = game.step, game.state
    with pytest.raises(cw.IllegalMove) as caught:
        game.play(seat, name, **args)
    assert (game.step, game.state) == before
    return caught.value


def moves(game, seat):
    return [prompt.move for prompt in game.prompts(seat)]


# The rulebook's examples.


def test_the_wild_goose_chase_example():
    game = drawn()
    game.play("Ada", "call_die")
    game.play(cw.CHANCE, "roll", value=3)
    game.play("Ben", "private_clue", word="PURSUIT")
    game.play("Ada", "private_clue", word="MAVERICK")
    game.play(cw.CHANCE, "roll", value=2)
    game.play("Ada", "clue", word="WINGMAN")
    game.play("Dee", "pass_guess")
    game.play("Ben", "clue", word="BIRD")
    game.play("Cy", "guess", text="GOOSE")
    game.play("Ada", "clue", word="TAME")
    game.play("Dee", "guess", text="SWAN")
    marks = [
        {"symbol": "emphasis", "slots": ["private"]},
        {"symbol": "combine", "slots": ["black.guess.1", "private"]},
        {"symbol": "opposite", "slots": ["black.clue.2"]},
        {"symbol": "ignore", "slots": ["blue.clue.2"]},
    ]
    game.play("Ben", "hint", marks=marks)
    assert game.view("Flo").history[-1].text == (
        "Ben passes Blue the Hint Board. It shows EMPHASIS on the private clue (PURSUIT); "
        "COMBINE on Black's guess 1 (GOOSE) and the private clue (PURSUIT); "
        "OPPOSITE on Black's clue 2 (TAME); IGNORE on Blue's clue 2 (not given yet)."
    )
    assert game.view("Cy").history[-1].text == "Ben passes Blue the Hint Board."
    game.play("Ben", "clue", word="BOOK")
    game.play("Cy", "guess", text="GOOSEBUMPS")
    game.play("Ada", "clue", word="FUTILE")
    assert "chase" not in str([dict(game.view(seat)) for seat in (None, "Cy", "Dee")]).lower()
    game.play("Dee", "guess", text="WILD GOOSE CHASE")

    view = game.view()
    assert view.scores == {"black": 0, "blue": 1}
    assert view.clues == {"black": ("WINGMAN", "TAME", "FUTILE"), "blue": ("BIRD", "BOOK")}
    assert view.guesses == {"black": ("GOOSE", "GOOSEBUMPS"), "blue": (None, "SWAN", "WILD GOOSE CHASE")}
    assert (view.keyword, view.private_clues) == (CARD[2], {"black": "MAVERICK", "blue": "PURSUIT"})
    assert [mark.symbol for mark in view.hint_boards["blue"]] == [mark["symbol"] for mark in marks]
    game.play("Cy", "next_round")
    view = game.view()
    assert (view.clues, view.hint_boards, view.keyword) == ({"black": (), "blue": ()}, {}, None)
    assert (view.round, view.givers, view.scores["blue"]) == (2, {"black": "Cy", "blue": "Dee"}, 1)


def test_the_flag_football_example():
    game = begun("flag football", blue="SPORT")
    game.play("Ada", "clue", word="FOUL")
    assert game.waiting == ["Dee", "Flo"]
    assert game.view("Dee").private_clues == {"blue": "SPORT"}
    game.play("Dee", "guess", text="PENALTY")
    assert (game.waiting, game.view().scores) == (["Ben"], {"black": 0, "blue": 0})
    game.play("Ben", "clue", word="tag")
    assert game.waiting == ["Cy", "Eli"]


# Teams and options.


def test_seats_alternate_unless_teams_are_given():
    assert cw.CrossTalk().start(PLAYERS[:5]).view().teams == {
        "black": ("Ada", "Cy", "Eli"),
        "blue": ("Ben", "Dee"),
    }
    rules = cw.CrossTalk(teams={"black": ["Dee", "Ada"], "blue": ["Cy", "Ben"]})
    assert rules.start(PLAYERS[:4]).waiting == ["Dee", "Cy"]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"teams": {"red": ["Ada", "Ben"], "blue": ["Cy", "Dee"]}}, "Give teams like this"),
        ({"teams": {"black": "Ada", "blue": ["Cy", "Dee"]}}, "each is a list"),
        ({"teams": {"black": ["Ada"], "blue": ["Ben", "Cy", "Dee"]}}, "Black needs at least two"),
        ({"teams": {"black": ["Ada", "Ben"], "blue": ["Ben", "Cy"]}}, "Ben twice"),
        ({"teams": {"black": ["Ada", "Zed"], "blue": ["Ben", "Cy"]}}, "name Zed"),
        ({"teams": {"black": ["Ada", "Dee"], "blue": ["Ben", "Cy"]}}, "leave out Eli and Flo"),
        ({"points": 0}, "1 or more"),
        ({"keywords": []}, "empty"),
    ],
)
def test_bad_options_are_explained(options, complaint):
    with pytest.raises(ValueError, match=complaint):
        cw.CrossTalk(**options).start(PLAYERS)


def test_givers_rotate_within_teams_of_different_sizes():
    game, givers = cw.CrossTalk().start(PLAYERS[:5], seed=1), []
    for _ in range(4):
        givers.append(list(game.waiting))
        game.play(cw.HOST, "void_round")
        game.play("Ada", "next_round")
    assert givers == [["Ada", "Ben"], ["Cy", "Dee"], ["Eli", "Ben"], ["Ada", "Dee"]]


# The keyword.


@pytest.mark.parametrize("value", range(1, 7))
def test_the_die_decides_when_the_givers_differ(value):
    game = drawn()
    game.play("Ada", "choose", keyword="Carrot")
    assert game.view("Ben").picks == {"black": "carrot"}
    game.play("Ben", "choose", keyword="mousetrap")
    game.play(cw.CHANCE, "roll", value=value)
    assert game.view("Ada").keyword == game.view("Ben").keyword == CARD[value - 1]


def test_a_keyword_off_the_card_is_refused_without_showing_the_card():
    refusal = refused(drawn(), "Ada", "choose", keyword="banana")
    assert "carrot" in refusal.detail
    assert "carrot" not in str(refusal)


def test_manual_chance_is_checked():
    game = cw.CrossTalk().start(PLAYERS, chance="manual")
    assert refused(game, cw.CHANCE, "draw", keywords=CARD[:5]).rule.id == "card"
    assert refused(game, cw.CHANCE, "draw", keywords=[*CARD[:5], " "]).rule.id == "card"
    game.play(cw.CHANCE, "draw", keywords=CARD)
    game.play("Ben", "call_die")
    assert refused(game, cw.CHANCE, "roll", value=7).rule.id == "well-formed"


def keywords_of(rules, rounds):
    game = rules.start(4, seed=3)
    for _ in range(rounds):
        game.play(game.waiting[0], "call_die")
        game.play(cw.HOST, "void_round")
        game.play("Player 1", "next_round")
    return game.view().played


def test_no_card_comes_back_until_the_deck_is_used_up():
    count = len(keyword_cards())
    played = keywords_of(cw.CrossTalk(), count + 5)
    card_of = {word: card for card in keyword_cards() for word in card}
    assert len({card_of[word] for word in played[:count]}) == count
    assert len({card_of[word] for word in played[count:]}) == 5


@pytest.mark.parametrize("length", [1, 2, 5, 6, 7, 13])
def test_a_list_of_any_length_is_used_up_before_it_repeats(length):
    words = [f"word {letter}" for letter in "abcdefghijklm"[:length]]
    played = keywords_of(cw.CrossTalk(keywords=words), 2 * length)
    assert sorted(played[:length]) == sorted(played[length:]) == words


# Clues and guesses.


@pytest.mark.parametrize(("value", "giver"), [(1, "Ada"), (3, "Ada"), (4, "Ben"), (6, "Ben")])
def test_the_die_says_who_starts_the_first_round(value, giver):
    game = begun().fork(5)
    game.play(cw.CHANCE, "roll", value=value)
    assert game.waiting == [giver]


def test_the_new_giver_of_the_team_that_lost_picks_who_starts():
    game = exchange(begun(), "wild goose chase")
    next_round(game)
    assert game.waiting == ["Cy"]
    game.play("Cy", "pick_first", team="blue")
    assert (game.waiting, game.view().first) == (["Dee"], "blue")


@pytest.mark.parametrize("word", ["high-tech", "vice president", "b4", "?", "", "a" * 46])
def test_a_clue_that_is_not_one_word_cannot_be_overruled(word):
    assert refused(agreed(), "Ada", "private_clue", word=word, overrule=True).rule.id == "one-word"
    assert refused(begun(), "Ada", "clue", word=word, overrule=True).rule.id == "one-word"


@pytest.mark.parametrize(
    ("keyword", "word", "rule", "doubtful"),
    [
        ("mousetrap", "trap", "not-the-keyword", False),
        ("carrot", "karat", "not-the-keyword", False),
        ("deep end", "depend", "not-the-keyword", True),
        ("carrot", "NASA", "no-names", False),
        ("carrot", "America", "no-names", False),
        ("carrot", "grrr", "one-word", True),
    ],
)
def test_the_referee_judges_both_kinds_of_clue_and_can_be_overruled(keyword, word, rule, doubtful):
    for game, move in ((agreed(keyword), "private_clue"), (begun(keyword), "clue")):
        refusal = refused(game, "Ada", move, word=word)
        assert (refusal.rule.id, refusal.doubtful) == (rule, doubtful)
        assert word.upper() in refusal.detail
        assert not {word.lower(), keyword} & {*str(refusal).lower().split()}
        game.play("Ada", move, word=word, overrule=True)


def test_a_table_can_switch_the_referee_off_or_bring_its_own_words():
    begun(rules=cw.CrossTalk(referee=False), black="grrr")
    begun(rules=cw.CrossTalk(keywords=["grrr"]), black="grrr")
    spanish = cw.CrossTalk(dictionary=["ganso", "caza"])
    assert refused(begun(rules=spanish, black="ganso", blue="caza"), "Ada", "clue", word="bird").doubtful


@pytest.mark.parametrize(
    ("text", "points"), [("Wild-Goose  chase!", 1), ("wildgoosechase", 1), ("goose chase", 0), ("?", 0)]
)
def test_only_the_whole_keyword_scores(text, points):
    assert exchange(begun(), text).view().scores == {"black": 0, "blue": points}


def test_only_the_other_teams_guessers_guess():
    game = begun()
    game.play("Ada", "clue", word="bird")
    assert "Dee or Flo guesses for Blue" in str(refused(game, "Ben", "guess", text="swan"))
    assert "waiting for Dee and Flo" in str(refused(game, "Cy", "guess", text="swan"))
    assert refused(game, "Dee", "guess", text="  ").rule.id == "guess"
    assert refused(game, "Dee", "clue", word="swan").rule.id == "givers"


def test_a_scoreless_round_has_four_clues_and_five_guesses_a_team():
    game = exchange(begun(rules=cw.CrossTalk(hints=False)), *["swan", None] * 4)
    assert game.waiting == ["Dee", "Flo"]
    answer(game, None)
    assert game.waiting == ["Cy", "Eli"]
    answer(game, "duck")
    view = game.view()
    assert [len(said) for said in (*view.clues.values(), *view.guesses.values())] == [4, 4, 5, 5]
    assert (view.phase, view.scorer) == ("reveal", None)
    next_round(game)
    assert game.waiting == [cw.CHANCE]


def test_the_very_last_guess_can_score():
    game = exchange(begun(rules=cw.CrossTalk(hints=False)), *[None] * 8)
    answer(game, None)
    answer(game, "wild goose chase")
    assert game.view().scores == {"black": 1, "blue": 0}


def test_the_first_team_to_the_target_wins_at_once():
    game = exchange(begun(position={"scores": {"black": 3, "blue": 4}}), "wild goose chase")
    assert (game.outcome.reason, game.outcome.winners) == ("points", ["Ben", "Dee", "Flo"])
    assert (game.outcome.scores["Ada"], game.outcome.scores["Ben"]) == (3, 5)
    assert game.rules.caption(game.view()) == "Blue wins, 5 to 3."
    assert game.rules.results_table(game.view())[1] == (
        *(1, "wild goose chase", "Blue"),
        *("Ada", "maverick", "bird", ""),
        *("Ben", "pursuit", "", "wild goose chase"),
    )


@pytest.mark.parametrize(("black", "winners"), [(0, []), (1, ["Ada", "Cy", "Eli"])])
def test_the_team_in_the_lead_wins_a_game_that_is_ended_early(black, winners):
    game = begun(position={"scores": {"black": black}})
    game.end()
    assert (game.outcome.reason, game.outcome.winners) == ("ended", winners)


# The Hint Board.


def test_a_hint_comes_once_straight_after_the_teams_own_guess():
    game = begun()
    assert refused(game, "Ada", "hint", marks=EMPHASIS).rule.id == "hint"
    exchange(game, None)
    assert ("hint" in moves(game, "Ben"), "hint" in moves(game, "Ada")) == (True, False)
    game.play("Ben", "clue", word="bird")
    assert "straight after" in str(refused(game, "Ben", "hint", marks=EMPHASIS))
    answer(game, "swan")
    game.play("Ada", "hint", marks=EMPHASIS)
    assert game.waiting == ["Ada"]
    exchange(game, None, None)
    assert "has used its Hint Board" in str(refused(game, "Ada", "hint", marks=EMPHASIS))


@pytest.mark.parametrize(("move", "args"), [("hint", {"marks": EMPHASIS}), ("skip_hint", {})])
def test_the_game_waits_for_a_last_hint_before_the_fifth_guesses(move, args):
    game = exchange(begun(), *[None] * 8)
    assert (game.waiting, moves(game, "Ada")[:2]) == (["Ada"], ["hint", "skip_hint"])
    game.play("Ada", move, **args)
    assert game.waiting == ["Dee", "Flo"]
    assert "hint" not in moves(game, "Ada")
    answer(game, None)
    assert game.waiting == ["Cy", "Eli"]


def test_it_does_not_wait_for_a_board_that_is_spent():
    game = exchange(begun(), None, None)
    game.play("Ada", "hint", marks=EMPHASIS)
    assert exchange(game, *[None] * 6).waiting == ["Dee", "Flo"]


def test_hint_boards_can_be_left_out():
    game = exchange(begun(rules=cw.CrossTalk(hints=False)), None)
    assert "without Hint Boards" in str(refused(game, "Ben", "hint", marks=EMPHASIS))


@pytest.mark.parametrize(
    "marks",
    [
        [],
        EMPHASIS * 31,
        [{"symbol": "wink", "slots": ["private"]}],
        [{"symbol": ["ignore"], "slots": ["private"]}],
        [{"symbol": "ignore", "slots": "private"}],
        [{"symbol": "ignore", "slots": []}],
        [{"symbol": "ignore", "slots": [{}]}],
        [{"symbol": "ignore", "slots": ["blue.clue.5"]}],
        [{"symbol": "ignore", "slots": ["black.private"]}],
        [{"symbol": "ignore", "slots": ["private", "blue.clue.1"]}],
        [{"symbol": "combine", "slots": ["private"]}],
        [{"symbol": "combine", "slots": ["private", "private"]}],
        [{"symbol": "ignore", "slots": ["private"], "note": "it is a goose"}],
    ],
)
def test_a_hint_holds_only_symbols_on_slots(marks):
    assert refused(exchange(begun(), None), "Ben", "hint", marks=marks).rule.id == "marks"


# The host, the timer and the chat.


def test_the_host_may_accept_the_latest_guess():
    game = exchange(begun(), "wild goose chases")
    assert refused(game, "Dee", "accept_guess").rule.id == "near-miss"
    game.play("Ben", "clue", word="bird")
    passed = game.fork()
    answer(passed, None)
    assert refused(passed, cw.HOST, "accept_guess").rule.id == "near-miss"
    game.play(cw.HOST, "accept_guess")
    assert (game.view().phase, game.view().scores) == ("reveal", {"black": 0, "blue": 1})
    assert refused(game, cw.HOST, "accept_guess").rule.id == "near-miss"


@pytest.mark.parametrize("guess", ["swan", "wild goose chase"])
def test_a_void_round_is_scoreless_even_after_its_reveal(guess):
    game = exchange(begun(), guess)
    game.play(cw.HOST, "void_round")
    assert (game.view().void, game.view().scores) == (True, {"black": 0, "blue": 0})
    assert moves(game, cw.HOST) == ["end"]
    next_round(game)
    assert game.waiting == [cw.CHANCE]


def test_the_sand_timer_only_reminds_and_lasts_for_one_decision(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("crosswidgets.play.clock.now", lambda: now[0])
    game = begun()
    assert game.time_left is None
    game.play("Dee", "flip_timer")
    now[0] = 10
    game.play("Cy", "chat", text="hmm")
    assert game.time_left == 20
    now[0] = 99
    assert (game.waiting, game.time_left) == (["Ada"], 0)
    game.play(cw.HOST, "flip_timer")
    assert game.time_left == 30
    game.play("Ada", "clue", word="bird")
    assert game.time_left is None


def test_chat_reaches_a_teams_guessers_and_nobody_else():
    game = begun()
    before = {seat: dict(game.view(seat)) for seat in (None, "Ada", "Ben", "Dee")}
    game.play("Cy", "chat", text="Top Gun?")
    assert game.view("Eli").chat == (("Cy", "Top Gun?"),)
    assert {seat: dict(game.view(seat)) for seat in before} == before
    assert "chat" not in HostScreen(game).handle("window", {"type": "python"})
    assert refused(game, "Ada", "chat", text="no").rule.id == "chat"
    assert refused(game, "Cy", "chat", text="x" * 201).rule.id == "chat"
    game.end()
    assert "Top Gun" not in str([dict(game.view("Ada")), snapshot(game)])


# Secrets.


def told(game, seat):
    """All that one viewer is told, less the ids that differ between any two games."""
    tries = [("choose", {"keyword": "carrot"}), ("clue", {"word": "trap"}), ("hint", {"marks": []})]
    refusals = []
    for name, args in tries if seat else ():
        refusal = refused(game, seat, name, **args)
        refusals.append((refusal.rule, str(refusal), refusal.detail))
    screen = str(snapshot(game, seat, host=seat is None)).replace(game._session.epoch, "")
    return dict(game.view(seat)), seat and game.prompts(seat), refusals, screen, repr(game)


def twin(card=CARD, face=1, black="garden", blue="window", symbol="ignore", note="hmm"):
    game = drawn(card=card)
    game.play("Ada", "choose", keyword=card[0])
    game.play("Ben", "choose", keyword=card[-1])
    game.play(cw.CHANCE, "roll", value=face)
    game.play("Ada", "private_clue", word=black)
    game.play("Ben", "private_clue", word=blue)
    game.play(cw.CHANCE, "roll", value=1)
    game.play("Dee", "chat", text=note)
    exchange(game, "swan")
    game.play("Ben", "hint", marks=[{"symbol": symbol, "slots": ["private"]}])
    return exchange(game, None, "duck")


@pytest.mark.parametrize(
    ("difference", "knowers"),
    [
        ({"card": CARD[::-1]}, {"Ada", "Ben"}),
        ({"face": 2}, {"Ada", "Ben"}),
        ({"black": "river"}, {"Ada", "Cy", "Eli"}),
        ({"blue": "river"}, {"Ben", "Dee", "Flo"}),
        ({"symbol": "partial"}, {"Ben", "Dee", "Flo"}),
        ({"note": "aha"}, {"Dee", "Flo"}),
    ],
)
def test_twin_games_differ_only_for_those_who_may_know(difference, knowers):
    one, other = twin(), twin(**difference)
    assert {seat for seat in PLAYERS if one.view(seat) != other.view(seat)} == knowers
    for step in range(one.step + 1):
        forks = one.fork(step), other.fork(step)
        for seat in {None, *PLAYERS} - knowers:
            if seat in ("Ada", "Ben") and seat in forks[0].waiting:
                assert forks[0].view(seat) == forks[1].view(seat)  # The tries would be moves, not refusals.
            else:
                assert told(forks[0], seat) == told(forks[1], seat)


def test_a_teachers_list_and_its_definitions_stay_secret():
    rules = cw.CrossTalk(keywords=[("osmosis", "water crossing a membrane")])
    game = rules.start(PLAYERS, seed=1, bots={"Ada": "random", "Ben": "random"})
    assert game.view("Ada").definitions == {"osmosis": "water crossing a membrane"}
    assert game.view().phase == "guess"
    for seat in (None, "Cy", "Dee"):
        assert "osmosis" not in str(told(game, seat)).lower()
        assert "membrane" not in str(told(game, seat))


def test_the_curtain_closes_when_a_guess_ends_the_round():
    game = begun()
    game.play("Ada", "clue", word="bird")
    screen = HostScreen(game)
    screen.look_as("Dee")
    screen.handle("window", {"type": "lift", "seat": "Dee"})
    game.play("Dee", "guess", text="wild goose chase")
    assert screen.state("window")["viewer"] is None  # Dee gives next, and would show everyone the card.


# Positions, saves, house rules and bots.


def test_a_position_fixes_some_things_and_leaves_the_rest():
    position = {"scores": {"blue": 2}, "givers": {"black": "Eli"}, "last_scorer": "blue", "card": CARD}
    game = cw.CrossTalk().start(PLAYERS, position=position)
    assert (game.waiting, game.view("Eli").card) == (["Eli", "Ben"], tuple(CARD))
    game = cw.CrossTalk().start(PLAYERS, position={**position, "keyword": "Carrot"})
    game.play("Eli", "private_clue", word="orange")
    game.play("Ben", "private_clue", word="rabbit")
    assert (game.view("Ben").keyword, moves(game, "Eli")[0]) == ("carrot", "pick_first")
    assert len(set(cw.CrossTalk().start(PLAYERS, position={"scores": {"blue": 2}}).view("Ada").card)) == 6


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ({"score": {}}, "Did you mean 'scores'"),
        ({"scores": [1, 2]}, "by team"),
        ({"scores": {"black": 5}}, "from 0 to 4"),
        ({"givers": {"black": "Ben"}}, "Ada, Cy or Eli"),
        ({"last_scorer": "red"}, "must be"),
        ({"last_scorer": "blue"}, "no points"),
        ({"card": CARD[:2]}, "six keywords"),
        ({"card": [1, 2, 3, 4, 5, 6]}, "each is text"),
        ({"keyword": " "}, "empty"),
        ({"card": CARD, "keyword": "swan"}, "not on the card"),
    ],
)
def test_an_impossible_position_is_explained(position, complaint):
    with pytest.raises(ValueError, match=complaint):
        cw.CrossTalk().start(PLAYERS, position=position)


def test_a_save_keeps_teams_keywords_and_hints(tmp_path):
    rules = cw.CrossTalk(keywords=CARD, teams={"black": PLAYERS[0::2], "blue": ["Ben", "Flo", "Dee"]})
    game = exchange(begun(rules=rules), None)
    game.play("Ben", "hint", marks=EMPHASIS)
    game.save(tmp_path / "game.json")
    loaded = cw.load(tmp_path / "game.json")
    assert (loaded.rules, loaded.state) == (rules, game.state)


def test_a_house_rule_overrides_one_move():
    class ShortClues(cw.CrossTalk):
        longest: int = 5

        @cw.move
        def clue(self, state, seat, word):
            cw.require(len(word) <= self.longest, "Public clues are short.")
            return super().clue(state, seat, word)

    game = begun(rules=ShortClues())
    assert refused(game, "Ada", "clue", word="wingman").rule.text == "Public clues are short."
    game.set_bot("Ada", "random")
    assert len(game.view().clues["black"][0]) <= 5


@pytest.mark.parametrize("dictionary", [None, ["uno", "dos", "tres"]])
def test_random_bots_finish_a_game_on_a_short_list(dictionary):
    rules = cw.CrossTalk(keywords=CARD, points=2, dictionary=dictionary)
    assert rules.start(4, seed=1, bots="random").outcome.reason == "points"


def test_bots_leave_the_keyword_the_guess_and_the_next_round_to_people():
    game = cw.CrossTalk().start(PLAYERS, seed=1, bots=dict.fromkeys(["Ada", "Cy", "Dee", "Eli"], "random"))
    assert game.waiting == ["Ada", "Ben"]
    game.set_bot("Ben", "random")
    while game.view().phase != "reveal":
        assert game.waiting == ["Dee", "Flo"]
        game.play("Flo", "pass_guess")
    assert (game.view().round, len(game.view().guesses["blue"])) == (1, 5)


def test_a_bots_reason_waits_for_the_reveal():
    game = begun()
    then = game.state
    assert not game.rules._moves["clue"].is_explained(game.rules, then, exchange(game, None).state)
    assert game.rules._moves["clue"].is_explained(game.rules, then, exchange(game, "wild goose chase").state)
    next_round(game)
    assert game.rules._moves["clue"].is_explained(game.rules, then, game.state)


@pytest.mark.parametrize("keywords", [None, ["ant", "bee", "cow"]])
@pytest.mark.parametrize("seed", range(10))
def test_a_new_keyword_starts_the_round_again_and_keeps_the_match(keywords, seed):
    game = cw.CrossTalk(keywords).start(PLAYERS, seed=seed)
    game.play("Ada", "call_die")
    for giver in game.waiting:
        game.play(giver, "private_clue", word="garden", overrule=True)
    game.play(game.waiting[0], "clue", word="garden", overrule=True)
    game.play(game.waiting[0], "guess", text=game.state.keyword)
    with pytest.raises(cw.IllegalMove, match="no round in play"):
        game.play(cw.HOST, "new_keyword")
    game.play("Ada", "next_round")
    game.play(game.waiting[0], "call_die")
    before, seen = game.view(), game.state.keyword
    with pytest.raises(cw.IllegalMove, match="Only the host"):
        game.play("Ada", "new_keyword")
    game.play(cw.HOST, "new_keyword")
    after = game.view()
    assert (after.round, after.scores, after.givers) == (2, before.scores, before.givers)
    assert after.phase == "choose" and not {seen, *before.played} & {*game.state.card}
