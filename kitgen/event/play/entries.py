"""The organizer's changes to who is playing, and under what name."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from kitgen.drawing.fonts import missing_characters
from kitgen.event.folder import Event
from kitgen.event.limits import MAX_PENALTY, MAX_PLAYERS
from kitgen.event.messages import Note, Refusal
from kitgen.event.play.ledger import Participant, badge_number
from kitgen.event.play.names import unaccented
from kitgen.event.play.recording import note_outdated_knockout, sheet_files
from kitgen.event.signups.people import plain_badge, plain_name
from kitgen.layout.numbers import counted

NOT_CHECKED_IN = "not checked in"


def _name(typed: str) -> str:
    name = plain_name(typed, "What you typed")
    if not name:
        raise Refusal("A player needs a name.")
    return name


def _because(typed_reason: str) -> str:
    reason = plain_name(typed_reason, "The reason")
    return f": {reason}" if reason else ""


def still_playing(event: Event, typed: str) -> Participant:
    """Find a player who has not dropped."""
    player = event.player(typed)
    if player.dropped:
        raise Refusal(
            f"{player} has dropped.",
            "`kitgen event players --restore` brings a player back.",
        )
    return player


def _refuse_a_second_entry(
    players: Sequence[Participant], name: str, badge: str
) -> None:
    plain = unaccented(name)
    advice = "Give another person of that name an initial, or their badge."
    for player in players:
        if unaccented(player.name) != plain or badge not in ("", player.badge):
            continue
        if player.dropped:
            raise Refusal(
                f"{player} is on the list, and can be brought back. {advice}",
                f"--restore {player.id} brings them back.",
            )
        raise Refusal(f"{player} is already playing. {advice}")


def add(event: Event, typed_name: str, typed_badge: str) -> Participant:
    """Enter a player who was not on the sign-up sheet."""
    players = event.ledger.players
    name = _name(typed_name)
    badge = plain_badge(typed_badge)
    _refuse_a_second_entry(players, name, badge)
    if len(players) >= MAX_PLAYERS:
        raise Refusal(f"The event has reached the limit of {MAX_PLAYERS:,} players.")
    taken = {0, *(player.id for player in players)}
    number = badge_number(badge)
    if number in taken:
        number = max(taken) + 1
    player = Participant(number, name, badge, checked_in=_check_in_has_begun(event))
    players.append(player)
    event.record(f"Added {player}.")
    return player


def replace_all(event: Event, players: Sequence[Participant]) -> None:
    """Put the players of another sign-up sheet in place of everyone so far."""
    if event.ledger.rounds:
        raise Refusal("Round 1 is paired, so players can only be added one by one.")
    event.ledger.players = list(players)
    playing = len(event.ledger.active)
    event.record(f"Read another sign-up sheet, with {playing:,} playing.")


def rename(event: Event, typed: str, name: str) -> None:
    players = event.ledger.players
    player = event.player(typed)
    # A new Participant, so that a Stage from before still tells what its sheet said.
    renamed = replace(player, name=_name(name))
    players[players.index(player)] = renamed
    event.record(f"Renamed {player.name} to {renamed}.")


def drop(event: Event, typed: str) -> None:
    """Seat a player no more. Their results stay."""
    player = event.player(typed)
    if player.dropped:
        event.reports.append(f"{player} is already out.")
        return
    player.dropped = True
    player.checked_in = False
    event.record(f"Dropped {player}.")


def restore(event: Event, typed: str) -> None:
    """Bring back somebody who dropped, was left out or was disqualified."""
    player = event.player(typed)
    if not player.dropped:
        event.reports.append(f"{player} is already playing.")
        return
    event.record(f"Put {player} in." if player.left_out else f"Restored {player}.")
    player.dropped = False
    player.disqualified = False
    player.left_out = ""
    player.checked_in = _check_in_has_begun(event)


def disqualify(event: Event, typed: str, reason: str) -> None:
    """Take away a player's place. Their opponents keep the results against them."""
    player = event.player(typed)
    if player.disqualified:
        event.reports.append(f"{player} is already disqualified.")
        return
    player.dropped = True
    player.disqualified = True
    event.record(f"Disqualified {player}{_because(reason)}.")


def penalize(event: Event, typed: str, points: int, reason: str) -> None:
    """Take match points off a player. A negative number gives them back."""
    player = event.player(typed)
    if event.settings.ranking != "points":
        raise Refusal("A penalty costs match points, but this event ranks by score.")
    if not 0 <= player.penalty + points <= MAX_PENALTY:
        raise Refusal(
            f"{player} has lost {player.penalty} points so far, "
            f"and can lose from 0 to {MAX_PENALTY}."
        )
    player.penalty += points
    deed = (
        f"Gave {player} a penalty" if points > 0 else f"Eased the penalty of {player}"
    )
    event.record(
        f"{deed}, which changes their points by {-points:+}{_because(reason)}."
    )
    if player.penalty != points:
        event.reports.append(
            f"With earlier penalties, that makes {-player.penalty} in all."
        )


def _check_in_has_begun(event: Event) -> bool:
    return any(player.checked_in for player in event.ledger.players)


def check_in(event: Event, typed: str, is_here: bool = True) -> None:
    """Tick a player off as present, or take the tick away."""
    player = event.player(typed)
    if is_here and player.left_out:
        restore(event, typed)
    player = still_playing(event, typed)
    player.checked_in = is_here
    event.record(
        f"Checked in {player}." if is_here else f"Marked {player} as not here."
    )


def close_check_in(event: Event) -> None:
    """Leave out whoever has not checked in, unless nobody has."""
    absent = [player for player in event.ledger.active if not player.checked_in]
    if not absent or not _check_in_has_begun(event):
        return
    for player in absent:
        player.dropped = True
        player.left_out = NOT_CHECKED_IN
    names = ", ".join(map(str, absent))
    event.record(f"Left out {counted(len(absent), 'player')} not checked in: {names}.")


def unprintable_notes(players: Sequence[Participant]) -> list[Note]:
    """Point out each player whose name has letters that our fonts lack."""
    return [
        Note(
            f"Our fonts cannot print {player}. Rename them.",
            f"Give `kitgen event players` --rename {player.id} NAME.",
        )
        for player in players
        if not (player.dropped or player.name.isascii())
        and missing_characters(player.name)
    ]


@contextmanager
def changing_players(event: Event) -> Iterator[None]:
    """Save the changes made inside, with any new name in the open result sheet."""
    playing = event.ledger.unfinished
    names = [player.name for player in event.ledger.players]
    before = event.stage(playing) if playing else None
    yield
    note_outdated_knockout(event)
    names_now = [player.name for player in event.ledger.players[: len(names)]]
    if before and names_now != names:
        event.save(sheet_files(event, playing, before))
    else:
        event.save()
