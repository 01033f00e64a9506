"""The inputs that a plain fight takes in the real window, and a bound on the field."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import driver
import field_bounds
import plain_fights
from kit import Bench, Row

Result = TypeVar("Result")


def in_a_window(job: Callable[..., Result], *arguments: object) -> Result:
    test = driver.WindowTest()
    test.setUp()
    try:
        return job(test, *arguments)
    finally:
        test.doCleanups()


def working_out() -> Row:
    """Every shot's target is counted as a choice, though the field proposes one."""
    melees = field_bounds.left_to_the_umpire(field_bounds.MELEES,
                                             in_a_window(field_bounds.play_melees)[1])
    shots = field_bounds.left_to_the_umpire(field_bounds.SHOTS,
                                            in_a_window(field_bounds.play_shots)[1])
    missed, choices = melees[1] + shots[1], len(field_bounds.SHOTS)
    return Row("Pairings, overlaps, supports and pushes that the umpire works out, of "
               f"{melees[0] + shots[0]} in those two bounds", str(missed + choices), "", "",
               f"{choices}, the choices of target", missed == 0)


def measure(bench: Bench) -> Iterator[Row]:
    for system, fights in plain_fights.FIGHTS.items():
        counts = [in_a_window(plain_fights.play, fight) for fight in fights]
        least = [2 + len(fight.dice) + 1 for fight in fights]
        yield Row(f"Inputs for a shot and a melee: {system}", " and ".join(map(str, counts)),
                  "", "", " and ".join(map(str, least)), counts == least)
    for job, what, most in field_bounds.JOBS:
        count = in_a_window(job)
        yield Row(f"Inputs on the field {what}", str(count), "", "", str(most), count <= most)
    yield working_out()
