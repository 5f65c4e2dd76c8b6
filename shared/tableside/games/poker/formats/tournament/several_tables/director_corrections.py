"""With real cards, correcting the stack of a player who has busted and left their table."""

from tableside.errors import Illegal
from tableside.game import check_in_play
from tableside.games.poker.actions import one_of
from tableside.games.poker.formats.tournament import entries
from tableside.games.poker.formats.tournament.several_tables.director_state import DirectorState
from tableside.games.poker.formats.tournament.several_tables.letters import Claim, Report
from tableside.games.poker.table import correction_news, corrections, rulings
from tableside.games.poker.table.state import Correction
from tableside.step import Json, PlayerId, Step
from tableside.words import chip_count


class CorrectStack(rulings.CorrectStack):
    """For a player who is at a table, the request goes there instead."""

    @classmethod
    def terms(cls, director: DirectorState) -> Json | None:  # type: ignore[override]
        is_open = director.in_play or _allows_after_the_end(director)
        has_room = director.claims_waiting < corrections.MAX_WAITING
        terms = one_of(_correctable(director)) if is_open and has_room else None
        return terms and {
            **terms,
            "chips": 0,
            "borne_by": None,
            "bearers": list(filter(director.is_in, director.entrants)),
            "bearer_required": False,
        }

    def make(self, director: DirectorState, step: Step) -> None:  # type: ignore[override]
        player, bearer = self.player_id, None if self.borne_by == self.player_id else self.borne_by
        giver, receiver = (player, bearer) if self.chips < 0 else (bearer, player)
        self._check(director, giver, receiver, step)
        correction_news.made(Correction(player, self.chips, self.borne_by), step)
        if not self.chips:
            return
        if giver and receiver:
            director.claims_waiting += 1
            _forward(director, Claim(giver, receiver, abs(self.chips)), step)
        elif giver:
            _take(director, giver, -self.chips, step)
        else:
            _give(director, player, self.chips, step)
        _check_winner(director)

    def _check(
        self, director: DirectorState, giver: str | None, receiver: str | None, step: Step
    ) -> None:
        if not _allows_after_the_end(director):
            check_in_play(director)
        if self.player_id not in _correctable(director):
            raise Illegal("not_playing", "Only the stack of a player at a table can be corrected.")
        if director.claims_waiting >= corrections.MAX_WAITING:
            raise Illegal("too_many_corrections", "Let this hand end before correcting any more.")
        if self.borne_by is not None and not director.is_in(self.borne_by):
            raise Illegal("not_playing", "That player cannot bear a correction.")
        if giver:
            most = max(0, director.entrants[giver].chips - (receiver is None))
            if abs(self.chips) > most:
                raise Illegal(
                    "not_enough_chips",
                    "At most {most} can be taken from {name}.",
                    most=chip_count(most),
                    name=step.name(giver),
                )


def hear(director: DirectorState, report: Report, step: Step) -> None:
    for claim, taken in report.claims_met:
        _pay(director, claim, taken, step)
    for claim in report.claims_returned:
        _forward(director, claim, step)
    for player in report.corrected:
        _follow_chips(director, player, step)
    if report.claims_met or report.claims_returned or report.corrected:
        _check_winner(director)


def _allows_after_the_end(director: DirectorState) -> bool:
    contest = director.contest
    return director.settings.real_cards and (contest.cut_short or contest.settlement == "places")


def _correctable(director: DirectorState) -> list[PlayerId]:
    entered = director.contest.entries if director.settings.real_cards else {}
    return [
        player
        for player, entry in entered.items()
        if not entry.left and director.entrants[player].table is None
    ]


def _forward(director: DirectorState, claim: Claim, step: Step) -> None:
    giver = director.entrants[claim.giver]
    if giver.table is not None:
        director.unsent_claims.append(claim)
        return
    taken = min(claim.chips, giver.stack) if director.is_in(claim.giver) else 0
    if taken:
        _take(director, claim.giver, taken, step)
    _pay(director, claim, taken, step)


def _pay(director: DirectorState, claim: Claim, taken: int, step: Step) -> None:
    director.claims_waiting -= 1
    if taken:
        _give(director, claim.receiver, taken, step)
    if taken < claim.chips:
        correction_news.cut_short(Correction(claim.receiver, taken, claim.giver), step)


def _take(director: DirectorState, player: PlayerId, chips: int, step: Step) -> None:
    director.entrants[player].stack -= chips
    director.chips_issued -= chips
    _follow_chips(director, player, step)


def _give(director: DirectorState, player: PlayerId, chips: int, step: Step) -> None:
    """Someone who has left in the meantime takes them out of play."""
    if (entry := director.contest.entries.get(player)) and entry.left:
        entry.left_with += chips
    elif entry:
        director.give_chips(player, chips)
        _follow_chips(director, player, step)


def _follow_chips(director: DirectorState, player: PlayerId, step: Step) -> None:
    """They are in if they now have chips, and out if they have none."""
    entry, rounds = director.contest.entries.get(player), director.rounds
    if entry is None or entry.left or director.agreed_chips is not None:
        return
    if director.entrants[player].chips:
        entry.bust = entry.rebuy_by_ms = None
    elif entry.bust is None:
        director.latest_ms = max(step.wall_ms, director.latest_ms + 1)
        entries.eliminate(director, player, (director.latest_ms, 0), [], step.now_ms)
        if rounds.is_open:
            rounds.busts.append(player)


def _check_winner(director: DirectorState) -> None:
    """A finished game stays finished, so one that has no winner now counts as ended early."""
    contest = director.contest
    if contest.settlement == "places" and not contest.is_won():
        director.ended_early, contest.settlement = True, None
