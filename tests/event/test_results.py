import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from packs import quick
from workbooks import workbook

from kitgen.errors import KitgenError
from kitgen.event.play.ledger import Participant, Round, TableGame
from kitgen.event.play.result_sheet import COLUMNS, read_results, result_sheet
from kitgen.event.play.stage import Stage, scoring_of
from kitgen.scenarios import find_scenario

PAIRED = Round([TableGame(1, (5, 3)), TableGame(2, (1, 4))], bye=2)
PLAYED = Round([TableGame(1, (5, 3), "2", 12.5), TableGame(2, (1, 4), "draw")], bye=2)
NAMES = {
    1: "Ann Lee",
    2: "Bo Dean",
    3: "José Núñez",
    4: "Dee Lee",
    5: "Jiří Šťastný",
    6: "Late Larry",
}
PLAYERS = {number: Participant(number, name) for number, name in NAMES.items()}


def stage(played=PAIRED, scenario="oil-rig"):
    rules = find_scenario(scenario)
    return Stage(
        "round 1", played, "round 1", rules, rules.turn_cap, scoring_of(rules), PLAYERS
    )


HEADER = "table,seat_1,seat_2,winner,margin\n"


@pytest.fixture
def read(tmp_path):
    def read(content, scenario="oil-rig", **options):
        path = tmp_path / "round-1.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_results(path, stage(PAIRED, scenario), **options)

    return read


@pytest.mark.parametrize(
    "content",
    [
        result_sheet(stage(PLAYED)),
        "Round 1;;\r\n\r\nTable;Seat 1;SEAT_2;Winner;Margin\r\n"
        "2;1;4; Draw ;0\r\n1,0;5;3;2,0;12,5\r\n;;;;",
        'notes\twinner\tmargin\ttable\tseat_1\tseat_2\n"é\nx"\t2.0\t12.50\t1\t5\t3\n\ttie\t-\t2\t1\t4'.encode(
            "utf-16"
        ),
        "Table,Seat 1,Seat 2,Winner (1/2/draw),Winner's margin\n"
        "1,5,3,2,12,5\n2,1,4,draw",
        workbook(
            [COLUMNS, (1, 1, 3, 1), (2, 5, 4, 1)],
            [["Round 2"], COLUMNS, (1, 5, 3, 2, 12.5), (2, 1, 4, "draw")],
        ),
        "\ufeff" + HEADER + "1,5,3,Seat 2,+12.5\n2,1,4,draw\nTotal,,,,12.5\n",
    ],
    ids=["ours", "semicolons", "tabs", "typed", "workbook", "total"],
)
def test_the_sheet_as_a_spreadsheet_saves_it(read, content):
    assert read(content) == PLAYED


@pytest.mark.parametrize(
    ("typed", "margin"),
    [
        ('"1,5"', 1.5),
        ("1,5", 1.5),
        ("12.00", 12),
        ("1.2E+01", 12),
        ("0", 0),
        ("", None),
    ],
)
def test_margins(read, typed, margin):
    assert read(f"{HEADER}1,5,3,1,{typed}\n2,1,4,1,").games[0].margin == margin


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (
            "1,5,3,,\n2,1,4,5,",
            r"row 2: the winner is missing.*\n.*row 3: the winner is '5'",
        ),
        ("1,5,3,1,", "table 2 is missing"),
        ("1,5,3,1,\n1,5,3,2,\n2,1,4,1,", "table 1 is listed 2 times"),
        ("1,3,5,1,\n2,1,4,1,", "was 5 against 3"),
        ("1,5,3,1,\n2,1,4,1,\n3,2,7,1,", "row 4: no player has the id 7"),
        ("1,5,3,1,\n2,1,4,1,\n4,2,6,1,", "table 3 is missing"),
        ("1,5,3,1,\n2,1,4,1,\n3,5,6,1,", "player 5 has 2 seats"),
        (
            "1,5,3,1,\n2,1,4,Lee,",
            "row 3: the winner is 'Lee'; write seat 1 for Ann Lee",
        ),
        ("1,5,3,Bo Dean,\n2,1,4,1,", "row 2: the winner is 'Bo Dean'"),
        ("1,5,3,draw,forfeit\n2,1,4,1,", "row 2: a forfeit is no draw"),
        ("1,5,3,,forfeit\n2,1,4,1,", "row 2: the winner is missing"),
        ('1,5,3,1,"1,500"\n2,1,4,1,', "two ways"),
        ("1,5,3,1,1.500\n2,1,4,1,", "two ways"),
        *(
            (f"1,5,3,1,{margin}\n2,1,4,1,", "the margin is")
            for margin in ("nan", "inf", "-3", "1e400", "9" * 30)
        ),
    ],
)
def test_one_fault_refuses_the_whole_sheet(read, rows, cause):
    with pytest.raises(KitgenError, match=cause):
        read(HEADER + rows)


@pytest.mark.parametrize(
    "typed",
    ["2", "3", "3.0", "#3", "José Núñez", "jose nunez", '"Núñez, José"', "JOSÉ"],
)
def test_the_winner_may_be_a_seat_an_id_or_a_name(read, typed):
    assert read(f"{HEADER}1,5,3,{typed},12.5\n2,1,4,draw,") == PLAYED


def test_a_winner_that_may_be_a_seat_or_an_id_is_refused(read):
    with pytest.raises(KitgenError, match="row 3: the winner 1 may be a seat or an id"):
        read(HEADER + "1,5,3,1,\n2,4,1,1,", as_seated=True)
    for typed, winner in (("#1", "2"), ("seat 1", "1")):
        played = read(f"{HEADER}1,5,3,1,\n2,4,1,{typed},", as_seated=True)
        assert played.games[1].winner == winner
        assert read(result_sheet(stage(played)), as_seated=True) == played


def test_forfeits(read):
    games = read(HEADER + "1,5,3,2,Forfeit\n2,1,4,none,").games
    assert games == [
        TableGame(1, (5, 3), "2", forfeit=True),
        TableGame(2, (1, 4), "none", forfeit=True),
    ]
    assert read(result_sheet(stage(Round(games, 2)))).games == games


@pytest.mark.parametrize(
    ("scenario", "result", "cause"),
    [
        ("rush-hour", "1,88", "row 2: the margin is 88, but can be at most 20"),
        ("gauntlet", "1,61", "row 2: the margin is 61, but can be at most 60"),
        ("oil-rig", "2,1500", "row 2: the margin is 1500"),
        ("gauntlet", "draw,", "row 2: The Gauntlet has no draws"),
    ],
)
def test_a_result_that_the_scenario_cannot_have_is_refused_by_row(
    read, scenario, result, cause
):
    with pytest.raises(KitgenError, match=cause):
        read(f"{HEADER}1,5,3,{result}\n2,1,4,1,20", scenario)


def test_a_remark_below_the_header_is_no_table(read):
    assert read(HEADER + "-,id,id,seat,turns\n1,5,3,2,12.5\n2,1,4,draw,") == PLAYED


def test_margins_under_another_heading_are_read_or_named(read):
    rows = "\n1,5,3,2,12.5\n2,1,4,draw,"
    assert read("table,seat_1,seat_2,winner,MoV" + rows) == PLAYED
    with pytest.raises(KitgenError, match=r"no margin column\. If that is 'Lead'"):
        read("table,seat_1,seat_2,winner,Lead" + rows)


@pytest.mark.parametrize("encoding", ["cp1250", "cp1252", "mac-roman", "utf-16"])
def test_the_names_on_the_sheet_may_be_saved_in_any_encoding(read, encoding):
    text = result_sheet(stage(PLAYED)).decode("utf-8-sig")
    assert "1,5,3,2,12.5,Jiří Šťastný,José Núñez" in text
    assert read(text.encode(encoding, "replace")) == PLAYED
    assert read(text.replace("12.5", "12,5")) == PLAYED


def test_a_latecomer_who_played_the_bye_is_a_new_row(read):
    played = read(HEADER + "1,5,3,1,\n2,1,4,1,\n3,2,6,seat 2,")
    assert (played.games[2], played.bye) == (TableGame(3, (2, 6), "2"), None)


def test_players_who_sat_otherwise_can_be_recorded_as_they_sat(read):
    played = read(HEADER + "1,3,5,1,\n2,1,2,1,", as_seated=True)
    assert ([game.seats for game in played.games], played.bye) == ([(3, 5), (1, 2)], 4)
    with pytest.raises(KitgenError, match="player 5 has 2 seats"):
        read(HEADER + "1,3,5,1,\n2,1,5,1,", as_seated=True)


@settings(quick, max_examples=150, suppress_health_check=list(HealthCheck))
@given(
    at=st.integers(0, 70),
    cut=st.integers(0, 3),
    put=st.text('0123,;."\n-$²٣d\0', max_size=4),
    loose=st.booleans(),
)
def test_any_slip_of_the_hand_gives_a_whole_round_or_a_message(
    read, at, cut, put, loose
):
    text = result_sheet(stage(PLAYED)).decode()
    try:
        played = read(text[:at] + put + text[at + cut :], as_seated=loose)
    except KitgenError as error:
        assert "round-1.csv" in str(error)
    else:
        assert played.finished and len(played.games) == 2
