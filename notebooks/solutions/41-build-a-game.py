# %% exercise-mend
class NoGreed(DrawnOrchard):
    @cw.move
    def pick(self, state, seat, tree):
        again = TREES[tree] == "apple" and self.basket(state, seat)[-1:] == ["apple"]
        left = {fruit for place, fruit in enumerate(TREES) if place not in state.picked}
        cw.require(
            not again or left == {"apple"}, "You may not pick apples twice running, if you can help it."
        )
        return super().pick(state, seat, tree)


cw.check_game(NoGreed(), 2, games=20)


# %% exercise-bot
def picker(view, prompts, rng):
    def worth(tree):
        fruit = view.trees[tree]
        return WORTH[fruit] + 2 * (fruit == view.card)

    trees = [choice["tree"] for choice in prompts[0].choices]
    return cw.Move("pick", {"tree": max(trees, key=worth)})
