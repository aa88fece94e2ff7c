"""A second simulation of Rush Hour's traffic, which shares no code with kitgen's."""

from fractions import Fraction

# Inches in phases 1 to 5, by the rulebook's Movement Chart (p. 7).
MOVES = {
    30: "10101",
    40: "11101",
    50: "11111",
    60: "21111",
    70: "21211",
    80: "21212",
    90: "22212",
    100: "22222",
}


def drive(rolled):
    """Yield the turn, the coming phase, and each car's lane, nose and speed."""
    cars, nose = {}, Fraction(max(rolled.start.tails) + 1)
    for row in rolled.rows:
        nose += Fraction(row.gap) + 1
        cars |= {car.number: (car.lane, nose, car.speed) for car in row.vehicles}
    for turn in range(1, 21):
        for phase in range(5):
            yield turn, phase + 1, dict(cars)
            in_front = {}
            for number, (lane, nose, speed) in sorted(
                cars.items(), key=lambda car: -car[1][1]
            ):
                for _ in range(int(MOVES[speed][phase]) * 2):
                    if lane in in_front and in_front[lane][0] - nose <= 2:
                        speed = in_front[lane][1]
                        break
                    nose += Fraction(1, 2)
                cars[number], in_front[lane] = (lane, nose, speed), (nose, speed)


def opening(rolled):
    """List the cars that were rolled into the first three sections."""
    return [car for row in rolled.rows if row.tail is not None for car in row.vehicles]


def turn_starts(rolled):
    """Give each car's lane, nose and speed, by turn and number."""
    starts = ((turn, cars) for turn, phase, cars in drive(rolled) if phase == 1)
    return {
        (turn, number): car for turn, cars in starts for number, car in cars.items()
    }


def inches(text):
    return int(text.rstrip("½") or 0) + Fraction(text.endswith("½"), 2)


def nose_at(place):
    section, mark = place.split(":")
    assert 0 < inches(mark) <= 20
    return 20 * (int(section) - 1) + inches(mark)


def printed_timetable(pages):
    """Read what `turn_starts` gives off the pages, by each car's line and column."""
    found = {}
    for page in pages:
        lanes = page.find("LEFT|CENTER|RIGHT")
        heads = page.find(r"TURN \d+")
        if not heads:
            continue
        left = min(head.box[0] for head in heads)
        for label in (
            mark
            for mark in page.find(r"\d+")
            if mark.box[2] < left and mark.box[3] < lanes[0].box[1]
        ):
            lane = min(
                (each for each in lanes if each.box[1] > label.box[1]),
                key=lambda each: each.box[1],
            )
            _, *cells = page.line_of(label).texts
            for place, speed in zip(cells[::2], cells[1::2], strict=True):
                head = min(heads, key=lambda head: abs(head.box[0] - place.box[0]))
                assert 0 < speed.box[0] - place.box[2] < 4.5, (
                    "a speed stands right after its place"
                )
                key = int(head.text.split()[1]), int(label.text)
                assert key not in found
                found[key] = lane.text.lower(), nose_at(place.text), int(speed.text)
    return found
