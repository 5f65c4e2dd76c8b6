"""No-limit Hold'em, as a tournament or a cash game: each request, handed to its rule."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from tableside.clock import Clock
from tableside.errors import Illegal, Invalid
from tableside.game import Action, Bot, Json, PlayerId, Step
from tableside.games.poker import actions
from tableside.games.poker.formats.cash import game as cash
from tableside.games.poker.formats.tournament import chops as deals
from tableside.games.poker.formats.tournament import entries as tournament
from tableside.games.poker.history.phh.export import export_hand
from tableside.games.poker.settings import SEATS, HoldemSettings
from tableside.games.poker.table import corrections, dealer, seating
from tableside.games.poker.table.legal import host_legal, player_legal
from tableside.games.poker.table.records import HANDS
from tableside.games.poker.table.result import show_cards
from tableside.games.poker.table.state import Correction, Table
from tableside.games.poker.table.views import table_view
from tableside.money import ledger
from tableside.validation import parse

BATTLE_BIG_BLINDS = 100


@dataclass(slots=True, kw_only=True)
class Holdem(Table):
    kind = "holdem"
    settings_model = HoldemSettings
    actions = actions.ACTIONS
    max_players = SEATS
    duplicate = True
    score_unit = "big blinds per 100 hands"

    @classmethod
    def bots(cls) -> Mapping[str, Bot]:
        from tableside.games.poker.bots import BOTS

        return BOTS

    def check_join(self) -> None:
        if refusal := seating.why_closed(self):
            raise Illegal(*refusal)

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        seating.join(self, player, step, bot=bot, options=options)
        dealer.carry_on(self, step)

    def takes_bots(self) -> bool:
        return not seating.why_no_bots(self)

    def departed(self) -> list[PlayerId]:
        return seating.departed(self)

    def removable(self) -> list[PlayerId]:
        if self.in_play and self.settings.is_cash:
            return [seat.player for seat in self.seats if not seat.leaving]
        return [] if self.started or self.finished else list(self.players)

    def remove(self, player: PlayerId, step: Step) -> None:
        if self.started:
            cash.leave(self, player)
            dealer.carry_on(self, step)
        else:
            seating.forget(self, player)

    def start(self, step: Step) -> None:
        seating.draw_seats(self, step)
        self.blind_clock.start_level(self.settings.structure, 0, step.now_ms)
        dealer.deal(self, step)

    def to_act(self) -> PlayerId | None:
        hand = self.hand
        return self.dealt[hand.queue[0]] if hand and hand.queue else None

    def legal(self, player: PlayerId) -> list[Json]:
        return player_legal(self, player)

    def host_legal(self) -> list[Json]:
        return host_legal(self)

    def view(self, viewer: PlayerId | None, clock: Clock) -> Json:
        return table_view(self, viewer, clock)

    def apply(self, player: PlayerId, action: Action, step: Step) -> None:
        if isinstance(action, actions.BettingMove):
            dealer.move(self, player, action.kind, action.total(), step)
        elif isinstance(action, actions.Show):
            show_cards(self, player)
        else:
            self.check_in_play()
            self._apply_choice(player, action, step)
            dealer.carry_on(self, step)

    def _apply_choice(self, player: PlayerId, action: Action, step: Step) -> None:
        match action:
            case actions.SitOut() | actions.SitIn():
                seating.set_sitting_out(self, player, isinstance(action, actions.SitOut))
            case actions.Rebuy() if self.settings.is_cash:
                cash.top_up(self, player, action.chips, step)
            case actions.Rebuy():
                tournament.rebuy(self, player, action.chips)
            case actions.Leave() if self.settings.is_cash:
                cash.leave(self, player)
            case actions.Leave():
                tournament.decline_rebuy(self, player)
            case actions.AddOn():
                tournament.add_on(self, player)
            case actions.PostBlind():
                cash.post_blind(self, player)
            case actions.Straddle():
                cash.choose_straddle(self, player, action.on)
            case actions.DeclineDeal():
                deals.decline(self, player, step)
            case actions.AcceptDeal():
                if deals.accept(self, player, step):
                    dealer.stop(self, step)

    def apply_host(self, action: Action, step: Step) -> None:
        match action:
            case actions.Undo():
                dealer.undo_move(self, step)
            case actions.CancelHand():
                dealer.cancel_hand(self, step)
            case actions.Award():
                dealer.award(self, action.winners, step)
            case actions.SitOutPlayer():
                seating.set_sitting_out(self, action.player_id, True)
                step.announce("The host sat {name} out.", name=step.name(action.player_id))
            case actions.SitInPlayer():
                seating.set_sitting_out(self, action.player_id, False)
                step.announce("The host sat {name} back in.", name=step.name(action.player_id))
            case actions.CorrectStack():
                correction = Correction(action.player_id, action.chips, action.borne_by)
                corrections.correct(self, correction, step)
            case actions.AddTime():
                tournament.add_time(self, action.seconds, step)
            case actions.SetLevel():
                tournament.set_level(self, action.level, step)
            case actions.OfferDeal():
                deals.offer(self, action.method, step)
            case actions.WithdrawDeal():
                deals.withdraw(self, step)
            case actions.Settle():
                deals.settle(self, action.method, step)
            case actions.VoidBuyIn():
                ledger.void(self, action.player_id, action.amount, step)
            case actions.MarkPaid():
                ledger.mark_paid(self, action.player_id, action.amount, step)
        dealer.carry_on(self, step)

    def time_out(self, step: Step) -> None:
        dealer.time_out(self, step)

    def deadlines(self) -> list[int]:
        times = [self.blind_clock.ends_ms, self.next_hand_ms]
        if self.settings.rebuy_levels:
            times += [seat.rebuy_by_ms for seat in self.seats]
        return [time for time in times if time is not None]

    def on_deadline(self, step: Step) -> None:
        self.blind_clock.catch_up(self.settings.structure, step.now_ms)
        tournament.close_lapsed_rebuys(self, step.now_ms)
        dealer.carry_on(self, step)
        if self.next_hand_ms is not None and self.next_hand_ms <= step.now_ms:
            dealer.deal(self, step)

    def on_break(self) -> bool:
        return self.blind_clock.on_break

    def end(self, step: Step) -> None:
        self.cut_short = self.started
        if not self.started:
            self.settlement = "refund"
        dealer.stop(self, step)

    def places(self) -> Mapping[PlayerId, int]:
        if not self.started:
            return {}
        return cash.places(self) if self.settings.is_cash else tournament.places(self)

    @classmethod
    def create_for_battle(cls, settings: Json) -> "Holdem":
        return cls(settings=_battle_settings(json.dumps(settings)), for_battle=True)

    def forfeit(self, step: Step) -> None:
        """Fold, since a time-out may check, and so go on to win."""
        if player := self.to_act():
            dealer.move(self, player, "fold", 0, step)

    def battle_notation(self, number: int, step: Step, notes: list[str]) -> str:
        record = next(body for stream, body in step.records if stream == HANDS)
        names = [step.name(player) for player in record["players"]]
        text = export_hand(record["hand"], number, None, names)
        # An export hides what its reader did not see, but debugging needs every card.
        for seat, cards in enumerate(record["hand"]["cards"], 1):
            text = text.replace(f'"d dh p{seat} ????"', f'"d dh p{seat} {cards}"')
        return "".join(f"# {note}\n" for note in notes) + text

    def battle_scores(self) -> Mapping[PlayerId, float]:
        big_blind = self.settings.levels[0].big_blind
        return {player: 100 * won / big_blind for player, won in cash.chips_won(self).items()}


@lru_cache(maxsize=8)
def _battle_settings(text: str) -> HoldemSettings:
    """Cached, since a battle asks for the same settings for each of its hands."""
    given = json.loads(text)
    chosen = parse(HoldemSettings, given, "settings")
    if chosen.real_cards:
        raise Invalid("invalid_settings", "A battle cannot be played with real cards.")
    level = chosen.levels[0]
    stack = given.get("starting_stack", BATTLE_BIG_BLINDS * level.big_blind)
    return chosen.model_copy(
        update={"format": "tournament", "levels": [level], "starting_stack": stack, "buy_in": 0}
    )
