# %% exercise-three
three_moles = Fraction(comb(11, 3), hands)

# %% exercise-lie
chance_of_lie = lying / (unlucky + lucky + lying)

# %% exercise-traitor
chance_of_traitor = (lucky + lying) / (unlucky + lucky + lying)
