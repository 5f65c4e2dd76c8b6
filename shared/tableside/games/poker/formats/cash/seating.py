"""Coming and going in a cash game: buying in, topping up and cashing out."""

from tableside.errors import Illegal
from tableside.game import table_full
from tableside.games.poker.actions import Choice
from tableside.games.poker.formats.buying import Rebuy, check_range
from tableside.games.poker.formats.cash.bank import stack_values
from tableside.games.poker.formats.cash.state import CashState, ForcedBets
from tableside.games.poker.settings import SEATS, Chips
from tableside.games.poker.table import chairs
from tableside.games.poker.table.state import Occupant
from tableside.step import Json, PlayerId, Step
from tableside.validation import Model, parse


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

    def make(self, game: CashState, player: PlayerId, step: Step) -> None:
        if refusal := _why_no_top_up(game, player):
            raise refusal
        least, usual, most = _top_up_range(game, player)
        chips = self.chips or usual
        check_range(chips, least, most)
        if game.table.find(player):
            game.sell(player, chips, game.settings.price(chips))
        else:
            buy_in(game, player, chips, step)


class Leave(Choice):
    name = "leave"

    @classmethod
    def terms(cls, game: CashState, player: PlayerId) -> Json | None:
        return {} if is_staying(game, player) else None

    def make(self, game: CashState, player: PlayerId, step: Step) -> None:
        leave(game, player)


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
    game.sell(player, chips, game.settings.price(chips))


def leave(game: CashState, player: PlayerId) -> None:
    occupant = game.table.occupant(player)
    if occupant.seat is None:
        cash_out(game, occupant)
    else:
        occupant.leaving = True


def cash_out(game: CashState, occupant: Occupant) -> None:
    game.accounts[occupant.player].cashed_out += stack_values(game)[occupant.player]
    chairs.stand(game.table, occupant)
    del game.forced_bets[occupant.player]


def _why_no_top_up(game: CashState, player: PlayerId) -> Illegal | None:
    occupant, ceiling = game.table.find(player), game.settings.buy_in_range[1]
    if occupant is None:
        return table_full(SEATS) if chairs.is_full(game.table) else None
    if occupant.leaving:
        return Illegal("leaving", "You are leaving. You can sit down again after this hand.")
    if occupant.chips >= ceiling:
        return Illegal("outside_buy_in_range", "You can top up only to {most} chips.", most=ceiling)
    return None


def _top_up_range(game: CashState, player: PlayerId) -> tuple[int, int, int]:
    """The least, the usual and the most chips that a player can buy now."""
    occupant = game.table.find(player)
    held = occupant.chips if occupant else 0
    floor, ceiling = game.settings.buy_in_range
    most = ceiling - held
    least = min(game.next_blinds().big_blind, most) if held else floor
    usual = game.settings.starting_stack - held
    return least, max(least, usual) if usual > 0 else most, most
