"""Designs as they are typed on forums, each beside the same in the book's style."""

import pytest
from designs import design, pasted, refusal
from hypothesis import given, settings
from hypothesis import strategies as st
from packs import quick

from kitgen.designs.verdicts import inspect_file
from kitgen.errors import InputError
from kitgen.reading import UserFile

PLAIN = (
    "Tax Collector - Sedan, heavy chassis, heavy suspension, large power plant, "
    "4 solid tires, driver, VMG in turret, 2 linked RLs front, OJ back, "
    "targeting computer. Armor: F30, R20, L20, B25, T15, U10."
)
STYLES = {
    "form": """Name: Tax Collector
Player: Sue
Body: Sedan ($700)
Chassis: Heavy ($350)
Suspension: Heavy suspension
Power Plant: Large
Tires: Solid (4)
Driver: yes
Gunner: no
Weapon 1: VMG in turret
Weapon 2: 2 linked RLs front, OJ rear
Accessories: Targeting computer
Other: none
Armor: Front 30, Left 20, Right 20, Back 25, Top 15, Under 10
Spaces: 15/16
Weight: 5,355 lbs
Cost: $16,710
Notes: shoots first, asks later
""",
    "form on one line": "Name: Tax Collector, Body: Sedan, Chassis: Hvy, "
    "Suspension: Hvy, Engine: Large, Tires: 4 solid, Crew: driver, "
    "Weapons: turreted VMG, 2 RLs front, linked, OJ back, Gear: TC, "
    "Armor (120 pts): F-30 L-20 R-20 B-25 T-15 U-10",
    "form in sections": """**Name:** Tax Collector
**Body** - Sedan
**Chassis** - Heavy
**Suspension** - Heavy
**Plant** - Large
**Tyres** - 4 solid
**Crew** - Driver

**Weapons**
* Turret: VMG
* Front: 2 linked RLs
* Rear: OJ

**Accessories**
* Targeting computer

**Armor**
Front: 30
Sides: 20 each
Back: 25
Top: 15
Underbody: 10
HC - 3
""",
    "bullets": """Tax Collector
=============
- Sedan
- Heavy chassis - $350
- Heavy suspension
- Large power plant
- 4x solid tires
- Driver + targeting computer
- 1x VMG in 2-space turret
- 2x RL fwd (linked)
- Oil jet rear
- Armor: 30 front, 20 each side, 25 back, 15 top, 10 under
""",
    "lines without commas": """ok here's mine

Tax Collector
Sedan, hvy chassis, hvy susp
Large plant, 4 solids
Driver
VMG in turret
2 linked RLs front
OJ back
Targeting computer
Armor 30F/20L/20R/25B/15T/10U
~$17k

what do you think? too slow, maybe?
""",
    "spreadsheet": """Tax Collector

Item\tWeight\tCost\tSpaces
Sedan\t1700\t700\t(16)
Heavy chassis\t\t350
Heavy suspension\t-\t1050\t-
Large power plant\t900\t2000\t5
4 solid tires\t300\t2000
Driver\t150\t0\t2
VMG in turret\t650\t4200\t2
2 linked RLs front\t500\t2750\t4
OJ back\t75\t500\t2
Targeting computer\t0\t1000\t0
Armor (F30 R20 L20 B25 T15 U10)\t1080\t2160\t0
Total\t5355\t16710\t15
""",
    "outline": """*Tax Collector*
• Sedan body
• Heavy chassis
• Hvy sus
• Large power plant
• Solid tires (4)
• Driver
• Turret-mounted VMG
• 2 rocket launchers, front, linked
• Oil jet, rear
• Targeting computer
• Armor (F/L/R/B/T/U): 30/20/20/25/15/10
""",
    "bars": """My $25k build, "Tax Collector":
Sedan / Hvy chassis / Hvy susp / Large PP / 4 solids / Driver / TC
VMG, in turret | 2x RL (F), linked | OJ (B)
F30 R20 L20 B25 T15 U10
Accel 5 | Top 97.5 | HC 3
""",
    "body in brackets": PLAIN.replace("- Sedan,", "(sedan):").replace(
        "Armor: F30, R20,", "30 pts armor front, right armor: 20,"
    ),
    "full stop after the name": PLAIN.replace(" - ", ". "),
    "table of armor": PLAIN.partition("Armor")[0]
    + "\n\n| F | R | L | B | T | U |\n|--|--|\n| 30 | 20 | 20 | 25 | 15 | 10 |",
    "equals signs": PLAIN.replace(" Armor: F30, R20,", "\nF=30 R=20"),
    "leaders and counts": """== Tax Collector ==
1x Sedan body
Chassis .... Heavy
Susp ....... Heavy
Large PP, solids all round, driver, VMG (turret), 2 RLs (front, linked)
OJ back, targeting comp. Armor: Fr 30, Rt 20, left 20, Bk 25, top 15, Und 10
""",
    "short rows": "Tax Collector\nItem\tQty\tLocation\nSedan\t1\nHeavy chassis\n"
    "Heavy suspension\t1\nLarge plant\t1\nSolid tire\t4\nVMG\t1\tTurret\n"
    "Linked RLs\t2\tFront\nOJ\t1\tBack\nTC\t1\nArmor\tF30 R20 L20 B25 T15 U10",
    "letter": f"Hi Dave,\n\nIs this legal?\n\n> {PLAIN}\n"
    "Thanks,\nMike\n-- \nSent from my phone",
    "fence": f"Here it is:\n```text\n{PLAIN}\n```\n\nGood luck, all of you!",
    "fence on one line": f"```{PLAIN}```",
    "forum tags": f'[quote="bob"][code]{PLAIN}[/code][/quote]',
    "forum list": f"[b]Tax Collector[/b]\n[list]\n[*]{PLAIN[16:]}\n[/list]",
    "semicolons": PLAIN.replace(" - ", "; ").replace(",", ";"),
    "strokes": PLAIN.replace("Armor: F30, R20, L20,", "armour f30/r20 / l20/"),
}
rows = (line.split("\t") for line in STYLES["spreadsheet"].split("\n")[2:-1])
STYLES["Markdown table"] = "Tax Collector\n" + "".join(
    f"| {' | '.join(row)} |\n" + "|---|--:|--:|--:|\n" * (row[0] == "Item")
    for row in rows
)
STYLES["aligned columns"] = (
    STYLES["spreadsheet"].replace("\t\t", "\t-\t").replace("\t", "\xa0 \xa0")
)
BASE = "Probe - luxury, x-hvy. chassis, super plant, 4 PR tires"


def test_the_plain_design_has_the_totals_that_the_tables_give():
    car = pasted(PLAIN).vehicle
    assert (
        car.cost
        == 700
        + 350
        + 1050
        + 2000
        + 4 * 500
        + 1500
        + 2700
        + 2 * 1350
        + 50
        + 500
        + 1000
        + 120 * 18
    )
    assert car.weight == 1700 + 900 + 4 * 75 + 150 + 200 + 450 + 2 * 250 + 75 + 120 * 9


@pytest.mark.parametrize("style", STYLES)
def test_a_loose_style_gives_the_same_vehicle(style):
    verdict = pasted(STYLES[style])
    assert (verdict.vehicle, verdict.problems) == (pasted(PLAIN).vehicle, [])


def test_a_file_may_mix_the_styles():
    verdicts, mistakes = inspect_file(
        UserFile("club.txt", "\n\n".join(STYLES.values()))
    )
    assert ([each.vehicle for each in verdicts], mistakes) == (
        [pasted(PLAIN).vehicle] * len(STYLES),
        [],
    )


@pytest.mark.parametrize("style", ["form", "spreadsheet", "Markdown table"])
def test_a_lists_totals_are_checked(style):
    [problem] = pasted(STYLES[style].replace("710", "700")).problems
    assert problem == "states $16,700, but its parts give $16,710"


@pytest.mark.parametrize("before", ["- ", "\n- "])
def test_a_later_books_part_in_a_list_is_kept(before):
    text = STYLES["bullets"] + f"- 6,000 lbs., $24,000,\n{before}Gauss gun left\n"
    assert pasted(text).vehicle.unchecked == ("Gauss gun left",)


@pytest.mark.parametrize("name", ["Budget", "Crew", "Design"])
def test_a_design_may_be_named_like_a_label(name):
    assert pasted(PLAIN.replace("Tax Collector", name)).vehicle.name == name


def test_text_that_is_passed_over_is_named():
    assert "'what do you think?" in pasted(STYLES["lines without commas"]).notes[0]


@pytest.mark.parametrize("opening", ["It is a sedan", "I call it Bob. It's a sedan"])
def test_a_design_in_sentences_is_refused_with_the_form_to_use(opening):
    text = PLAIN.replace("Tax Collector - Sedan", opening)
    assert "Start like 'Name - Sedan" in refusal(text)
    assert refusal(f"{PLAIN}\n\n{text}")


def test_armor_with_no_sides_is_not_guessed():
    _, [mistake] = inspect_file(
        UserFile("mine.txt", f"{BASE}, armor 9/8/7/6/5/4, 5,000 lbs., $9,000")
    )
    assert "F30, R20" in mistake


def test_toml_may_stand_in_a_fence_and_a_mistake_keeps_its_line_number():
    fenced = f"Here it is:\n```toml\n{design()}```\nEnjoy!"
    assert pasted(fenced) == pasted(design())
    with pytest.raises(InputError, match=r"line 5.*body = sedan"):
        pasted(fenced.replace('"sedan"', "sedan"))


@settings(quick, max_examples=200)
@given(st.lists(st.sampled_from("\n".join(STYLES.values()).split("\n")), max_size=15))
def test_any_mixture_of_their_lines_gives_a_verdict_or_a_message(lines):
    try:
        verdicts, mistakes = inspect_file(UserFile("mine.txt", "\n".join(lines)))
    except InputError as error:
        verdicts, mistakes = [], [str(error)]
    assert verdicts or mistakes
