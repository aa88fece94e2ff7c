"""Dice that show what a test tells them to, and the exact odds of any roll."""

from collections import Counter
from fractions import Fraction

from kitgen.dice import Dice


class _Asking(Dice):
    """Asks `answer(name, position, count)` for each draw."""

    def __init__(self, answer, name=""):
        super().__init__(b"", name)
        self.answer, self.drawn = answer, 0

    def __truediv__(self, step):
        return _Asking(self.answer, f"{self.name}/{step}")

    def below(self, count):
        self.drawn += 1
        return self.answer(self.name, self.drawn - 1, count)


def scripted(faces, key=b"scripted"):
    """Dice that show the given faces for a name such as "row/1/gap".

    Dice with other names roll from the key.
    """

    def answer(name, position, count):
        script = faces.get(name.removeprefix("/"), ())
        return (
            script[position] - 1
            if position < len(script)
            else Dice(key, f"{name}@{position}").below(count)
        )

    return _Asking(answer)


class _UndecidedError(Exception):
    pass


def exact_odds(roll, most_draws=12):
    """Work out the chance of each result of `roll(dice)`.

    Very long runs of dice are left out, so the sum may be under 1.
    """
    odds = Counter()
    paths = [({}, Fraction(1))]
    while paths:
        decided, chance = paths.pop()

        def answer(name, position, count, decided=decided):
            if (name, position) not in decided:
                raise _UndecidedError((name, position), count)
            return decided[name, position]

        try:
            result = roll(_Asking(answer))
        except _UndecidedError as undecided:
            draw, count = undecided.args
            if len(decided) < most_draws:
                paths += [
                    ({**decided, draw: value}, chance / count) for value in range(count)
                ]
        else:
            odds[result] += chance
    return dict(odds)
