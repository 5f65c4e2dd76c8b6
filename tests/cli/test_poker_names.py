import pytest

from tableside.errors import Invalid
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import LIMIT_TITLES, PokerGame
from tableside_cli.poker_names import game_settings, read_game


def test_every_game_is_read_by_its_title_and_by_its_name_in_the_settings():
    for variant in VARIANTS:
        assert read_game(variant) == (variant, None)
        for limit in LIMIT_TITLES:
            title = str(PokerGame(variant, limit).title)
            assert game_settings(title) == {"variant": variant, "limit": limit, "rotation": None}
            assert read_game(f"{limit} {variant}") == (variant, limit)


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("PLO", ("omaha", "pot_limit")),
        ("nlhe", ("holdem", "no_limit")),
        ("limit hold’em", ("holdem", "fixed_limit")),
        ("Omaha Hi/Lo", ("omaha_hi_lo", None)),
        ("7-card stud", ("stud", None)),
        ("5 card draw", ("draw", None)),
        ("triple", ("triple_draw", None)),
        ("crazy", ("crazy_pineapple", None)),
    ],
)
def test_a_game_is_read_as_players_call_it(typed, game):
    assert read_game(typed) == game


@pytest.mark.parametrize("typed", ["", "c", "call", "limit", "2-7", "five card", "canasta"])
def test_what_names_no_game_or_several_is_refused_with_the_list(typed):
    with pytest.raises(Invalid, match="The games: holdem, omaha"):
        read_game(typed)


def test_several_games_are_a_rotation_or_the_list_to_choose_from():
    games = [{"variant": "razz", "limit": None}, {"variant": "omaha", "limit": "no_limit"}]
    assert game_settings("razz, Omaha, no limit,") == {"rotation": games}
    assert game_settings("razz", choice=True) == {"rotation": games[:1], "dealers_choice": True}
    assert game_settings("H.O.R.S.E.") == {"rotation": "horse"}
    assert game_settings(None, "Pot-Limit") == {"limit": "pot_limit"}
    with pytest.raises(Invalid, match="its own limits"):
        game_settings("8-game", "pot")
    with pytest.raises(Invalid, match="--limit must be"):
        game_settings("omaha", "spread")
