"""`tournament`: a class's bots against each other.

`schedule` seats the `entries`. A `keeper` has the `matches` played in a `worker` process, where an `umpire`
stands over every call of a bot. `scoring` and `ratings` turn the games' `records` into `standings`.
"""

from .organising import tournament

__all__ = ["tournament"]
