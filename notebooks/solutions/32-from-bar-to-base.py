# %% exercise-neighbours
def neighbours(square):
    row, col = square
    around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    return {near for near in around if is_open(*near)}


# %% exercise-search
def search(start, goal):
    """The waves from `start`, up to the first that touches `goal`."""
    waves, seen = [start], set(start)
    while waves[-1] and not waves[-1] & goal:
        wave = {near for square in waves[-1] for near in neighbours(square)} - seen
        seen |= wave
        waves.append(wave)
    return waves
