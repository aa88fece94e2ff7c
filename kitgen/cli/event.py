"""`kitgen event`: a tournament in one folder. Its steps are in the event_ modules."""

import click

from kitgen.cli.event_play import pair, results, standings
from kitgen.cli.event_players import players
from kitgen.cli.event_record import log, remake, reveal, undo
from kitgen.cli.event_setup import commit, new, print_kits


class _InOrderOfUse(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


_BEFORE_PLAY = (new, players, commit, print_kits)
_FROM_THEN_ON = (pair, results, standings, undo, log, reveal, remake)
command = _InOrderOfUse(
    "event",
    [*_BEFORE_PLAY, *_FROM_THEN_ON],
    help="Run a tournament, from sign-up sheet to standings.",
)
