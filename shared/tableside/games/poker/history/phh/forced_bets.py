"""A hand's antes, blinds, bring-in and sizes of bet, as the engine's `Stakes`."""

from typing import NamedTuple

from tableside.errors import Invalid
from tableside.games.poker.hand import Stakes
from tableside.games.poker.history.phh.amounts import Amount, to_chips
from tableside.games.poker.history.phh.fields import bet_size, forced_bets
from tableside.games.poker.history.phh.files import Fields
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import PokerGame

_EXTENSIONS = ("_matched_ante", "_dead_blinds", "_seven_deuce_bounty")


class WrittenStakes(NamedTuple):
    antes: list[Amount]
    blinds: list[Amount]
    trimmed: bool
    sizes: dict[str, Amount]
    """Each field that is a single amount, by its name."""

    @property
    def amounts(self) -> list[Amount]:
        return [*self.antes, *self.blinds, *self.sizes.values()]

    def in_chips(self, scale: int) -> Stakes:
        sizes = dict(zip(self.sizes, to_chips(self.sizes.values(), scale), strict=True))
        min_bet = sizes.get("min_bet") or sizes["small_bet"]
        stakes = _with_blinds(min_bet, to_chips(self.blinds, scale))
        if any(self.antes) or "_matched_ante" in sizes:
            antes = to_chips(self.antes, scale)
            _add_antes(stakes, antes, self.trimmed, sizes.get("_matched_ante", 0))
        stakes.bring_in = sizes.get("bring_in", 0)
        stakes.big_bet = sizes.get("big_bet")
        stakes.seven_deuce = sizes.get("_seven_deuce_bounty", 0)
        if "_dead_blinds" in sizes:
            stakes.unposted = sizes["_dead_blinds"] - stakes.dead_blinds
        return stakes


def read_stakes(fields: Fields, game: PokerGame, players: int) -> WrittenStakes:
    antes = forced_bets(fields, "antes", players)
    if min(antes) < 0:
        raise Invalid("bad_field", "antes cannot be negative.")
    names = ["small_bet", "big_bet"] if game.limit == "fixed_limit" else ["min_bet"]
    blinds: list[Amount] = [0] * players
    if VARIANTS[game.variant].family == "stud":
        names.append("bring_in")
    else:
        blinds = forced_bets(fields, "blinds_or_straddles", players)
    names += [name for name in _EXTENSIONS if fields.get(name, 0) != 0]
    sizes = {name: bet_size(fields, name) for name in names}
    trimmed = fields.get("ante_trimming_status", False)
    if type(trimmed) is not bool:
        raise Invalid("bad_field", "ante_trimming_status must be true or false, without quotes.")
    return WrittenStakes(antes, blinds, trimmed, sizes)


def _with_blinds(min_bet: int, blinds: list[int]) -> Stakes:
    """Play opens after the last of the largest blinds. A negative one is a post, with no say."""
    players = len(blinds)
    seats = [1, 0] if players == 2 else list(range(players))
    posted = [(chips, at) for at, chips in enumerate(blinds) if chips > 0]
    big_blinds = [seats[at] for chips, at in posted if chips <= min_bet]
    return Stakes(
        min_bet=min_bet,
        antes=[0] * players,
        live=[abs(blinds[at]) for at in seats],
        dead=[0] * players,
        opener=(seats[max(posted)[1]] + 1) % players if posted else 0,
        big_blind_seat=big_blinds[-1] if big_blinds else None,
    )


def _add_antes(stakes: Stakes, antes: list[int], trimmed: bool, matched_ante: int) -> None:
    if len(antes) == 2:
        antes.reverse()
    payers = [seat for seat, ante in enumerate(antes) if ante]
    if matched_ante:
        stakes.antes = [matched_ante] * len(antes)
        stakes.dead = [max(0, ante - matched_ante) for ante in antes]
    elif trimmed:
        # Like any bet, the part of an ante that nobody matches is not at stake.
        matched = sorted(antes)[-2]
        stakes.antes = [min(ante, matched) for ante in antes]
    elif payers == [stakes.big_blind_seat]:
        stakes.dead = antes
    else:
        stakes.antes = antes
        stakes.antes_matched = False
