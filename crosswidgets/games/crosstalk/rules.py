"""The rules of CrossTalk: what they say, the pieces, and then a round from the card to the point.

This file is a whole game. Paste it into a cell, add `CrossTalkRules()`, and it plays.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Annotated, Any, Literal, NamedTuple, TypedDict

import crosswidgets as cw
from crosswidgets import CHANCE, HOST, Rule, Seat, listed, move, require, wordplay

GIVERS = Rule(
    "givers", "Black and Blue each have one giver a round, taking it in turns. Their teammates guess."
)
CARD = Rule("card", "The two givers alone see a card of six keywords.")
KEYWORD = Rule(
    "keyword", "Both givers play for the same keyword: the one they agree on, or else the one the die picks."
)
PRIVATE_CLUE = Rule(
    "private-clue", "Each giver starts with one private clue, which only their own team sees."
)
WHO_STARTS = Rule(
    "who-starts",
    "The giver whose team lost the last round picks who starts. "
    "If nobody has just scored, the die does: 1 to 3 is Black, 4 to 6 is Blue.",
)
PUBLIC_CLUE = Rule("public-clue", "The givers take turns to give a public clue, up to four each.")
ONE_WORD = Rule("one-word", "A clue is one real word, with no spaces, hyphens, digits or symbols.")
NO_NAMES = Rule("no-names", "A clue may not be an acronym, or a name that always takes a capital letter.")
NOT_THE_KEYWORD = Rule(
    "not-the-keyword",
    "A clue may not be part of the keyword, sound the same as it, or be its translation from your list.",
)
GUESS = Rule("guess", "After a public clue the other team makes one guess. A wrong guess costs nothing.")
PASS = Rule("pass", "A team may pass, so as to give nothing away. That uses up the guess.")
CHAT = Rule("chat", "A team's guessers may write to each other. Nobody else reads it, not even their giver.")
HINT = Rule(
    "hint",
    "With Hint Boards in play, a giver may send their team one secret hint a round, "
    "straight after that team's wrong guess or pass.",
)
MARKS = Rule(
    "marks",
    "A hint puts symbols on the team's private clue or on any public clue or guess, even one still to come. "
    "COMBINE joins two or more; IGNORE, EMPHASIS, OPPOSITE, SYNONYM and PARTIAL mark one.",
)
FIFTH_GUESS = Rule("fifth-guess", "When the clues run out, each team has a fifth and last guess.")
LAST_HINT = Rule(
    "last-hint",
    "Before the fifth guesses, the game waits for the team that has just guessed to use or skip "
    "a Hint Board that it still has.",
    ruling=True,
)
POINT = Rule("point", "Guessing the whole keyword ends the round at once, and scores one point.")
NEAR_MISS = Rule(
    "near-miss",
    "Articles, capitals, spaces, punctuation and missing accents do not matter in a guess. "
    "The host may accept the latest guess as near enough.",
    ruling=True,
)
VOID = Rule(
    "void", "The host may void a round that an unfair clue has spoilt. Nobody scores it.", ruling=True
)
NEW_KEYWORD = Rule(
    "new-keyword",
    "If a keyword is seen too soon, the host may start that round again with a new card.",
    ruling=True,
)
REVEAL = Rule(
    "reveal", "When a round ends, everyone sees the keyword, the private clues and the hints.", ruling=True
)
SAND_TIMER = Rule("sand-timer", "Anyone may flip the sand timer to hurry a slow decision. It only reminds.")
WINNING = Rule("winning", "The first team to reach the target, usually five points, wins.")

SHEET = (
    *(GIVERS, CARD, KEYWORD, PRIVATE_CLUE, WHO_STARTS, PUBLIC_CLUE, ONE_WORD, NO_NAMES, NOT_THE_KEYWORD),
    *(GUESS, PASS, CHAT, HINT, MARKS, FIFTH_GUESS, LAST_HINT),
    *(POINT, NEAR_MISS, VOID, NEW_KEYWORD, REVEAL, SAND_TIMER, WINNING),
)

# The rule behind each of the referee's grounds.
VERDICTS = {"real-word": ONE_WORD, "name": NO_NAMES, "acronym": NO_NAMES} | dict.fromkeys(
    ("inside-keyword", "contains-keyword", "homophone", "near-homophone", "translation"), NOT_THE_KEYWORD
)

TEAMS = ("black", "blue")
OTHER = {"black": "blue", "blue": "black"}
FACES, CLUES, GUESSES = 6, 4, 5
SAND_SECONDS = 30
LONGEST_WORD, LONGEST_NOTE, NOTES_KEPT, MOST_MARKS = 45, 200, 30, 30
SYMBOLS = ("combine", "ignore", "emphasis", "opposite", "synonym", "partial")
SLOTS = (
    "private",
    *(f"{team}.clue.{number + 1}" for team in TEAMS for number in range(CLUES)),
    *(f"{team}.guess.{number + 1}" for team in TEAMS for number in range(GUESSES)),
)
# The phases of a round, in order, each with the moves that it waits for.
PHASES = {
    "draw": ["draw"],
    "choose": ["choose", "call_die"],
    "roll_keyword": ["roll"],
    "private": ["private_clue"],
    "roll_first": ["roll"],
    "pick_first": ["pick_first"],
    "clue": ["clue"],
    "guess": ["guess", "pass_guess"],
    "last_hint": ["hint", "skip_hint"],
    "reveal": ["next_round"],
}
# Public words and hints for the random bot. The words are too abstract to be anybody's keywords.
SAMPLES = tuple(
    """ancient careful curious distant eager familiar gentle hidden humble lonely modern narrow nearby
    ordinary plenty rapid seldom similar simple sudden typical unusual useful various""".split()  # noqa: SIM905
)
SAMPLES_IN = {
    "es": ("antiguo", "curioso", "distante", "humilde", "moderno", "sencillo", "típico", "útil"),
    "fr": ("ancien", "curieux", "lointain", "humble", "moderne", "simple", "typique", "utile"),
    "de": ("selten", "neugierig", "fern", "ähnlich", "modern", "einfach", "typisch", "nützlich"),
}
SAMPLE_HINTS = (
    ({"symbol": "combine", "slots": ("private", "black.clue.1")},),
    *(({"symbol": symbol, "slots": ("private",)},) for symbol in SYMBOLS[1:]),
)

Teams = Mapping[str, tuple[str, ...]]


class Mark(NamedTuple):
    """One symbol on a Hint Board, and the slots that it is drawn on."""

    symbol: str
    slots: tuple[str, ...]


class Note(NamedTuple):
    """A line on a team's Chat Board."""

    seat: str
    text: str


class Result(NamedTuple):
    """A round, as the record keeps it."""

    card: tuple[str, ...]
    keyword: str | None
    givers: Mapping[str, str]
    private_clues: Mapping[str, str]
    clues: Mapping[str, tuple[str, ...]]
    guesses: Mapping[str, tuple[str | None, ...]]
    scorer: str | None
    void: bool


class State(NamedTuple):
    """Everything about a game, secrets included. Each mapping goes by team."""

    players: tuple[str, ...]
    teams: Teams
    givers: Mapping[str, str]
    scores: Mapping[str, int]
    past: tuple[Result, ...] = ()
    spoilt: tuple[str, ...] = ()
    """Keywords that were seen too soon, and put aside unplayed."""
    last_scorer: str | None = None

    # The rest starts afresh each round.
    phase: str = "draw"
    card: tuple[str, ...] = ()
    picks: Mapping[str, str] = {}
    keyword: str | None = None
    private_clues: Mapping[str, str] = {}
    die: int | None = None
    """The roll that decided who starts."""
    first: str | None = None
    turn: str = ""
    """The team that picks who starts, gives a clue, guesses, or has its last chance to hint."""
    clues: Mapping[str, tuple[str, ...]] = {"black": (), "blue": ()}
    guesses: Mapping[str, tuple[str | None, ...]] = {"black": (), "blue": ()}
    """None is a pass."""
    last_guesser: str = ""
    may_hint: str | None = None
    hint_boards: Mapping[str, tuple[Mark, ...]] = {}
    chat: Mapping[str, tuple[Note, ...]] = {"black": (), "blue": ()}
    flips: int = 0
    """How often the sand timer has been flipped for the decision at hand."""
    scorer: str | None = None
    void: bool = False
    ended: bool = False

    def team_of(self, seat: str) -> str:
        """A player's team."""
        return "black" if seat in self.teams["black"] else "blue"

    def guessers(self, team: str) -> tuple[str, ...]:
        """A team without its giver."""
        return tuple(seat for seat in self.teams[team] if seat != self.givers[team])

    def on_to(self, phase: str, **changes: Any) -> "State":
        """Move on to the next decision, which lays the sand timer down."""
        return self._replace(phase=phase, flips=0, **changes)

    @property
    def last_guess(self) -> str | None:
        """The most recent guess, unless it was a pass."""
        return self.guesses[self.last_guesser][-1] if self.last_guesser else None

    @property
    def result(self) -> Result:
        """This round so far."""
        said = self.private_clues, self.clues, self.guesses
        return Result(self.card, self.keyword, self.givers, *said, self.scorer, self.void)


class Hidden(TypedDict):
    """What only some know of a round."""

    card: tuple[str, ...]
    picks: dict[str, str]
    keyword: str | None
    private_clues: dict[str, str]
    hint_boards: dict[str, tuple[Mark, ...]]


class View(Hidden):
    """What one seat may know."""

    round: int
    phase: str
    teams: Teams
    givers: dict[str, str]
    scores: dict[str, int]
    played: tuple[str | None, ...]
    die: int | None
    first: str | None
    turn: str | None
    clues: dict[str, tuple[str, ...]]
    guesses: dict[str, tuple[str | None, ...]]
    private_given: tuple[str, ...]
    may_hint: str | None
    hints_given: tuple[str, ...]
    scorer: str | None
    void: bool
    definitions: dict[str, str]
    chat: tuple[Note, ...]


class Secrets(Hidden):
    """What the end of the game shows."""

    rounds: tuple[Result, ...]


class CrossTalkRules(cw.Rules):
    """CrossTalk with no board, narration or bots of its own."""

    seats = (4, 40)
    sheet = SHEET
    team_play = cw.Sides(TEAMS, State.team_of)

    keywords: Annotated[
        wordplay.Words | None,
        cw.Option(
            "Keywords",
            "Words or phrases. A list of any length works.",
            kind="words",
            choices={None: "Built-in"},
            read=wordplay.word_list(None),
            public=False,
        ),
    ] = None
    points: Annotated[int, cw.Option("Points to win", public=True)] = 5
    hints: Annotated[
        bool, cw.Option("Hint Boards", "New players may like to leave them out at first.", public=True)
    ] = True
    teams: Annotated[Teams | None, cw.Option("Teams", kind="hidden", public=True)] = None
    dictionary: wordplay.DictionaryOption = None
    referee: wordplay.RefereeOption = True
    language: wordplay.LanguageOption = None
    strict_spelling: wordplay.StrictOption = False

    @cached_property
    def _definitions(self) -> dict[str, str]:
        return wordplay.definitions_of(self.keywords or ())

    @cached_property
    def _dictionary(self) -> wordplay.Dictionary:
        # In a language that has no samples of its own, the random bot's English ones must count.
        borrowed = () if self.dictionary or self.language in ("en", *SAMPLES_IN) else SAMPLES
        return wordplay.dictionary_of(self.dictionary, [*(self.keywords or ()), *borrowed], self.language)

    @cached_property
    def _matcher(self) -> wordplay.Matcher:
        words = (entry.word for entry in self.keywords or ())
        return wordplay.Matcher(words, self.language, self.strict_spelling)

    def check_options(self) -> list[str]:
        if self.points < 1:
            raise ValueError(f"The points to win must be 1 or more, not {self.points}.")
        if self.keywords == ():
            raise ValueError("The list of keywords is empty. Add a word, or use the built-in cards.")
        if self.teams is not None and self.teams.keys() != {*TEAMS}:
            raise ValueError('Give teams like this: {"black": ["Ada", "Cy"], "blue": ["Ben", "Dee"]}.')
        everyone = [seat for seats in (self.teams or {}).values() for seat in seats]
        if twice := sorted({seat for seat in everyone if everyone.count(seat) > 1}):
            raise ValueError(f"The teams name {listed(twice)} twice. Put each player on one team.")
        for team, seats in (self.teams or {}).items():
            if len(seats) < 2:
                raise ValueError(f"{team.title()} needs at least two players: a giver and a guesser.")
        notes = [] if self.teams else ["Players join Black and Blue by turns, in the order of the list."]
        if self.keywords and len(self.keywords) < 2 * self.points - 1:
            notes.append(
                f"A close game takes {2 * self.points - 1} rounds or more and the list has only "
                f"{len(self.keywords)}, so keywords may come round again."
            )
        return notes + wordplay.language_notes(self.language, self.dictionary)

    # Setting up.

    def setup(self, players: tuple[str, ...]) -> State:
        given = self.teams or {"black": players[0::2], "blue": players[1::2]}
        everyone = given["black"] + given["blue"]
        if strangers := [seat for seat in everyone if seat not in players]:
            raise ValueError(f"The teams name {listed(strangers)}, but the players are {listed(players)}.")
        if left_out := [seat for seat in players if seat not in everyone]:
            raise ValueError(f"The teams leave out {listed(left_out)}. Put every player on a team.")
        teams = {team: tuple(players[players.index(seat)] for seat in given[team]) for team in TEAMS}
        return State(players, teams, {team: teams[team][0] for team in TEAMS}, dict.fromkeys(TEAMS, 0))

    # Who moves.

    def waiting(self, state: State) -> Sequence[str]:
        match state.phase:
            case "draw" | "roll_keyword" | "roll_first":
                return (CHANCE,)
            case "choose" | "private":
                done = state.picks if state.phase == "choose" else state.private_clues
                return [state.givers[team] for team in TEAMS if team not in done]
            case "guess":
                return state.guessers(state.turn)
            case "reveal":
                return state.players
        return (state.givers[state.turn],)

    def allowed(self, state: State, seat: Seat) -> Sequence[str]:
        return PHASES[state.phase]

    def require_round(self, state: State) -> None:
        require(state.phase != "reveal", REVEAL, "This round is over. Start the next one.")

    def require_giver(self, state: State, seat: Seat) -> None:
        self.require_round(state)
        team = state.team_of(seat)
        giver = state.givers[team]
        require(seat == giver, GIVERS, f"{giver} is {team.title()}'s giver this round, not {seat}.")

    def revealed(self, then: State, now: State) -> bool:
        """A bot's reason may name the keyword or a private clue, so it waits for its round's reveal."""
        return now.phase == "reveal" or len(now.past) > len(then.past)

    # The keyword.

    def chance(self, state: State, rng: Random) -> cw.Move:
        if state.phase != "draw":
            return cw.Move("roll", {"value": rng.randint(1, FACES)})
        card = card_from_list(self.keywords, state, rng) if self.keywords else card_from_deck(state, rng)
        return cw.Move("draw", {"keywords": card})

    @move(rule=CARD, by=CHANCE)
    def draw(self, state: State, seat: Seat, keywords: Sequence[str]) -> State:
        """Draw a card of six keywords, one for each face of the die."""
        require(len(keywords) == FACES and all(keywords), CARD, "Give six keywords, none of them empty.")
        return state.on_to("choose", card=tuple(keywords))

    def on_the_card(self, state: State, seat: Seat) -> dict[str, list[str]]:
        return {"keyword": list(dict.fromkeys(state.card))}

    @wordplay.recorded
    def _on_card(self, card: tuple[str, ...], typed: str) -> str | None:
        return (
            typed if typed in card else next(iter(wordplay.Matcher(card, self.language).entries(typed)), None)
        )

    @move(
        rule=KEYWORD, why_not=require_giver, choices=on_the_card, curtain=True, bots="last", explains=revealed
    )
    def choose(self, state: State, seat: Seat, keyword: str) -> State:
        """Choose a keyword from the card."""
        chosen = self._on_card(state.card, keyword) or ""
        require(chosen, KEYWORD, "Choose a keyword on the card.", f"It has {listed(state.card)}.")
        picks = {**state.picks, state.team_of(seat): chosen}
        if len(picks) < 2:
            return state._replace(picks=picks)
        if picks["black"] == picks["blue"]:
            return state.on_to("private", picks=picks, keyword=chosen)
        return state.on_to("roll_keyword", picks=picks)

    @move(rule=KEYWORD, why_not=require_giver, public=True, curtain=False, explains=revealed)
    def call_die(self, state: State, seat: Seat) -> State:
        """Let the die choose the keyword."""
        return state.on_to("roll_keyword")

    # Not public: to someone who knows the cards, the face that picks the keyword says something.
    @move(rule=KEYWORD, by=CHANCE)
    def roll(self, state: State, seat: Seat, value: Literal[1, 2, 3, 4, 5, 6]) -> State:
        """Roll the die, for the keyword or for who starts."""
        if state.phase == "roll_keyword":
            return state.on_to("private", keyword=state.card[value - 1])
        first = "black" if value <= 3 else "blue"
        return state.on_to("clue", die=value, first=first, turn=first)

    # Clues. Even a public one is typed behind the curtain, since a verdict on it gives the keyword away.

    def require_one_word(self, word: str) -> None:
        require(wordplay.referee.is_one_word(word), ONE_WORD, "A clue is one word, made only of letters.")
        require(len(word) <= LONGEST_WORD, ONE_WORD, "That is too long to be one word.")

    def judge(self, state: State, seat: Seat, word: str) -> None:
        if self.referee and state.keyword:
            verdict = wordplay.referee.judge_crosstalk(word, state.keyword, self._dictionary)
            wordplay.enforce(verdict, VERDICTS)

    @cached_property
    def _clue_words(self) -> tuple[str, ...]:
        own = [entry.word for entry in self.dictionary or () if wordplay.referee.is_one_word(entry.word)]
        return tuple(own[:50]) or SAMPLES_IN.get(self.language, SAMPLES)

    @move(
        rule=PRIVATE_CLUE,
        why_not=require_giver,
        samples=lambda self, state, seat: {"word": self._clue_words},
        exact=True,
        referee=judge,
        curtain=True,
        explains=revealed,
    )
    def private_clue(self, state: State, seat: Seat, word: str) -> State:
        """Give your own team one word in secret."""
        self.require_one_word(word)
        state = state._replace(private_clues={**state.private_clues, state.team_of(seat): word})
        if len(state.private_clues) < 2:
            return state
        if state.last_scorer:
            return state.on_to("pick_first", turn=OTHER[state.last_scorer])
        return state.on_to("roll_first")

    @move(rule=WHO_STARTS, why_not=require_giver, public=True, curtain=False, explains=revealed)
    def pick_first(self, state: State, seat: Seat, team: Literal["black", "blue"]) -> State:
        """Pick the team that gives the first public clue."""
        return state.on_to("clue", first=team, turn=team)

    @move(
        rule=PUBLIC_CLUE,
        why_not=require_giver,
        samples=lambda self, state, seat: {"word": self._clue_words},
        exact=True,
        referee=judge,
        public=True,
        curtain=True,
        explains=revealed,
    )
    def clue(self, state: State, seat: Seat, word: str) -> State:
        """Give one word to everyone. The other team guesses next."""
        self.require_one_word(word)
        clues = {**state.clues, state.turn: (*state.clues[state.turn], word)}
        return state.on_to("guess", clues=clues, turn=OTHER[state.turn], may_hint=None)

    # Guesses.

    def require_guesser(self, state: State, seat: Seat) -> None:
        self.require_round(state)
        team = state.team_of(seat)
        instead = f"{listed(state.guessers(team), 'or')} guesses for {team.title()}"
        require(seat != state.givers[team], GUESS, f"{seat} knows the keyword. {instead}.")

    def likely_guesses(self, state: State, seat: Seat) -> dict[str, tuple[str, ...]]:
        """A teacher's list is secret, but its keywords are public once played, and they come round again."""
        played = tuple(dict.fromkeys(result.keyword for result in state.past if result.keyword))
        return {"text": played if played and self.keywords else SAMPLES}

    @move(
        rule=GUESS,
        why_not=require_guesser,
        samples=likely_guesses,
        exact=True,
        public=True,
        curtain=False,
        bots="last",
        explains=revealed,
    )
    def guess(self, state: State, seat: Seat, text: str) -> State:
        """Enter your team's one guess."""
        require(text, GUESS, "Type a guess, or pass.")
        return self._spend_guess(state, text)

    @move(rule=PASS, why_not=require_guesser, public=True, curtain=False, explains=revealed)
    def pass_guess(self, state: State, seat: Seat) -> State:
        """Give up this guess."""
        return self._spend_guess(state, None)

    @wordplay.recorded
    def _is_right(self, state: State, text: str) -> bool:
        return self._matcher.matches(text, state.keyword or "")

    def _spend_guess(self, state: State, text: str | None) -> State:
        team, other = state.turn, OTHER[state.turn]
        guesses = {**state.guesses, team: (*state.guesses[team], text)}
        state = state._replace(guesses=guesses, last_guesser=team)
        if text and self._is_right(state, text):
            return self._score(state)
        if len(guesses[other]) == GUESSES:
            return state.on_to("reveal", may_hint=None)
        may_hint = team if self.hints and team not in state.hint_boards else None
        if len(state.clues[team]) < CLUES:
            return state.on_to("clue", may_hint=may_hint)
        # Elsewhere a giver hints before their own clue. Here no clue comes, so the game has to ask.
        if may_hint and len(guesses[team]) < GUESSES:
            return state.on_to("last_hint", may_hint=may_hint)
        return state.on_to("guess", turn=other, may_hint=may_hint)

    def _score(self, state: State) -> State:
        team = state.last_guesser
        scores = {**state.scores, team: state.scores[team] + 1}
        return state.on_to("reveal", scores=scores, scorer=team, may_hint=None)

    # The sand timer, and the Chat Boards.

    def may_flip(self, state: State, seat: Seat) -> bool:
        self.require_round(state)
        return CHANCE not in self.waiting(state)

    @move(rule=SAND_TIMER, when=may_flip, optional=True, public=True, curtain=False)
    def flip_timer(self, state: State, seat: Seat) -> State:
        """Flip the sand timer."""
        return state._replace(flips=state.flips + 1)

    def clock(self, state: State) -> cw.Timer | None:
        return cw.Timer(state.flips, SAND_SECONDS) if state.flips else None

    def may_chat(self, state: State, seat: Seat) -> bool:
        self.require_round(state)
        gives = seat in state.givers.values()
        require(not gives, CHAT, f"{seat} is a giver, and speaks only through clues and hints.")
        return seat != HOST and state.phase != "draw"

    @move(rule=CHAT, when=may_chat, optional=True, samples={"text": ["Any ideas?"]}, curtain=True)
    def chat(self, state: State, seat: Seat, text: str) -> State:
        """Write to your team's other guessers."""
        require(0 < len(text) <= LONGEST_NOTE, CHAT, f"A note has from 1 to {LONGEST_NOTE} characters.")
        team = state.team_of(seat)
        return state._replace(chat={**state.chat, team: (*state.chat[team], Note(seat, text))[-NOTES_KEPT:]})

    # The Hint Board. No refusal quotes a hint, since it is secret.

    def may_hint(self, state: State, seat: Seat) -> bool:
        if seat == HOST:
            return False
        self.require_giver(state, seat)
        team = state.team_of(seat)
        name = team.title()
        require(self.hints, HINT, "This game is played without Hint Boards.")
        require(team not in state.hint_boards, HINT, f"{name} has used its Hint Board this round.")
        require(
            state.may_hint == team, HINT, f"Give the hint straight after {name} guesses wrongly or passes."
        )
        return True

    @move(
        rule=HINT,
        when=may_hint,
        optional=True,
        samples={"marks": SAMPLE_HINTS},
        curtain=True,
        explains=revealed,
    )
    def hint(self, state: State, seat: Seat, marks: Sequence[Mapping[str, Any]]) -> State:
        """Pass your team the Hint Board."""
        require(1 <= len(marks) <= MOST_MARKS, MARKS, f"A hint has from 1 to {MOST_MARKS} marks.")
        boards = {**state.hint_boards, state.team_of(seat): tuple(map(self._read_mark, marks))}
        state = state._replace(hint_boards=boards, may_hint=None)
        return state.on_to("guess", turn=OTHER[state.turn]) if state.phase == "last_hint" else state

    def _read_mark(self, mark: Mapping[str, Any]) -> Mark:
        require(
            set(mark) == {"symbol", "slots"} and isinstance(mark["slots"], list | tuple),
            MARKS,
            'A mark reads like {"symbol": "combine", "slots": ["private", "black.guess.1"]}.',
        )
        symbol, slots = mark["symbol"], tuple(mark["slots"])
        require(symbol in SYMBOLS, MARKS, f"A symbol is {listed(map(repr, SYMBOLS), 'or')}.")
        require(
            all(slot in SLOTS for slot in slots),
            MARKS,
            "A slot is 'private', a clue from 'black.clue.1' to 'blue.clue.4', "
            "or a guess from 'black.guess.1' to 'blue.guess.5'.",
        )
        fits = len(set(slots)) == len(slots) >= 2 if symbol == "combine" else len(slots) == 1
        require(fits, MARKS, "COMBINE joins two or more different slots. Any other symbol marks just one.")
        return Mark(symbol, slots)

    @move(rule=LAST_HINT, why_not=require_giver, public=True, curtain=False, explains=revealed)
    def skip_hint(self, state: State, seat: Seat) -> State:
        """Go on to the fifth guesses without a hint."""
        return state.on_to("guess", turn=OTHER[state.turn], may_hint=None)

    # The host's calls.

    def may_accept(self, state: State, seat: Seat) -> bool:
        missed = state.last_guess and not state.scorer and not state.void
        require(missed, NEAR_MISS, "Only the latest guess of a round that nobody won can be accepted.")
        return True

    @move(
        rule=NEAR_MISS,
        by=HOST,
        when=may_accept,
        optional=True,
        public=True,
        asks="This ends the round, and shows everyone the keyword.",
    )
    def accept_guess(self, state: State, seat: Seat) -> State:
        """Accept the latest guess as near enough."""
        return self._score(state)

    def may_void(self, state: State, seat: Seat) -> bool:
        # An unfair private clue comes to light only at the reveal, so a point can still be voided there.
        at_stake = state.phase not in ("draw", "reveal") or state.scorer
        require(at_stake, VOID, "There is no round in play, and no point to take back.")
        return True

    @move(
        rule=VOID,
        by=HOST,
        when=may_void,
        optional=True,
        public=True,
        asks="Nobody scores this round, and everyone sees the keyword.",
    )
    def void_round(self, state: State, seat: Seat) -> State:
        """Void this round."""
        scores = {team: score - (team == state.scorer) for team, score in state.scores.items()}
        return state.on_to("reveal", scores=scores, scorer=None, void=True, may_hint=None)

    def may_redraw(self, state: State, seat: Seat) -> bool:
        in_play = state.phase not in ("draw", "reveal")
        require(in_play, NEW_KEYWORD, "There is no round in play. The next round draws a new card.")
        return True

    @move(
        rule=NEW_KEYWORD,
        by=HOST,
        when=may_redraw,
        optional=True,
        public=True,
        redeals=True,
        asks="This round starts again with a new keyword. The scores stay.",
    )
    def new_keyword(self, state: State, seat: Seat) -> State:
        """Start this round again with a new card."""
        spoilt = state.spoilt + ((state.keyword,) if state.keyword else state.card)
        return State(
            state.players, state.teams, state.givers, state.scores, state.past, spoilt, state.last_scorer
        )

    # The next round, and the end.

    @move(rule=GIVERS, public=True, curtain=False, bots="last", explains=revealed)
    def next_round(self, state: State, seat: Seat) -> State:
        """Wipe the boards and change givers."""
        givers = {
            team: seats[(seats.index(state.givers[team]) + 1) % len(seats)]
            for team, seats in state.teams.items()
        }
        past = (*state.past, state.result)
        return State(state.players, state.teams, givers, state.scores, past, state.spoilt, state.scorer)

    def end(self, state: State, seat: Seat) -> State:
        return state._replace(ended=True)

    def outcome(self, state: State) -> cw.Outcome | None:
        if not state.ended and max(state.scores.values()) < self.points:
            return None
        scores = {seat: state.scores[state.team_of(seat)] for seat in state.players}
        winners = [seat for seat in scores if scores[seat] > min(scores.values())]
        return cw.Outcome("ended" if state.ended else "points", winners, scores)

    # Who knows what.

    def view(self, state: State, seat: str | None) -> View:
        team = state.team_of(seat) if seat else ""
        gives, definitions = seat in state.givers.values(), self._definitions
        revealed = state.phase == "reveal"
        open_to_me = TEAMS if revealed else (team,)
        card = state.card if gives else ()
        keyword = state.keyword if gives or revealed else None
        return {
            "round": len(state.past) + 1,
            "phase": state.phase,
            "teams": dict(state.teams),
            "givers": dict(state.givers),
            "scores": dict(state.scores),
            "played": tuple(result.keyword for result in state.past),
            "die": state.die,
            "first": state.first,
            "turn": None if revealed else state.turn or None,
            "clues": dict(state.clues),
            "guesses": dict(state.guesses),
            "private_given": tuple(side for side in TEAMS if side in state.private_clues),
            "may_hint": state.may_hint,
            "hints_given": tuple(side for side in TEAMS if side in state.hint_boards),
            "scorer": state.scorer,
            "void": state.void,
            # The rest depends on who looks.
            "card": card,
            "picks": dict(state.picks) if gives else {},
            "keyword": keyword,
            "definitions": {
                word: definitions[word] for word in (*card, keyword or "") if word in definitions
            },
            "private_clues": {side: word for side, word in state.private_clues.items() if side in open_to_me},
            "hint_boards": {side: marks for side, marks in state.hint_boards.items() if side in open_to_me},
            "chat": state.chat[team] if team and not gives else (),
        }

    def secrets(self, state: State) -> Secrets:
        """This round's secrets, and the record of every round. Chat stays with those who wrote it."""
        return {
            "card": state.card,
            "picks": dict(state.picks),
            "keyword": state.keyword,
            "private_clues": dict(state.private_clues),
            "hint_boards": dict(state.hint_boards),
            "rounds": (*state.past, state.result) if state.card else state.past,
        }


def card_from_deck(state: State, rng: Random) -> Sequence[str]:
    """A built-in card. None comes back until the whole deck has been drawn."""
    cards, past = wordplay.decks.keyword_cards(), state.past
    this_deck = past[len(past) - len(past) % len(cards) :]
    drawn = {result.card for result in this_deck}
    # A card that was entered by hand or staged may have used a keyword of the deck's.
    played = {*map(wordplay.bare, [*(result.keyword or "" for result in this_deck), *state.spoilt])}
    left = [card for card in cards if card not in drawn]
    while True:
        card = left.pop(rng.randrange(len(left)))
        if not left or played.isdisjoint(map(wordplay.bare, card)):
            return card


def card_from_list(entries: wordplay.Words, state: State, rng: Random) -> Sequence[str]:
    """A card made from a teacher's list. No word is the keyword twice until all have been."""
    words = list(dict.fromkeys(entry.word for entry in entries))
    # A keyword that was entered by hand may have other capitals than the list gives it.
    listed_as = {wordplay.fold(word): word for word in words} | {word: word for word in words}

    def in_list(word: str | None) -> str | None:
        return listed_as.get(word or "") or listed_as.get(wordplay.fold(word or ""))

    spoilt = {*map(in_list, state.spoilt)}
    everything = [word for word in words if word not in spoilt] or words
    left = dict.fromkeys(everything)
    for result in state.past:
        left.pop(in_list(result.keyword) or "", None)
        left = left or dict.fromkeys(everything)
    faces = rng.sample(list(left), min(FACES, len(left)))
    return [faces[face % len(faces)] for face in range(FACES)]
