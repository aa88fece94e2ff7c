"""The organizer's changes to the seats of a stage that is paired."""

from msgspec.structs import replace

from kitgen.event.folder import REVEAL_FILE, Event
from kitgen.event.messages import Note, Refusal
from kitgen.event.play.entries import still_playing
from kitgen.event.play.ledger import Participant, TableGame
from kitgen.event.play.rounds import refuse_if_ended
from kitgen.event.play.stage import Stage, in_a_sentence, round_flag
from kitgen.layout.numbers import counted

_MOST_NAMED = 10


def unseated(stage: Stage) -> list[Participant]:
    """List those who are playing, but have neither a table nor the bye in a round."""
    if stage.is_knockout:
        return []
    paired = stage.played.players
    players = stage.players.values()
    return [each for each in players if each.id not in paired and not each.dropped]


def late_arrivals(stage: Stage) -> list[Participant]:
    """List those who could sit at new tables: the bye first, then the latecomers."""
    late = unseated(stage)
    bye = stage.players[stage.played.bye] if stage.played.bye else None
    return [bye, *late] if late and bye and not bye.dropped else late


def seat_latecomers(event: Event, name: str) -> None:
    """Give the latecomers new tables. Nobody else moves, and an odd one out waits."""
    refuse_if_ended(event)
    stage = event.stage(name)
    if name != event.ledger.latest:
        raise Refusal(
            f"{name.capitalize()} is over.", f"Use {round_flag(event.ledger.latest)}."
        )
    late = late_arrivals(stage)
    if not late:
        raise Refusal(
            "Nobody is waiting for a seat.",
            "`kitgen event players --add` enters a latecomer.",
        )
    if len(late) < 2:
        raise Refusal(
            f"Nobody is free to play {late[0]}.",
            "Use --swap for a no-show's seat, or --bye.",
        )
    games = list(stage.played.games)
    for first, second in zip(late[::2], late[1::2], strict=False):
        table = len(games) + 1
        games.append(TableGame(table, (first.id, second.id)))
        event.record(
            f"{name.capitalize()}: seated {first} against {second} "
            f"at a new table {table}."
        )
    event.ledger.put(name, replace(stage.played, games=games, bye=None))


def swap(event: Event, name: str, one_typed: str, other_typed: str) -> None:
    """Give each of two players the other's place: a seat, the bye or none at all."""
    refuse_if_ended(event)
    stage = event.stage(name)
    played = stage.played
    one = event.player(one_typed)
    other = event.player(other_typed)
    moves = {one.id: other.id, other.id: one.id}
    if one is other or not moves.keys() & played.players:
        raise Refusal(
            f"A swap takes two players, at least one of them in {in_a_sentence(name)}."
        )
    for newcomer in moves.keys() - played.players:
        still_playing(event, str(newcomer))
    games = list(played.games)
    tables = [game for game in played.games if moves.keys() & game.seats]
    for game in tables:
        if game.was_played or name != event.ledger.latest:
            raise Refusal(
                f"Table {game.table} has its result.",
                "Correct the sheet, with --as-seated.",
            )
        first, second = (moves.get(each, each) for each in game.seats)
        games[game.table - 1] = TableGame(game.table, (first, second))
    bye = moves.get(played.bye, played.bye) if played.bye else None
    event.ledger.put(name, replace(played, games=games, bye=bye))
    event.record(f"{name.capitalize()}: swapped {one} and {other}.")
    for game in tables:
        now = " against ".join(map(str, stage.seated(games[game.table - 1])))
        event.reports.append(f"Table {game.table} is now {now}.")


def give_bye(event: Event, name: str, typed: str) -> None:
    """Give a player the bye. Whoever had it takes that player's seat."""
    stage = event.stage(name)
    played = stage.played
    player = still_playing(event, typed)
    if played.bye == player.id:
        return
    if played.bye:
        swap(event, name, str(player.id), str(played.bye))
    elif player in unseated(stage):
        event.ledger.put(name, replace(played, bye=player.id))
    else:
        raise Refusal(
            f"Nobody has a bye in {in_a_sentence(name)}, so {player} must play.",
            "Leave out --bye.",
        )
    event.record(f"{name.capitalize()}: gave the bye to {player}.")


def _named(players: list[Participant]) -> str:
    return ", ".join(map(str, players[:_MOST_NAMED]))


def seating_notes(event: Event) -> list[Note]:
    """Say who lacks a seat in the stage being played, and who has one but has gone."""
    name = event.ledger.unfinished
    if not name:
        return []
    stage = event.stage(name)
    pairing = f"`kitgen event pair` with {round_flag(name)}"
    notes = []
    waiting = unseated(stage)
    if waiting:
        hint = f"Run {pairing} --late, or --again to seat everyone afresh."
        notes.append(Note(f"Without a seat: {_named(waiting)}.", hint))
    still_out = [game for game in stage.played.games if not game.winner]
    gone = [each for game in still_out for each in stage.seated(game) if each.dropped]
    if gone:
        hint = f"Enter a forfeit, or run {pairing} --again."
        notes.append(Note(f"Seated, though dropped: {_named(gone)}.", hint))
    bye = stage.players[stage.played.bye] if stage.played.bye else None
    if bye and bye.dropped:
        notes.append(Note(f"{bye} has dropped, but still has the bye."))
    return notes


def lacks_printed_kits(event: Event, stage: Stage) -> bool:
    """Tell whether the stage's kit is one that the shop's order did not hold."""
    is_extra = stage.is_knockout or stage.played.on_reserve
    return is_extra and stage.kit_name not in event.ledger.order.extra_kits


def kit_notes(event: Event) -> list[Note]:
    """Say what may keep the stage being played from having a secret kit per table."""
    if not event.ledger.unfinished:
        return []
    stage = event.stage(event.ledger.unfinished)
    tables = len(stage.played.games)
    printed = event.ledger.tables_printed
    notes = [event.why_undealt] if event.why_undealt else []
    if lacks_printed_kits(event, stage):
        fact = (
            f"This kit is not in the shop's order. Print {stage.kit_name}-game.pdf "
            f"for {counted(tables, 'table')}. "
            f"They need the box of {stage.scenario.title}."
        )
        notes.append(Note(fact))
    elif 0 < printed < tables:
        fact = f"The print order is for only {printed} tables."
        notes.append(Note(fact, "Run `kitgen event print` for a new one."))
    if (event.folder / REVEAL_FILE).exists():
        notes.append(Note(f"{REVEAL_FILE} opens this kit. Show it to nobody yet."))
    return notes
