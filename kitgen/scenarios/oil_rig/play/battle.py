"""A game on the rig: the order of its turn, and its score."""

from kitgen.game.rules.movement import PHASES
from kitgen.playtester.crafts import Craft
from kitgen.playtester.match import GameOver, Match
from kitgen.playtester.shooting import land_hits
from kitgen.scenarios.oil_rig.play import sea_life
from kitgen.scenarios.oil_rig.play.firing import fire_volleys, set_off_limpets
from kitgen.scenarios.oil_rig.play.footwork import Footwork
from kitgen.scenarios.oil_rig.play.gunnery import Gunnery
from kitgen.scenarios.oil_rig.play.helms import Sentry
from kitgen.scenarios.oil_rig.play.pieces import KIM, ROVELLI, Shark
from kitgen.scenarios.oil_rig.play.setting_up import set_up
from kitgen.scenarios.oil_rig.play.table import RigTable
from kitgen.scenarios.oil_rig.roll import RigRolls

LEFT_OUT = (
    "dispositions, and the choice of another Rovelli",
    "medics",
    "sprinting, lying prone, the stairs, and blows other than shoves",
    "a cupola gunner's leaving it, and closing a gate",
    "real ducks, riding or reloading a dolphin, and pushing or ramming a shark",
    "the rules of Boat Wars: boats follow our rulings",
)
_OPENING_TURNS = 8


class Battle(RigTable):
    """This plays one game by the turn aid and the boarding aid."""

    def __init__(self, rolled: RigRolls, match: Match) -> None:
        super().__init__(rolled, match)
        self.left_out += LEFT_OUT
        set_up(self)
        self._order_sortie()

    def _order_sortie(self) -> None:
        """Send out all boats but the farthest, so that Kim cannot sink them all."""
        if self.rovelli.tactic != "sortie":
            return

        def inches_from_kim(craft: Craft) -> float:
            return sum(craft.gap(enemy) for enemy in self.fleets[KIM])

        for craft in sorted(self.fleets[ROVELLI], key=inches_from_kim)[:-1]:
            assert isinstance(craft.player, Sentry)
            craft.player.sallies = True

    def begin_turn(self) -> None:
        sea_life.chum(self)

    def before_fire(self) -> None:
        """After the last phase, move all but the boats, and play the round of fire."""
        if self.phase < PHASES:
            return
        footwork = Footwork(self)
        footwork.move_side(KIM)
        sea_life.move_dolphins(self)
        footwork.move_side(ROVELLI)
        sea_life.move_divers(self)
        sea_life.search(self)
        sea_life.move_sharks(self)

        shots = Gunnery(self, KIM).declare()
        sea_life.dolphins_attack(self)
        sea_life.set_off_decoys(self)
        shots += Gunnery(self, ROVELLI).declare()
        fire_volleys(self, shots)
        set_off_limpets(self)
        land_hits(self)
        self._finish_shoves()
        # By our ruling, boats never burn.
        for craft in self.crafts:
            craft.heat.clear()
            craft.spark = 0

    def _finish_shoves(self) -> None:
        for person, water in self.shoved:
            if not person.dead:
                self.say("{} is shoved into the sea.", person)
                self.put_in_water(person, *water)
        self.shoved.clear()

    def end_turn(self) -> None:
        for person in (*self.people[KIM], *self.people[ROVELLI]):
            if person.drowns == self.turn and not person.dead:
                self.say("{} drowns.", person)
                person.hurt(self, 1, None, armored=False)
        for craft in self.crafts:
            craft.heat.clear()
        sea_life.bury_creatures(self)
        sea_life.draw_sharks(self)
        self._work_gates()
        if self.turn <= _OPENING_TURNS:
            rolls = self.cup.throws["to hit"]
            self.tallies["opening turns"] = self.turn
            self.tallies["opening rolls"] = rolls
            self.tallies["opening shots"] = rolls + self.shots_saved

    def _work_gates(self) -> None:
        for craft in self.fleets[ROVELLI]:
            helm = craft.player
            assert isinstance(helm, Sentry)
            gate = self.gates[helm.ramp.name]
            if helm.sallies and not gate.out:
                gate.turns_opening += 1
                if gate.turns_opening == self.setting.terms.gate.turns:
                    gate.out = "open"
                    self.say("{} is open.", gate)

    def _points_for_kills(self, enemy: int) -> int:
        score = self.setting.terms.score
        points = 0 if self.afloat(enemy) else score.boats
        for person in self.people[enemy]:
            if person.dead:
                by_shark = isinstance(person.beaten_by, Shark)
                points += score.shark_kill if by_shark else score.kill
        return points

    def scores(self) -> tuple[int, int]:
        """Add up the cover's score sheet for Kim, and for Rovelli."""
        terms = self.setting.terms
        score = terms.score
        points = [self._points_for_kills(ROVELLI), self._points_for_kills(KIM)]
        points[KIM if self.boarded else ROVELLI] += score.boarding
        lives = any(one.card.rovelli and not one.dead for one in self.people[ROVELLI])
        points[ROVELLI if lives else KIM] += score.rovelli
        points[KIM] += score.late_turn * max(self.turn - terms.par_turn, 0)
        points[ROVELLI] += score.early_turn * max(terms.par_turn - self.turn, 0)
        return points[KIM], points[ROVELLI]

    def verdict(self) -> GameOver | None:
        if self.phase <= PHASES:
            return None
        for seat, name in ((KIM, "Kim"), (ROVELLI, "Rovelli")):
            if all(person.out for person in self.people[seat]):
                return self._judge(f"{name} had nobody left")
        return None

    def verdict_at_cap(self) -> GameOver:
        return self._judge("the last turn was played")

    def _judge(self, ending: str) -> GameOver:
        kim, rovelli = self.scores()
        self.say("Kim scores {}, and Rovelli {}.", kim, rovelli)
        self.tallies |= {
            "plan": self.rolled.plan.name,
            "doctrine": self.rolled.doctrine,
            "boarded": int(self.boarded),
            "Kim's score": kim,
            "Rovelli's score": rovelli,
            "Kim's dead": sum(person.dead for person in self.people[KIM]),
            "Rovelli's dead": sum(person.dead for person in self.people[ROVELLI]),
            "Kim's boats left": len(self.afloat(KIM)),
            "Rovelli's boats left": len(self.afloat(ROVELLI)),
            "sharks": self.sharks_come,
            "shots": self.cup.throws["to hit"] + self.shots_saved,
        }
        boarding = "boarded" if self.boarded else "never boarded"
        winner = None
        if kim != rovelli:
            winner = KIM if kim > rovelli else ROVELLI
        return GameOver(winner, f"{ending}, and the rig was {boarding}")
