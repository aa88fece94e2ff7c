import io
import zipfile

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from packs import quick
from workbooks import workbook

from kitgen.errors import KitgenError
from kitgen.event.limits import MAX_PLAYERS
from kitgen.event.signups.roster import read_roster
from kitgen.event.signups.spreadsheet import MAX_SHEET_BYTES, csv_bytes, sheet_file
from kitgen.event.signups.workbook import MAX_UNPACKED_BYTES

NAMES = ["Ann Lee", "José Müller", "Ann Lee"]


@pytest.fixture
def read(tmp_path):
    def read(content, *columns, suffix=".csv", encoding="", where=()):
        path = tmp_path / f"sign up é{suffix}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        roster = read_roster(sheet_file(path), columns, encoding, where)
        return roster.players, [roster.how_read, *map(str, roster.notes)]

    return read


def names(roster):
    return [player.name for player in roster[0]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_any_usual_separator_and_encoding(read, separator, encoding):
    text = "Spring Duel~~\r\n\r\nE-mail~ NAME ~Badge #\r\n"
    text += "a@x.org~Ann  Lee~7\r\n~~\r\n~José Müller~9\r\n~Ann Lee~012\r\n"
    players, notes = read(text.replace("~", separator).encode(encoding))
    assert [(player.id, player.name) for player in players] == list(
        zip([7, 9, 12], NAMES, strict=True)
    )
    assert (
        notes[0] == "Read names from column 'NAME', and badges from column 'Badge #'."
    )
    assert ["read as Western: 'José Müller'" in note for note in notes[1:]] == [
        True
    ] * (encoding == "cp1252")


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nJosé Müller\n\nAnn Lee",
        "Players\nName\nAnn Lee\nJosé Müller\nAnn Lee\n",
        "Friday night:\n1. Ann Lee\n2. José Müller\n3. Ann Lee\nTotal: 3",
        "Ann Lee <ann@example.org>\nJosé Müller (jm@example.org)\n"
        "Ann Lee, lee@example.org",
        "1,Ann Lee,a@example.org\n2,José Müller,\n3,Ann Lee,b@example.org",
        "Surname,First Name,Team name\nLee,Ann,Reds\nMüller,José,Reds\nLee,Ann,Blues",
        "sep=;\nName;Vorname\nLee;Ann\nMüller;José\nName;Vorname\nLee;Ann",
        'Timestamp,What is your name?,Car name\n1,Ann Lee,x\n2,"José\n'
        'Müller",y\n3,Ann Lee,z',
        "1. Ann Lee\n2)José Müller\n3 - Ann Lee\n4.\n5.",
        "1 Ann Lee\n2 José Müller\n3 Ann Lee",
        "Players:\n- Ann Lee\n•José Müller\nWaitlist:\nAnn Lee",
        ""
        "Ann Lee <a@example.org>; José Müller <j@example.org>; "
        "Ann Lee <b@example.org>;",
        "Buyer Name,Attendee #,First Name,Last Name\nP,1,Ann,Lee\n"
        "P,2,José,Müller\nQ,3,Ann,Lee",
        "First,Last,Attendee first name,Attendee last name\nP,Q,Ann,Lee\n"
        "P,Q,José,Müller\nP,Q,Ann,Lee",
        "Name,Attendee name\nPat,Ann Lee\nPat,José Müller\nPat,Ann Lee",
        "Player,First,Last\n1,Ann,Lee\n2,José,Müller\n3,Ann,Lee",
        "Full name,First name\nAnn Lee,Ann\nJosé Müller,José\nAnn Lee,Annie",
        "Name,Ticket\nAnn Lee,Weekend\nJosé Müller,Weekend\nAnn Lee,Weekend",
        "Name,Badge\nAnn Lee,n/a\nJosé Müller,7\nAnn Lee,n/a",
        "Name,Club\nAnn Lee,Reds,paid\nJosé Müller,Reds\nAnn Lee,Blues",
        "Player,Player name\n1,Ann Lee\n2,Jose\u0301 Mu\u0308ller\n3,\u200bAnn\xa0Lee",
    ],
)
def test_sheets_as_organizers_have_them(read, text):
    assert names(read(text)) == NAMES


def test_commas_and_quotes_in_a_list_belong_to_the_names(read):
    listed = ["Lee, Ann", '"Mad Dog" Bo', "Dean, Cy, Jr."]
    assert names(read("Lee, Ann\nDean, Cy, Jr.", suffix=".txt")) == listed[::2]
    assert names(read("Name\n" + "\n".join(listed))) == listed
    assert (
        names(read("Name\nAT&amp;T\nBo|Cy"))
        == ["AT&amp;T", "Bo|Cy"]
        == names(read("AT&amp;T\nBo|Cy"))
    )


def test_a_stray_quotation_mark_swallows_no_row(read):
    text = 'Name,Notes\n"Ace" Dean,\nAnn Lee,"a ramp,\nand ""tea"" too"\nBo Dean,'
    assert names(read(text)) == ['"Ace" Dean', "Ann Lee", "Bo Dean"]
    with pytest.raises(KitgenError, match="row 3, has a stray quotation mark"):
        read('Name,Club\nAnn,x\n"Bo,y\nCy,z\nDi,"w"')


def test_a_workbook_is_read_from_the_sheet_with_the_names(read):
    rows = [
        ["Sign-ups"],
        [],
        [None, "Badge", "First", "Last"],
        [None, 1984, "Ольга", "Ли"],
        [None, 7.0, 1984],
    ]
    players, notes = read(workbook([["Read me first"]], rows), suffix=".xlsx")
    assert [(player.id, player.name) for player in players] == [
        (1984, "Ольга Ли"),
        (7, "1984"),
    ]
    assert "'First' and column 'Last'" in notes[0]


@pytest.mark.parametrize("wanted", ["handle", "2", "B"])
def test_the_name_column_can_be_chosen(read, wanted):
    assert names(read("Name,Handle\nAnn,Viper\nBo,Ace", wanted)) == ["Viper", "Ace"]


def test_a_missing_or_shared_badge_costs_nobody_else_his_id(read):
    players, notes = read("Name,Badge\nAnn,A-7\nBo,1\nCy,1\nCy,1\n,6\nDi,\nEd,40")
    assert [player.label for player in players] == [
        "#2, badge A-7",
        "#1",
        "#3, badge 1",
        "#4",
        "#40",
    ]
    assert notes[1:] == [
        "Passed over row 5: Cy again.",
        "Passed over row 6: no name.",
        "Gave ids 2, 3, 4 to those with no badge number that can serve as one.",
    ]


@pytest.mark.parametrize(
    "typed",
    ["1104", "#1104", "'1104", "1104.0", "1,104", "1.104", "1 104", "1.104E+03"],
)
def test_a_badge_is_the_same_id_however_a_spreadsheet_shows_it(read, typed):
    assert [player.id for player in read(f"Name;Badge\nAnn;{typed}\nBo;7")[0]] == [
        1104,
        7,
    ]


def test_a_player_may_be_called_judge(read):
    assert [
        player.name for player in read("Ann\nJudge\nBo")[0] if not player.dropped
    ] == [
        "Ann",
        "Judge",
        "Bo",
    ]


def test_a_ticket_export_gives_the_attendees_who_are_coming(read):
    text = (
        "Order #,First Name,Last Name,Ticket Type,Attendee #,Attendee Status,"
        "Buyer First Name\n"
    )
    states = ("Attending", "Refunded", "Not Attending", "Attending")
    text += "".join(
        f"9{n},Al{n},Lee,Duellist,1381234560{n},{state},Pat\n"
        for n, state in enumerate(states)
    )
    players, _ = read(text)
    assert [(player.name, player.dropped) for player in players] == [
        (f"Al{n} Lee", n in (1, 2)) for n in range(4)
    ]


def test_a_row_for_each_person_in_each_slot_gives_each_person_once(read):
    people = [
        "Gil,g@x.org,GM,Confirmed",
        "Ann,a@x.org,Player,Confirmed",
        "Wen,w@x.org,Player,Waitlisted",
    ]
    rows = [f"Round {slot},{person}" for slot in (1, 2, 3) for person in people]
    players, _ = read("\n".join(["Slot,Name,Email,Role,Status", *rows]))
    assert [(player.name, player.dropped) for player in players] == [
        ("Gil", True),
        ("Ann", False),
        ("Wen", True),
    ]


def test_a_badge_wins_over_a_ticket_number(read):
    players, _ = read(
        "Ticket No,Badge No,Badge Name,First,Last\n71,5,Ace,Ann,Lee\n72,8,Bo,Bo,Dean"
    )
    assert [str(player) for player in players] == ["Ann Lee (#5)", "Bo Dean (#8)"]


def test_a_large_hidden_sheet_does_not_count(read):
    book = openpyxl.load_workbook(
        io.BytesIO(
            workbook([["Name"], *map(list, "ABCD")], [[n, n] for n in range(12_000)])
        )
    )
    book.worksheets[1].sheet_state = "hidden"
    book.save(out := io.BytesIO())
    assert names(read(out.getvalue())) == [*"ABCD"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Ольга Смирнова", "cp1251"),
        ("Νίκος Παππάς", "cp1253"),
        ("Łukasz Wałęsa", "cp1250"),
        ("Jiří Dvořák", "cp1250"),
        ("Petr Černý", "cp1250"),
        ("Ondřej Šťastný", "cp1250"),
        ("José Núñez", "mac-roman"),
    ],
)
def test_a_regional_encoding_is_refused_with_the_option_that_reads_it(
    read, name, encoding
):
    content = f"Name\nAnn Lee\n{name}".encode(encoding)
    assert names(read(content, encoding=encoding)) == ["Ann Lee", name]
    with pytest.raises(KitgenError, match=f"--encoding.* {encoding}"):
        read(content)


def test_western_names_are_not_taken_for_a_regional_encoding(read):
    listed = [
        "Søren Kjær",
        "Hélène Lebœuf",
        "Þórður",
        "João Gonçalves",
        "Jääskeläinen",
        "Lou O’Neil-Núñez",
    ]
    assert names(read("\n".join(listed).encode("cp1252"))) == listed
    assert names(read("Jiøí\nÀÉÎÕÜ")) == ["Jiøí", "ÀÉÎÕÜ"]


@pytest.mark.parametrize("more", [[], ["Club", "Paid"]])
def test_a_name_merged_over_first_and_last_is_one_header(read, more):
    rows = [
        ["Spring Duel"],
        [],
        ["Badge", "Name", None, *more],
        [None, "First", "Last"],
        [7, "Ann", "Lee"],
    ]
    players, _ = read(workbook(rows), suffix=".xlsx")
    assert [(player.id, player.name) for player in players] == [(7, "Ann Lee")]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Status\nAnn,Checked In\nBo,Refunded\nCy,Attending\nDi,Transferred",
        "Name,Notes\nAnn,not attending the dinner\nBo,WAITLIST\nCy,GM\nDi,no-show",
        "Name,Refunded?,Is GM\nAnn,FALSE,\nBo,TRUE,\nCy,0,-\nDi,no,x",
        'Name,Will you come?\nAnn,Yes\nBo,"No, sorry"\nCy,Yes!\nDi,Can’t make it',
        "Name,Role,Car name\nAnn,Player,Cancelled\nBo,GM,x\nCy,,x\nDi,Host,x",
        "Ann\nGM: Bo\nCy\nJudges\nDi",
        "Name,GM,Is GM,Photos\nAnn,Bo,,Declined\nBo,Bo,yes,\nCy,Bo,no,\nDi,Bo,x,",
        "Players:\nAnn\nBo (GM)\nCy\nWaitlist:\nDi",
        "Name,Paid,Checked in\nAnn,no,no\nBo - cancelled,yes,no\nCy,,\n"
        "Waiting list,,\nDi,no,no",
    ],
)
def test_those_who_are_not_playing_are_left_out_with_the_reason(read, text):
    players, _ = read(text)
    assert [
        (player.name, player.dropped, bool(player.left_out)) for player in players
    ] == [(name, name in "BoDi", name in "BoDi") for name in ("Ann", "Bo", "Cy", "Di")]


@pytest.mark.parametrize(
    ("text", "playing"),
    [
        (
            "Badge,Name,Status\n7,Ann,Cancelled\n8,Bo,Going\n7,Ann,Going",
            ["Ann (#7)", "Bo (#8)"],
        ),
        (
            "Badge,Name,Status\n7,Ann,Going\n7,Ann,Refunded\n8,Bo,Refunded\n8,Cy,Going",
            ["Ann (#7)", "Cy (#8)"],
        ),
        (
            "Name,Mail\nAnn,a@x.org\nAnn,b@x.org\nBo,a@x.org\nann,A@x.org",
            ["Ann (#1)", "Ann (#2)", "Bo (#3)"],
        ),
        (
            "Name,Mail,RSVP\nAnn,a@x.org,Yes\nBo,b@x.org,No\nAnn,a@x.org,No\n"
            "Bo,b@x.org,Yes",
            ["Bo (#2)"],
        ),
    ],
)
def test_one_name_with_one_badge_or_address_is_one_person(read, text, playing):
    players, notes = read(text)
    assert [str(player) for player in players if not player.dropped] == playing
    assert any("--drop" in note for note in notes) == ("Ann (#2)" in playing)


@pytest.mark.parametrize(
    ("content", "columns", "cause"),
    [
        ("", (), "is empty"),
        ("Name,Club\n", (), "no names"),
        ("Ann,Lee,ann@example.org\nBo,Dean,bo@example.org", (), "--name-column"),
        ("Who,E-mail\nAnn,ann@example.org", (), "--name-column"),
        ("Name,E-mail\nAnn,ann@example.org", ("e-mail",), "row 2, has only an e-mail"),
        ("Name,Club\nAnn,x", ("Nick",), "no column 'Nick'"),
        ("Name\n" + "x" * 301, (), "limit of 300"),
        ("Ann\n" * (MAX_PLAYERS + 1), (), "limit of 5,000 players"),
        ("Ann\n" * 100_000, (), "limit of 10,000 rows"),
        ("x" * (MAX_SHEET_BYTES + 1), (), "limit of 2,000,000 bytes"),
        (workbook([["Name"], ["Ann"]], XFD1048576="x"), (), "limit of 10,000 rows"),
        (workbook([["Name"], ["Ann"]], GR9999="x"), (), "250,000 cells"),
        (workbook([["Name"], ["Ann"]])[:-99], (), "damaged"),
        ("{\\rtf1\\ansi\nAnn\\par}", (), "is a document"),
        ("Name,Badge\nLee, Ann,101", (), "row 2, has more cells than the header"),
        ("Buyer name,Ticket holder,Paid,Club\nPat,Ann,5,x", (), "--name-column"),
        (b"\xd0\xcf\x11\xe0", (), "Save it as XLSX"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_refusals_name_the_cause_and_no_address(read, content, columns, cause):
    with pytest.raises(KitgenError, match=cause) as refusal:
        read(content, *columns)
    assert "example.org" not in str(refusal.value)


def test_a_workbook_that_unpacks_too_far_is_refused(read):
    packed = io.BytesIO(workbook([["Name"], ["Ann"]]))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(MAX_UNPACKED_BYTES))
    with pytest.raises(KitgenError, match="unpacks to over"):
        read(packed.getvalue())


def test_no_text_in_a_csv_can_run_as_a_formula():
    written = csv_bytes([["=1+1", "+x", "-x", "@x", -2, "Ольга"]])
    assert written.decode("utf-8-sig") == "'=1+1,'+x,'-x,'@x,-2,Ольга\r\n"


FRAGMENTS = [
    "Name",
    "First",
    "Last",
    "Badge",
    "a@example.org",
    "Ann",
    "sep=",
    "1. ",
    "Total",
    *"7²é\0",
]
TEXTS = st.lists(st.sampled_from([*FRAGMENTS, *',;\t|"\n\n\r :']), max_size=30).map(
    "".join
)
BOOK = workbook([["Name", "Badge"], ["Ann", 1], ["Bo", 2]])


@st.composite
def damaged_books(draw):
    """The damage is inside the archive, where it gets past the checksums."""
    source, out = zipfile.ZipFile(io.BytesIO(BOOK)), io.BytesIO()
    victim = draw(
        st.sampled_from([name for name in source.namelist() if "theme" not in name])
    )
    with zipfile.ZipFile(out, "w") as archive:
        for name in source.namelist():
            content = source.read(name)
            if name == victim:
                at = draw(st.integers(0, len(content)))
                content = (
                    content[:at]
                    + draw(st.sampled_from([b"", b"0", b"99", b"<", b'"']))
                    + content[at + 1 :]
                )
            archive.writestr(name, content)
    return out.getvalue()


@settings(quick, max_examples=200, suppress_health_check=list(HealthCheck))
@given(
    content=TEXTS | st.binary(max_size=60) | damaged_books(),
    columns=st.lists(TEXTS, max_size=1),
)
def test_any_file_gives_players_or_a_message(read, content, columns):
    try:
        players, notes = read(content, *columns)
    except KitgenError as error:
        assert "a@example.org" not in str(error) or "a@example.org" in "".join(columns)
    else:
        assert len({player.id for player in players}) == len(players) > 0
        assert all(player.name for player in players)
        assert "a@example.org" not in repr((players, notes))


def test_the_line_above_a_numbered_list_is_its_title(read):
    assert names(
        read("Car Wars Saturday!\n\n1. Ann\n2. Bo\n3. Cy\n\nWaitlist\n1. Di")
    ) == [
        "Ann",
        "Bo",
        "Cy",
        "Di",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Status\nAnn,Going\nBo,Can't Go",
        'Name,Will you be there on Saturday?\nAnn,Yes\nBo,"No, sorry"',
    ],
)
def test_a_guest_lists_refusals_are_left_out(read, text):
    assert [bool(player.left_out) for player in read(text)[0]] == [False, True]


@pytest.mark.parametrize(
    ("heading", "ours", "other"),
    [
        ("Event Name", "Car Wars Duel", "Chess Open"),
        ("Ticket Type", "Duellist", "T-shirt (XL)"),
        ("Status", "Attending", "Cancelled by buyer"),
        ("Refund", "", "0.50"),
        ("Cancelled at", "", "2027-01-02"),
        ("RSVP", "Yes", "Not sure"),
    ],
)
def test_a_word_that_may_leave_somebody_out_is_never_guessed(
    read, heading, ours, other
):
    text = f"Name,{heading}\nAnn,{ours}\nBo,{other}\nCy,{ours.upper()}."
    with pytest.raises(KitgenError, match="mixes") as refusal:
        read(text)
    offered = str(refusal.value).split('--where "')[1].split('"')[0]
    assert other in str(refusal.value)
    assert names(read(text, where=[offered])) == ["Ann", "Cy"]
    both = [offered, f" {heading.lower()} = {other}"]
    assert names(read(text, where=both)) == ["Ann", "Bo", "Cy"]


def test_of_several_questions_the_organizer_chooses_one(read):
    text = "Name,Can you come Saturday?,Can you come Sunday?\n"
    text += "Ann,no,yes\nBo,yes,no\nCy,yes,yes"
    with pytest.raises(KitgenError, match="Saturday"):
        read(text)
    players, _ = read(text, where=["Can you come Saturday?=yes"])
    assert [each.name for each in players if not each.dropped] == ["Bo", "Cy"]


def test_where_wins_over_our_own_words_and_narrows_by_each_column(read):
    text = "Name,Status,Club\nAnn,Waitlist,Reds\nBo,Waitlist,Blues\nCy,Going,Reds"
    players, notes = read(text, where=["Status=waitlist", "Club=Reds"])
    assert [(each.name, each.dropped) for each in players] == [("Ann", False)]
    assert "row 3: 'Blues' under 'Club'" in notes[1]


@pytest.mark.parametrize(
    ("where", "cause"),
    [("Club", "COLUMN=VALUE"), ("Team=x", "no column 'Team'"), ("Club=Rds", "'Reds'")],
)
def test_a_mistyped_where_is_refused(read, where, cause):
    with pytest.raises(KitgenError, match=cause):
        read("Name,Club\nAnn,Reds\nBo,Blues", where=[where])


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Bob (Ace)bob@example.org", "Bob (Ace)"),
        ("[Bob]bob@example.org", "[Bob]"),
        ("Bob:bob@example.org", "Bob"),
        ("Bob <mailto:bob@example.org>", "Bob"),
        ("Bob a@example.org/b@example.org", "Bob"),
        ('"Bo" (Jr)', '"Bo" (Jr)'),
        ("Bob\x85Smith", "Bob Smith"),
    ],
)
def test_a_name_loses_its_address_and_nothing_else(read, typed, name):
    assert names(read(f"Name,Club\n{typed},Reds\nAnn,Reds")) == [name, "Ann"]
