"""What the host may do at any table: to the hand, to who is sitting in, and to a stack."""

from typing import Annotated

from pydantic import Field

from tableside.errors import Illegal
from tableside.game import check_in_play
from tableside.games.poker.actions import Id, Ruling, one_of
from tableside.games.poker.hand import (
    MOVES,
    Event,
    awaits_winners,
    check_winners,
    name_winners,
    pot_parts,
    undo,
    undoable_events,
)
from tableside.games.poker.settings import MAX_CHIPS, SEATS
from tableside.games.poker.table import corrections, dealer
from tableside.games.poker.table.choices import set_sitting_out, sitting
from tableside.games.poker.table.format import Format
from tableside.games.poker.table.state import Correction, Table
from tableside.games.poker.table.views import corrections_view, pots_view
from tableside.step import Json, Step
from tableside.words import Message, chips, listed

ByPot = Annotated[list[Annotated[list[Id], Field(max_length=SEATS)]], Field(max_length=SEATS)]


class Undo(Ruling):
    name = "undo"

    @classmethod
    def terms(cls, game: Format) -> Json | None:
        return {} if _moves_to_undo(game.table) else None

    def make(self, game: Format, step: Step) -> None:
        hand, moves = game.table.hand_in_play(), _moves_to_undo(game.table)
        if not moves:
            raise Illegal(
                "cannot_undo",
                "Nobody who is sitting in has moved since cards were last dealt. "
                "You can cancel the hand instead.",
            )
        kind, seat, _ = moves[0]
        for _ in moves:
            undo(hand)
        game.turn += 1
        game.table.show_live_cards()
        _announce_undo(step.name(game.table.dealt[seat]), kind, step)


class CancelHand(Ruling):
    name = "cancel_hand"

    @classmethod
    def terms(cls, game: Format) -> Json | None:
        return {} if game.table.hand else None

    def make(self, game: Format, step: Step) -> None:
        game.table.hand_in_play()
        number = game.table.hand_number
        step.announce("The host cancelled hand {hand}, and it was dealt again.", hand=number)
        dealer.deal_again(game, step)


class Award(Ruling):
    """Name the winners of each pot, at a showdown of real cards."""

    name = "award"
    winners: ByPot
    other_winners: list[ByPot] = Field(default=[], max_length=3)
    """For each of `parts` after the first. Without it, `winners` take the whole of each pot."""

    @classmethod
    def terms(cls, game: Format) -> Json | None:
        hand = game.table.hand
        if hand is None or not awaits_winners(hand):
            return None
        pots = pots_view(hand, game.table.dealt)
        all_in = [game.table.in_seat(seat) for seat in hand.live if not hand.stacks[seat]]
        return {
            "winners": [pot["eligible"][:1] for pot in pots],
            "pots": pots,
            "parts": [{"board": board + 1, "half": half} for board, half in pot_parts(hand)],
            "at_risk": [occupant.player for occupant in all_in if not occupant.incoming],
        }

    def make(self, game: Format, step: Step) -> None:
        hand, dealt = game.table.hand_in_play(), game.table.dealt
        named = [self.winners, *self.other_winners]
        if any(player not in dealt for part in named for pot in part for player in pot):
            raise Illegal("not_in_pot", "Only a player who is in a pot can win it.")
        winners = [[[dealt.index(player) for player in pot] for pot in part] for part in named]
        check_winners(hand, *winners)
        game.before_award()
        name_winners(hand, *winners)
        shares = [
            [
                # Translators: one share in "The host awarded hand 3: …".
                Message("{chips} to {name}", chips=chips(share), name=step.name(dealt[seat]))
                for seat, share in zip(pot.winners, pot.shares, strict=True)
            ]
            for pot in hand.awards
        ]
        step.announce(
            "The host awarded hand {hand}: {pots}.",
            hand=game.table.hand_number,
            pots=listed([listed(pot, "and") for pot in shares], "semicolons"),
        )
        dealer.next_turn(game, hand, step)


class SitOutPlayer(Ruling):
    name = "sit_out_player"
    player_id: Id

    @classmethod
    def terms(cls, game: Format) -> Json | None:
        return one_of(sitting(game, out=False)) if game.in_play else None

    def make(self, game: Format, step: Step) -> None:
        check_in_play(game)
        set_sitting_out(game, self.player_id, True)
        step.announce("The host sat {name} out.", name=step.name(self.player_id))


class SitInPlayer(Ruling):
    name = "sit_in_player"
    player_id: Id

    @classmethod
    def terms(cls, game: Format) -> Json | None:
        return one_of(sitting(game, out=True)) if game.in_play else None

    def make(self, game: Format, step: Step) -> None:
        check_in_play(game)
        set_sitting_out(game, self.player_id, False)
        step.announce("The host sat {name} back in.", name=step.name(self.player_id))


class CorrectStack(Ruling):
    name = "correct_stack"
    player_id: Id
    chips: int = Field(ge=-MAX_CHIPS, le=MAX_CHIPS)
    borne_by: Id | None = None

    @classmethod
    def terms(cls, game: Format) -> Json | None:
        rules = game.correction_rules()
        is_open = rules.allows_after_the_end() if game.finished else game.started
        has_room = len(game.table.corrections) < corrections.MAX_WAITING
        terms = one_of(rules.correctable()) if is_open and has_room else None
        return terms and {
            **terms,
            "chips": 0,
            "borne_by": terms["player_id"] if rules.needs_bearer() else None,
            "bearers": rules.bearers(),
            "bearer_required": rules.needs_bearer(),
        }

    def make(self, game: Format, step: Step) -> None:
        rules = game.correction_rules()
        if not (game.finished and rules.allows_after_the_end()):
            check_in_play(game)
        corrections.correct(rules, Correction(self.player_id, self.chips, self.borne_by), step)


class WithdrawCorrection(Ruling):
    """Takes back a correction that is waiting for the hand to end."""

    name = "withdraw_correction"
    player_id: Id
    chips: int
    borne_by: Id | None = None

    @classmethod
    def terms(cls, game: Format) -> Json | None:
        waiting = corrections_view(game.table)
        return dict(waiting[-1]) if waiting else None

    def make(self, game: Format, step: Step) -> None:
        corrections.withdraw(
            game.table, Correction(self.player_id, self.chips, self.borne_by), step
        )


RULINGS = (Undo, CancelHand, Award, SitOutPlayer, SitInPlayer, WithdrawCorrection)


def _moves_to_undo(table: Table) -> list[Event]:
    """An undo goes back past the checks and folds of the absent, who would only repeat them."""
    moves = (
        [event for event in undoable_events(table.hand) if event[0] in MOVES] if table.hand else []
    )
    for at, (kind, seat, _) in reversed(list(enumerate(moves))):
        if kind in ("call", "raise") or not table.in_seat(seat).absent:
            return moves[at:]
    return []


def _announce_undo(name: str, move: str, step: Step) -> None:
    match move:
        case "fold":
            step.announce("The host took back {name}'s fold.", name=name)
        case "check":
            step.announce("The host took back {name}'s check.", name=name)
        case "call":
            step.announce("The host took back {name}'s call.", name=name)
        case "bring_in":
            step.announce("The host took back {name}'s bring-in.", name=name)
        case "raise":
            step.announce("The host took back {name}'s raise.", name=name)
        case "discard":
            step.announce("The host took back {name}'s discard.", name=name)
        case "run_once":
            step.announce("The host took back {name}'s choice to run it once.", name=name)
        case "run_twice":
            step.announce("The host took back {name}'s choice to run it twice.", name=name)
