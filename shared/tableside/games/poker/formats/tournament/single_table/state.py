"""The stored fields, and the table as the `Venue` that the tournament's rules ask."""

from collections.abc import Mapping
from dataclasses import dataclass

from tableside.games.poker.formats.evening import Evening
from tableside.games.poker.formats.saved_award import SavedAward
from tableside.games.poker.formats.tournament.books import TournamentBooks
from tableside.games.poker.formats.tournament.contest import Entry
from tableside.games.poker.table import chairs, dealer
from tableside.games.poker.table.state import Occupant
from tableside.money.purchases import Purchase
from tableside.step import PlayerId, Step
from tableside.words import Message


@dataclass(kw_only=True)
class TournamentAward(SavedAward):
    entries: dict[PlayerId, Entry]
    level_index: int
    """Whoever is busted by a second award can rebuy if they could have at the first."""


@dataclass(kw_only=True)
class TableVenue(TournamentBooks, Evening):
    """A tournament in which every entry has a chair at the one table."""

    saved_award: TournamentAward | None = None

    def moment(self) -> int:
        return self.table.hand_number

    def chips(self) -> Mapping[PlayerId, int]:
        entries, occupants = self.contest.entries, self.table.occupants
        return {each.player: each.chips for each in occupants if each.player in entries}

    def still_in(self, player: PlayerId) -> bool:
        entry = self.contest.entries.get(player)
        return entry is not None and entry.bust is None

    def keep_playing(self, step: Step) -> None:
        dealer.keep_playing(self, step)

    def why_chips_are_in_play(self, purchase: Purchase) -> Message | None:
        return Evening.why_chips_are_in_play(self, purchase)

    def take_back_chips(self, purchase: Purchase) -> None:
        self.table.take_chips(self.table.occupant(purchase.player), purchase.chips)

    def play_without(self, player: PlayerId, step: Step) -> None:
        """Until someone chooses to put chips in, the hand is dealt again, to return the blinds."""
        saved, table = self.saved_award, self.table
        if saved and player in saved.entries and player not in self.contest.entries:
            self.saved_award = None
        if (
            table.hand
            and player in table.dealt
            and not any(kind in ("call", "raise") for kind, _, _ in table.hand.log)
        ):
            step.announce(
                "Hand {hand} was cancelled, since they were in it.", hand=table.hand_number
            )
            dealer.deal_again(self, step)

    def bring_back(self, player: PlayerId) -> None:
        self.table.occupant(player).timeouts = 0

    def send_off(self, player: PlayerId) -> None:
        occupant, corrections = self.table.occupant(player), self.table.corrections
        self.table.corrections = [c for c in corrections if player not in (c.player, c.borne_by)]
        if occupant.seat is None:
            self._release(occupant)
        else:
            occupant.leaving = True

    def release_leavers(self, step: Step) -> None:
        for occupant in [each for each in self.table.occupants if each.leaving]:
            self._release(occupant)

    def stop_as_agreed(self, step: Step) -> None:
        self.table.corrections.clear()
        self.stop(step)

    def stop(self, step: Step) -> None:
        dealer.stop(self, step)
        self.release_leavers(step)
        self.contest.close(step.now_ms)

    def _release(self, occupant: Occupant) -> None:
        """Their chips leave play. Like the busted they keep their chair, if they have an entry."""
        if entry := self.contest.entries.get(occupant.player):
            entry.left_with = occupant.chips if entry.left else 0
            occupant.leaving = occupant.sitting_out = False
            self.table.take_chips(occupant, occupant.chips)
        else:
            chairs.stand(self.table, occupant)
