# %% exercise-arrows
def arrows(path):
    from itertools import pairwise

    return set(pairwise(path))


# %% exercise-endings
never_after_a_vote = "mastermind_expelled"
