# %% exercise-minimax
def minimax(world, me):
    if world.outcome:
        return worth(world.outcome, me)
    seat = world.waiting[0]
    values = [minimax(world.after(seat, move), me) for move in world.moves(seat)]
    return max(values) if seat == me else min(values)


# %% exercise-promise
def promise(total, visits, all_visits):
    return total / visits + 0.8 * sqrt(log(all_visits) / visits)
