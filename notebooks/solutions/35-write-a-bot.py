# %% exercise-loyal
def loyal(view, prompts, rng):
    asked = prompts[0].move
    if asked == "discard" and "mole" in view.hand:
        return cw.Move("discard", {"plan": "mole"})
    if asked == "pass_plan" and "alliance" in view.hand:
        return cw.Move("pass_plan", {"plan": "alliance"})
    return anything(view, prompts, rng)


# %% exercise-sly
def sly(view, prompts, rng):
    asked = prompts[0].move
    team = [view.seat, *(seat for seat, role in view.allies)]
    if asked == "vote":
        return cw.Move("vote", {"approve": view.table.captain in team or view.table.nominee in team})
    if asked == "nominate" and {"partner": team[1]} in prompts[0].choices:
        return cw.Move("nominate", {"partner": team[1]})
    if asked == "discard" and "alliance" in view.hand:
        return cw.Move("discard", {"plan": "alliance"})
    if asked == "pass_plan" and "mole" in view.hand:
        return cw.Move("pass_plan", {"plan": "mole"})
    return anything(view, prompts, rng)
