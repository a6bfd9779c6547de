"""`cw.WordGame`: rules that come with a class's word list, its language's dictionary and a referee."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from ..core.moves import IllegalMove, Rule
from ..core.options import Option
from ..core.rules import Rules
from . import wordplay

REAL_WORD = Rule("real-word", "A word must be in the dictionary, or on the class's list.")
NEW_WORD = Rule("new-word", "No word is used twice, not even in another form.")


class WordGame(Rules):
    """A game with words.

    Subclass it in place of `Rules`. Its set-up form takes a word list.
    """

    words: Annotated[
        wordplay.Words | None,
        Option(
            "Word list",
            kind="words",
            choices={None: "Built-in"},
            read=wordplay.word_list(None),
            public=False,
        ),
    ] = None
    language: wordplay.LanguageOption = None
    referee: wordplay.RefereeOption = True

    def check_options(self) -> list[str]:
        return wordplay.language_notes(self.language, None) if self.referee else []

    @cached_property
    def entries(self) -> wordplay.Words:
        """The class's list, or else the built-in one. Each entry has a `word` and a `definition`."""
        return self.words or wordplay.decks.code_words()

    @cached_property
    def dictionary(self) -> wordplay.Dictionary:
        """The words of the list's language, and those of the list: `word in self.dictionary`."""
        return wordplay.dictionary_of(None, self.entries, self.language)

    @wordplay.recorded
    def is_listed(self, word: str) -> bool:
        """Whether a word is on the list, with or without its article."""
        return self.dictionary.is_extra(word)

    def check_word(self, word: str, earlier: Iterable[str] = ()) -> None:
        """For a move's `referee`: object to what is no word, or is a form of an `earlier` one."""
        if not self.referee:
            return
        if self.dictionary.has_words and word not in self.dictionary:
            raise IllegalMove(REAL_WORD, "The referee does not know that word. Check its spelling.")
        verdict = wordplay.referee.judge_crossclue(word, (), earlier, self.dictionary)
        if verdict.kind != "legal":
            message = "That word, or a form of it, has been used. Choose another."
            raise IllegalMove(NEW_WORD, message, doubtful=verdict.kind == "doubtful")
