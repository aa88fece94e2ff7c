"""Pairs a round, or a stage of the knockout."""

from msgspec.structs import replace

from kitgen.dice import Dice
from kitgen.event.deal.terms import KNOCKOUT, RESERVE
from kitgen.event.folder import Event
from kitgen.event.messages import Refusal
from kitgen.event.play import knockout
from kitgen.event.play.entries import close_check_in, still_playing
from kitgen.event.play.ledger import Participant, Round, round_number
from kitgen.event.play.pairing import pair
from kitgen.event.play.recording import (
    refuse_outdated_knockout,
    refuse_untaken_corrections,
)
from kitgen.event.play.stage import in_a_sentence, round_flag


def refuse_if_ended(event: Event) -> None:
    if event.ledger.ended:
        raise Refusal(
            "The event has ended, and its reveal opens every kit.",
            "If nobody has seen it, `kitgen event undo` takes it back.",
        )


def _refuse_if_begun(event: Event, name: str) -> None:
    """Refuse to change a stage in which a game was played, or that others follow."""
    played = event.ledger.stages.get(name)
    if not played:
        return
    if any(game.was_played for game in played.games) or name != event.ledger.latest:
        raise Refusal(
            f"{in_a_sentence(name).capitalize()} has its results, "
            "so its seats and kit can no longer change."
        )


def _refuse_unless_over(event: Event, names: list[str]) -> None:
    for name in names:
        played = event.ledger.stages.get(name)
        if not played or not played.finished:
            step = "results" if played else "pair"
            raise Refusal(
                f"{in_a_sentence(name).capitalize()} is not over.",
                f"Run `kitgen event {step}` with {round_flag(name)}.",
            )


def _swiss_round(event: Event, bye: Participant | None) -> Round:
    ledger = event.ledger
    table = [row for row in event.seeds() if not row.player.dropped]
    if len(table) < 2:
        raise Refusal(
            "A round needs two players.",
            "Add some with `kitgen event players --add NAME`.",
        )
    dice = Dice(bytes.fromhex(event.key), "pairing") / (len(ledger.rounds) + 1)
    if not bye:
        return pair(ledger, table, dice)
    if len(table) % 2 == 0:
        raise Refusal(
            f"With {len(table)} players, nobody has a bye.", "Leave out --bye."
        )
    others = [row for row in table if row.player.id != bye.id]
    return replace(pair(ledger, others, dice), bye=bye.id)


def _seat_round(event: Event, name: str, typed_bye: str | None) -> Round:
    ledger = event.ledger
    number = round_number(name)
    planned = len(event.settings.terms.rounds)
    if not 1 <= number <= planned:
        raise Refusal(f"The round must be from 1 to {planned}, as in event.toml.")
    _refuse_unless_over(event, [f"round {each}" for each in range(1, number)])
    _refuse_if_begun(event, name)
    if ledger.knockout:
        _refuse_if_begun(event, ledger.first_knockout)
        event.record(f"Called off {in_a_sentence(ledger.first_knockout)}.")
        ledger.knockout = {}
    del ledger.rounds[number - 1 :]
    refuse_untaken_corrections(event)
    if number == 1:
        close_check_in(event)
    bye = still_playing(event, typed_bye) if typed_bye else None
    return _swiss_round(event, bye)


def _stages_before(event: Event, name: str) -> list[str]:
    """Name all that must be over before a stage of the knockout is paired."""
    ledger = event.ledger
    planned = knockout.planned_stages(ledger, event.settings.cut)
    if (
        event.settings.cut
        and KNOCKOUT[name] > event.settings.cut
        and name not in planned
    ):
        raise Refusal(
            f"A cut to {event.settings.cut} has no {name}.",
            "Change the cut in event.toml first.",
        )
    rounds = [f"round {n}" for n in range(1, max(1, len(ledger.rounds)) + 1)]
    return rounds + [each for each in planned if KNOCKOUT[each] > KNOCKOUT[name]]


def _clear_knockout_from(event: Event, name: str) -> None:
    """Take out a stage and those after it. Only a correction can void their games."""
    ledger = event.ledger
    cleared = [each for each in ledger.knockout if KNOCKOUT[each] <= KNOCKOUT[name]]
    is_outdated = event.outdated_stage() == name
    for each in cleared:
        if not is_outdated:
            _refuse_if_begun(event, each)
        if any(game.was_played for game in ledger.knockout[each].games):
            event.record(f"Set aside the results of {in_a_sentence(each)}.")
            event.note(
                f"The kit of {in_a_sentence(each)} has been seen, so play the reserve.",
                "Add --reserve.",
            )
        del ledger.knockout[each]


def _seat_knockout(event: Event, name: str) -> Round:
    ledger = event.ledger
    before = _stages_before(event, name)
    _refuse_unless_over(event, before)
    refuse_outdated_knockout(event, up_to=before[-1])
    _clear_knockout_from(event, name)
    refuse_untaken_corrections(event)
    seeds = event.seeds()
    qualified = knockout.qualifiers(ledger, name, seeds)
    if len(qualified) < KNOCKOUT[name]:
        raise Refusal(
            f"The {name} needs {KNOCKOUT[name]} players, "
            f"and only {len(qualified)} are still in. Choose a smaller cut."
        )
    if not ledger.knockout:
        _report_the_cut(event, name)
    return Round(knockout.games_of(qualified, seeds), qualified=qualified)


def _report_the_cut(event: Event, name: str) -> None:
    tie = knockout.tie_at_the_cut(event.seeds(), KNOCKOUT[name])
    if tie:
        event.record(tie)
    played = len(event.ledger.rounds)
    if played < len(event.settings.terms.rounds):
        event.note(
            f"Round {played + 1} has not been played. Pairing it calls off this {name}."
        )


def _seats(played: Round) -> list[tuple[int, int]]:
    return [game.seats for game in played.games]


def _note_new_seats(event: Event, name: str, old: Round) -> None:
    stage = event.stage(name)
    if stage.is_knockout:
        games = stage.played.games
        event.note(knockout.reseating_in_words(old.games, games, stage.players))
    event.note("Tell the players, and print the lists, slips and any own cars again.")


def seat(event: Event, name: str, bye: str | None = None) -> None:
    """Pair a stage, in place of any earlier pairing of it."""
    refuse_if_ended(event)
    old = event.ledger.stages.get(name)
    if name in KNOCKOUT:
        paired = _seat_knockout(event, name)
    else:
        paired = _seat_round(event, name, bye)
    event.ledger.put(name, replace(paired, on_reserve=bool(old and old.on_reserve)))
    entry = f"Paired {in_a_sentence(name)}"
    if old:
        entry += " again"
    if bye and paired.bye:
        entry += f", giving the bye to {event.player(bye)}"
    event.record(f"{entry}.")
    if old and _seats(old) != _seats(paired):
        _note_new_seats(event, name, old)


def confirm(event: Event, name: str) -> None:
    """Let a knockout stage stand, though a correction has changed who earned it."""
    played = event.stage(name).played
    if event.outdated_stage() != name:
        refuse_outdated_knockout(event, up_to=name)
        raise Refusal(f"Nothing has changed who should play {in_a_sentence(name)}.")
    earned = knockout.qualifiers(event.ledger, name, event.seeds(), played.players)
    event.ledger.put(name, replace(played, qualified=earned))
    event.record(f"Confirmed {in_a_sentence(name)} as it was paired.")


def play_reserve(event: Event, name: str) -> None:
    """Change a stage to the reserve kit, which can be done once in an event."""
    refuse_if_ended(event)
    _refuse_if_begun(event, name)
    played = event.stage(name).played
    if played.on_reserve:
        return
    if RESERVE in event.ledger.kits_played.values():
        raise Refusal(
            "The reserve has been played, so its secrets are known. "
            "Use the round's kit."
        )
    event.ledger.put(name, replace(played, on_reserve=True))
    event.record(f"{name.capitalize()}: changed to the reserve kit.")
