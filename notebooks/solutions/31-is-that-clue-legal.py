# %% exercise-starts
def looks_related(one, other):
    one, other = one.lower(), other.lower()
    return one.startswith(other) or other.startswith(one)


# %% exercise-failures
false_alarm = ("pigeon", "pig")
miss = ("geese", "goose")
