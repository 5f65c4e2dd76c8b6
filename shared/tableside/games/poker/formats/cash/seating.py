"""Coming and going in a cash game: buying in, topping up and cashing out."""

from tableside import leaving
from tableside.actions import Action
from tableside.errors import Illegal
from tableside.games.poker.formats.buying import Rebuy, check_range
from tableside.games.poker.formats.cash.bank import stack_values
from tableside.games.poker.formats.cash.state import CashState, Departure, ForcedBets
from tableside.games.poker.menu import no_seat_left
from tableside.games.poker.settings import Chips
from tableside.games.poker.table import chairs
from tableside.games.poker.table.state import Occupant
from tableside.step import Json, PlayerId, Step
from tableside.validation import Model, parse
from tableside.words import chip_count

RETURN_WINDOW_MS = 60 * 60_000


class JoinOptions(Model, extra="ignore"):
    chips: Chips | None = None
    post: bool = False


class TopUp(Rebuy):
    """Buy more chips or, having left, sit down again."""

    @classmethod
    def terms(cls, game: CashState, player: PlayerId) -> Json | None:
        if _why_no_top_up(game, player):
            return None
        least, usual, most = _top_up_range(game, player)
        price = game.price_shown(game.settings.price(usual))
        return {"chips": usual, "min": least, "max": most, "price": price}

    def quote(self, game: CashState, player: PlayerId) -> tuple[int, int]:
        chips = self.chips or _top_up_range(game, player)[1]
        return chips, game.price_shown(game.settings.price(chips))

    def make(self, game: CashState, player: PlayerId, step: Step) -> None:
        if refusal := _why_no_top_up(game, player):
            raise refusal
        least, usual, most = _top_up_range(game, player)
        chips, departure = self.chips or usual, game.departures.get(player)
        if departure and _is_past(departure, step):
            least = game.settings.buy_in_range[0]
        elif departure and game.settings.return_with_stack and chips < min(least, departure.chips):
            raise Illegal(
                "outside_buy_in_range",
                "Within an hour of leaving, you come back with at least the {stack} you left with.",
                stack=chip_count(least),
            )
        check_range(chips, least, most)
        if game.table.find(player):
            game.sell(player, "top_up", chips, game.settings.price(chips))
        else:
            buy_in(game, player, chips, step)


class ChangeBuyIn(Action):
    """In the lobby, buy another amount instead."""

    name = "change_buy_in"
    chips: Chips

    @classmethod
    def is_aside(cls, game: CashState, actor: PlayerId) -> bool:
        return True

    @classmethod
    def offer(cls, game: CashState, actor: PlayerId) -> Json | None:
        if game.started or game.finished:
            return None
        chips, (least, most) = game.table.occupant(actor).stack, game.settings.buy_in_range
        price = game.price_shown(game.settings.price(chips))
        return {"chips": chips, "min": least, "max": most, "price": price}

    def apply(self, game: CashState, actor: PlayerId, step: Step) -> None:
        if game.started or game.finished:
            raise Illegal("already_started", "The game has begun. Top up instead.")
        check_range(self.chips, *game.settings.buy_in_range)
        change_buy_in(game, actor, self.chips)


class Leave(leaving.Leave):
    @classmethod
    def is_aside(cls, game: CashState, actor: PlayerId) -> bool:
        return not game.started

    @classmethod
    def offer(cls, game: CashState, actor: PlayerId) -> Json | None:
        return {} if not game.finished and is_staying(game, actor) else None

    def apply(self, game: CashState, actor: PlayerId, step: Step) -> None:
        if game.in_play:
            leave(game, game.table.occupant(actor), step)
            game.keep_playing(step)
        else:
            super().apply(game, actor, step)


def staying(game: CashState) -> list[PlayerId]:
    seated = [occupant.player for occupant in game.table.occupants if not occupant.leaving]
    return [player for player in seated if player not in game.left_at_the_end]


def is_staying(game: CashState, player: PlayerId) -> bool:
    occupant = game.table.find(player)
    return occupant is not None and not occupant.leaving


def read_join_options(game: CashState, options: Json) -> tuple[int, bool]:
    """The chips to buy, and whether to post a blind and be dealt in at once."""
    chosen = parse(JoinOptions, options, "join")
    chips = chosen.chips or game.settings.starting_stack
    check_range(chips, *game.settings.buy_in_range)
    return chips, chosen.post


def buy_in(
    game: CashState, player: PlayerId, chips: int, step: Step, *, post: bool = False
) -> None:
    """Once play has begun, whoever sits down owes the big blind."""
    chairs.sit(game.table, player, step.rng, bot=player in game.bot_players)
    game.forced_bets[player] = ForcedBets(
        owes_big_blind=game.started, posting=post and game.started
    )
    game.departures.pop(player, None)
    game.sell(player, "buy_in", chips, game.settings.price(chips))


def change_buy_in(game: CashState, player: PlayerId, chips: int) -> None:
    occupant = game.table.occupant(player)
    game.table.take_chips(occupant, occupant.stack)
    game.purchases.forget(player)
    game.accounts[player].paid_in = 0
    game.sell(player, "buy_in", chips, game.settings.price(chips))


def leave(game: CashState, occupant: Occupant, step: Step) -> None:
    if occupant.seat is None:
        cash_out(game, occupant, step)
    else:
        occupant.leaving = True


def cash_out(game: CashState, occupant: Occupant, step: Step) -> None:
    player = occupant.player
    game.accounts[player].cashed_out += stack_values(game)[player]
    game.departures[player] = Departure(occupant.chips, step.wall_ms)
    chairs.stand(game.table, occupant)
    del game.forced_bets[player]


def forget_old_departures(game: CashState, step: Step) -> None:
    recent = game.departures.items()
    game.departures = {player: left for player, left in recent if not _is_past(left, step)}


def _is_past(departure: Departure, step: Step) -> bool:
    return step.wall_ms - departure.wall_ms >= RETURN_WINDOW_MS


def _why_no_top_up(game: CashState, player: PlayerId) -> Illegal | None:
    occupant, ceiling = game.table.find(player), game.settings.buy_in_range[1]
    if occupant is None:
        is_full = len(game.table.occupants) >= game.seat_limit()
        return no_seat_left(game.settings) if is_full else None
    if occupant.leaving:
        return Illegal("leaving", "You are leaving. You can sit down again after this hand.")
    if occupant.chips >= ceiling:
        return Illegal(
            "outside_buy_in_range", "You can top up only to {most}.", most=chip_count(ceiling)
        )
    return None


def _top_up_range(game: CashState, player: PlayerId) -> tuple[int, int, int]:
    """The least, the usual and the most chips that a player can buy now."""
    occupant, departure = game.table.find(player), game.departures.get(player)
    held = occupant.chips if occupant else 0
    floor, ceiling = game.settings.buy_in_range
    if departure and game.settings.return_with_stack:
        left_with = min(departure.chips, game.settings.largest_purchase)
        floor, ceiling = max(floor, left_with), max(ceiling, left_with)
    most = ceiling - held
    least = min(game.next_blinds().big_blind, most) if held else floor
    usual = game.settings.starting_stack - held
    return least, max(least, usual) if usual > 0 else most, most
