from collections import Counter

import msgspec
import pytest

from kitgen.dice import Dice, Table


class EveryByte(Dice):
    def __init__(self):
        super().__init__(b"")
        self.bytes = iter(range(256))

    def _next_byte(self):
        return next(self.bytes)


def test_every_byte_once_gives_every_face_equally_often_and_drops_the_rest():
    dice = EveryByte()
    assert Counter(dice.roll(252)) == dict.fromkeys(range(1, 7), 42)
    with pytest.raises(StopIteration):
        dice.d6()


def test_a_range_wider_than_a_byte_is_even():
    dice = Dice(b"wide")
    tenths = Counter(dice.below(1000) // 100 for _ in range(20_000))
    assert set(tenths) == set(range(10))
    assert all(1850 < count < 2150 for count in tenths.values())


def test_a_name_has_its_own_stream_whatever_else_was_rolled():
    busy = Dice(b"key")
    busy.roll(500)
    (busy / "other").roll(500)
    assert (busy / "block" / 7).roll(200) == (Dice(b"key") / "block" / 7).roll(200)
    assert (busy / "block" / 7).roll(20) != (busy / "block" / 8).roll(20)
    assert (busy / "block").roll(20) != (Dice(b"other key") / "block").roll(20)


def test_a_larger_sample_begins_with_the_smaller():
    assert Dice(b"k").sample(range(50), 5) == Dice(b"k").shuffled(range(50))[:5]
    assert sorted(Dice(b"k").shuffled(range(50))) == list(range(50))


@pytest.mark.parametrize(
    "totals", [[1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 5, 6], [0, 1, 2, 3, 4, 5, 6]]
)
def test_a_table_must_cover_each_total_once(totals):
    with pytest.raises(msgspec.ValidationError, match="each total"):
        msgspec.convert(
            {"dice": 1, "rows": [{"on": totals, "result": "x"}]}, Table[str]
        )
