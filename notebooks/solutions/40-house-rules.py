# %% exercise-letters
class FreshLetters(cw.CrossClues):
    @cw.move
    def clue(self, state, seat, card, word):
        taken = {code_word[0].lower() for code_word in state.columns + state.rows}
        cw.require(not word or word[0].lower() not in taken, "A clue may not begin like a code word.")
        return super().clue(state, seat, card, word)


# %% exercise-deck
deck = (9, 8)
