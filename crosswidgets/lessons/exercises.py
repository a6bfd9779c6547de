"""Exercises that check themselves, so that Run All works while they are still unfinished."""

from ..play.mistakes import describe


def check(condition: object, praise: str, hint: str) -> None:
    """Print the praise if the condition holds, or else the hint. It never raises.

    The condition may be a function with no arguments. An error inside it is shown after the hint.

    >>> check(2 + 2 == 4, "That adds up.", "Count again.")
    ✓ That adds up.
    >>> check(lambda: "vet".isupper(), "Loud and clear.", "Use capitals.")
    ✗ Use capitals.
    """
    try:
        # An answer that is still `...` counts as unfinished, although Python calls it true.
        result = condition() if callable(condition) else condition
        passed = result is not ... and bool(result)
    except Exception as error:
        print(f"✗ {hint}\n  ({describe(error).splitlines()[-1][:200]})")
    else:
        print(f"✓ {praise}" if passed else f"✗ {hint}")
