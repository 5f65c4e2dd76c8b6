"""Which games a table's settings allow, and how many people they seat."""

from tableside.errors import Illegal, Invalid
from tableside.game import table_full
from tableside.games.poker.settings import SEATS, HoldemSettings
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import PokerGame
from tableside.games.poker.variants.variant import Variant
from tableside.words import Message


def games_played(settings: HoldemSettings) -> list[PokerGame]:
    """In the order of play, or to choose from."""
    if settings.rotation:
        return [PokerGame.of(entry.variant, entry.limit) for entry in settings.rotation]
    if not settings.dealers_choice:
        return [PokerGame.of(settings.variant, settings.limit)]
    return [
        PokerGame.of(name, settings.limit)
        for name, variant in VARIANTS.items()
        if variant.suits_real_cards or not settings.real_cards
    ]


def seats_for(settings: HoldemSettings, game: PokerGame) -> int:
    variant = VARIANTS[game.variant]
    if settings.bomb_pot_every and settings.bomb_pot_boards == 2 and variant.family == "board":
        return variant.two_board_seats
    return variant.seats


def seat_limit(settings: HoldemSettings) -> int:
    return seats_for(settings, _limiting_game(settings))


def why_seats_are_limited(settings: HoldemSettings) -> Message:
    game = _limiting_game(settings)
    variant = VARIANTS[game.variant]
    if seats_for(settings, game) < variant.seats:
        return two_board_limit(variant)
    return Message("{game} seats at most {seats} players.", game=variant.title, seats=variant.seats)


def two_board_limit(variant: Variant) -> Message:
    return Message(
        "With two boards, the pack serves at most {seats} players of {game}.",
        seats=variant.two_board_seats,
        game=variant.title,
    )


def no_seat_left(settings: HoldemSettings) -> Illegal:
    if seat_limit(settings) == SEATS:
        return table_full(SEATS)
    return Illegal.of("table_full", why_seats_are_limited(settings))


def check_games(settings: HoldemSettings) -> None:
    """Refuse games and house rules that do not go with the other settings."""
    if fault := _why_not_with_real_cards(settings) or _why_not_in_a_tournament(settings):
        raise Invalid.of("invalid_settings", fault)
    if (settings.table_size or 0) > seat_limit(settings):
        raise Invalid.of("invalid_settings", why_seats_are_limited(settings))


def _limiting_game(settings: HoldemSettings) -> PokerGame:
    """A rotation must seat everyone at every game. A dealer need only have one to choose."""
    games = games_played(settings)
    if len(games) == 1:
        return games[0]
    pick = max if settings.dealers_choice else min
    return pick(games, key=lambda game: seats_for(settings, game))


def _why_not_with_real_cards(settings: HoldemSettings) -> Message | None:
    if not settings.real_cards:
        return None
    for game in games_played(settings):
        if not (variant := VARIANTS[game.variant]).suits_real_cards:
            return Message(
                "{game} cannot be played with real cards: the up cards decide who acts,"
                " and the dealer cannot see them.",
                game=variant.title,
            )
    if settings.rabbit_hunt or settings.seven_deuce_bounty:
        return Message("The dealer cannot see real cards, so it has no rabbit hunt or 7-2 bounty.")
    return None


def _why_not_in_a_tournament(settings: HoldemSettings) -> Message | None:
    has_extras = settings.run_it_twice or settings.bomb_pot_every or settings.seven_deuce_bounty
    if has_extras and settings.format == "tournament":
        return Message("Running it twice, bomb pots and the 7-2 bounty are for cash games only.")
    return None
