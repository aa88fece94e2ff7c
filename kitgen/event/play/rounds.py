"""Seats a round or the final, and makes the organizer's changes to its seats."""

from msgspec.structs import replace

from kitgen.errors import InputError, OptionError
from kitgen.event.deal.terms import FINAL, RESERVE
from kitgen.event.folder import REVEAL_FILE, Event
from kitgen.event.play.ledger import Game, Player, Round, in_a_sentence
from kitgen.event.play.pairing import pair
from kitgen.event.play.recording import refuse_untaken_corrections
from kitgen.layout.numbers import counted


def _pairing(event: Event, name: str, bye: Player | None) -> Round:
    ledger, table = (
        event.ledger,
        [row for row in event.standings() if not row.player.dropped],
    )
    if len(table) < 2:
        raise InputError(
            "A round needs two players. Add some with `kitgen event players --add NAME`."
        )
    if name == FINAL:
        return Round([Game(1, (table[0].player.id, table[1].player.id))])
    if bye and len(table) % 2 == 0:
        raise OptionError(
            f"With {len(table)} players, nobody has a bye. Leave out --bye.", "bye"
        )
    dice = event.dice("pairing") / (len(ledger.rounds) + 1)
    paired = pair(ledger, [row for row in table if row.player is not bye], dice)
    return replace(paired, bye=bye.id) if bye else paired


def _playing(event: Event, typed: str) -> Player:
    if (player := event.ledger.player(typed)).dropped:
        raise InputError(
            f"{player} has dropped. `kitgen event players --restore` brings a player back."
        )
    return player


def _unplayed(event: Event, name: str) -> Round | None:
    """The stage, if it has been paired. One that is too far on to change its seats or kit is refused."""
    played = event.ledger.stages.get(name)
    if played and (
        any(game.was_played for game in played.games) or name != event.ledger.latest
    ):
        raise InputError(
            f"{name.capitalize()} has its results, so its seats and kit can no longer change."
        )
    return played


def seat(event: Event, name: str, bye: str | None = None) -> None:
    """Pair a stage, in place of any earlier pairing of it."""
    ledger, planned = event.ledger, len(event.settings.terms.rounds)
    number = max(1, len(ledger.rounds)) + 1 if name == FINAL else int(name.split()[1])
    if name != FINAL and not 1 <= number <= planned:
        raise OptionError(
            f"--round must be from 1 to {planned}, the rounds in event.toml, or final."
        )
    over = sum(played.finished for played in ledger.rounds[: number - 1])
    if over < number - 1:
        step = "results" if over < len(ledger.rounds) else "pair"
        raise InputError(
            f"Round {over + 1} is not over. Run `kitgen event {step}` for it."
        )
    old = _unplayed(event, name)
    if name != FINAL and _unplayed(event, FINAL):
        event.record("Called off the final.")
    ledger.final = None
    del ledger.rounds[number - 1 :]
    refuse_untaken_corrections(event)
    chosen = _playing(event, bye) if bye else None
    paired = _pairing(event, name, chosen)
    ledger.put(name, replace(paired, on_reserve=bool(old and old.on_reserve)))
    given = f", giving the bye to {chosen}" if paired.bye and chosen else ""
    event.record(f"Paired {in_a_sentence(name)}{' again' if old else ''}{given}.")
    if name == FINAL and over < planned:
        event.notes.append(
            f"Round {over + 1} has not been played. Pairing it calls off this final."
        )


def play_reserve(event: Event, name: str) -> None:
    if (played := _unplayed(event, name)) and not played.on_reserve:
        if RESERVE in event.ledger.kits_played.values():
            raise InputError(
                "The reserve has been played, so its secrets are known. Use the round's kit."
            )
        event.ledger.put(name, replace(played, on_reserve=True))
        event.record(f"{name.capitalize()}: changed to the reserve kit.")


def _unseated(event: Event, name: str) -> list[Player]:
    """Those who are playing, but have neither a table nor the bye in this round."""
    paired = event.ledger.stages[name].players
    return [
        player
        for player in event.ledger.active
        if player.id not in paired and name != FINAL
    ]


def seat_latecomers(event: Event, name: str) -> None:
    """Give them new tables, the first with the bye. Nobody else moves, and an odd one out waits."""
    stage, late = event.stage(name), _unseated(event, name)
    if name != event.ledger.latest:
        raise InputError(
            f"{name.capitalize()} is over. Use {event.stage(event.ledger.latest).flag}."
        )
    if not late:
        raise InputError(
            "Nobody is waiting for a seat. `kitgen event players --add` enters a latecomer."
        )
    games, bye = list(stage.played.games), stage.played.bye
    if bye and not stage.players[bye].dropped:
        late.insert(0, stage.players[bye])
    if len(late) < 2:
        raise InputError(
            f"Nobody is free to play {late[0]}. Use --swap for a no-show's seat, or --bye."
        )
    for first, second in zip(late[::2], late[1::2], strict=False):
        games.append(Game(len(games) + 1, (first.id, second.id)))
        event.record(
            f"{name.capitalize()}: seated {first} against {second} at a new table {len(games)}."
        )
    event.ledger.put(name, replace(stage.played, games=games, bye=None))


def swap(event: Event, name: str, typed: list[str]) -> None:
    """Each of two players takes the other's place, which may be a seat, the bye or no place at all."""
    stage, (one, other) = event.stage(name), map(event.ledger.player, typed)
    played, moves = stage.played, {one.id: other.id, other.id: one.id}
    if one is other or not moves.keys() & played.players:
        raise OptionError(
            f"--swap takes two players, at least one of them in {in_a_sentence(name)}.",
            "swap",
        )
    for newcomer in moves.keys() - played.players:
        _playing(event, str(newcomer))
    games = list(played.games)
    for game in (game for game in played.games if moves.keys() & game.seats):
        if game.was_played or name != event.ledger.latest:
            raise InputError(
                f"Table {game.table} has its result. Correct the sheet, with --as-seated."
            )
        first, second = (moves.get(each, each) for each in game.seats)
        games[game.table - 1] = Game(game.table, (first, second))
    event.ledger.put(
        name,
        replace(
            played, games=games, bye=played.bye and moves.get(played.bye, played.bye)
        ),
    )
    event.record(f"{name.capitalize()}: swapped {one} and {other}.")
    for game in (game for game in games if moves.keys() & game.seats):
        event.done.append(
            f"Table {game.table} is now {' against '.join(map(str, stage.seated(game)))}."
        )


def give_bye(event: Event, name: str, typed: str) -> None:
    """In a round that is paired, whoever had the bye takes this player's seat."""
    played, player = event.stage(name).played, _playing(event, typed)
    if played.bye == player.id:
        return
    if played.bye:
        swap(event, name, [str(player.id), str(played.bye)])
    elif player in _unseated(event, name):
        event.ledger.put(name, replace(played, bye=player.id))
    else:
        raise OptionError(
            f"Nobody has a bye in {in_a_sentence(name)}, so {player} must play. Leave out --bye.",
            "bye",
        )
    event.record(f"{name.capitalize()}: gave the bye to {player}.")


def seating_notes(event: Event) -> list[str]:
    """Who lacks a seat in the stage that is being played, and who has one but has gone."""
    if not (name := event.ledger.unfinished):
        return []
    stage, notes = event.stage(name), []
    pairing = f"`kitgen event pair` with {stage.flag}"
    if waiting := ", ".join(map(str, _unseated(event, name)[:10])):
        notes.append(
            f"Without a seat: {waiting}. Run {pairing} --late, or --again to seat everyone afresh."
        )
    expected = [
        player
        for game in stage.played.games
        if not game.winner
        for player in stage.seated(game)
    ]
    if gone := ", ".join([str(player) for player in expected if player.dropped][:10]):
        notes.append(
            f"Seated, though dropped: {gone}. Enter a forfeit, or run {pairing} --again."
        )
    if stage.played.bye and (bye := stage.players[stage.played.bye]).dropped:
        notes.append(f"{bye} has dropped, but still has the bye.")
    return notes


def kit_notes(event: Event) -> list[str]:
    """What may keep the stage that is being played from having a secret kit on each table."""
    if not (name := event.ledger.unfinished):
        return []
    stage = event.stage(name)
    tables, notes = (
        len(stage.played.games),
        [event.why_undealt] if event.why_undealt else [],
    )
    if stage.kit_name in (RESERVE, FINAL):
        notes.append(
            f"Unless the shop printed them, print {stage.kit_name}-game.pdf for {counted(tables, 'table')}. "
            f"They need the box of {stage.scenario.title}."
        )
    elif 0 < (printed := event.ledger.tables_printed) < tables:
        notes.append(
            f"The print order is for only {printed} tables. Run `kitgen event print` for a new one."
        )
    if (event.folder / REVEAL_FILE).exists():
        notes.append(
            f"{REVEAL_FILE} opens this kit. Hide it, and run `kitgen event reveal` again after."
        )
    return notes
