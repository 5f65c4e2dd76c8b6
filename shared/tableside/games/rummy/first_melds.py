"""Finding melds that are worth a minimum, which can take more than three cards."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from tableside.cards import RANKS, SUITS, Card
from tableside.games.rummy.cards import ACE, JOKER, WILD, rank, suit
from tableside.games.rummy.melds import MAX_MELD, MIN_MELD, Pieces, values
from tableside.games.rummy.options import HIGH_VALUE, Options
from tableside.games.rummy.plays import Play, Pool

_ACE_FIRST = (ACE, *range(ACE))


def first_melds(pool: Pool, options: Options, holding: Card | None = None) -> Iterator[Play]:
    """The sets that reach the minimum, and from each card up, the shortest run that does."""
    ranks, suits = list(range(len(RANKS))), list(range(len(SUITS)))
    if holding is not None and holding != JOKER:
        ranks, suits = [rank(holding)], [suit(holding)]
    for each in ranks:
        of_rank = [each * len(SUITS) + suit for suit in range(len(SUITS))]
        for faces in (*combinations(of_rank, MIN_MELD), of_rank):
            if meld := _worth_enough(faces, pool, options, holding):
                yield Play(meld)
    for each in suits:
        ladder = [step * len(SUITS) + each for step in _ACE_FIRST]
        ladder += ladder if options.round_the_corner else ladder[:1]
        for low in range(len(RANKS)):
            if meld := _shortest_run(ladder[low : low + MAX_MELD], pool, options, holding):
                yield Play(meld)


def _shortest_run(
    ladder: list[Card], pool: Pool, options: Options, holding: Card | None
) -> Pieces | None:
    gaps = 0
    for length, card in enumerate(ladder, start=1):
        gaps += card not in pool.cards
        if gaps > pool.jokers:
            break
        if length >= MIN_MELD and (meld := _worth_enough(ladder[:length], pool, options, holding)):
            return meld
    return None


def _worth_enough(
    faces: Sequence[Card], pool: Pool, options: Options, holding: Card | None
) -> Pieces | None:
    """These cards as a meld. A joker fills each gap, and replaces a cheap card if that helps."""
    gaps = sum(card not in pool.cards for card in faces)
    if gaps > pool.jokers or holding not in (None, JOKER, *faces):
        return None
    meld = tuple(card if card in pool.cards else WILD + card for card in faces)
    worths = values(meld, options)
    total, lacks_joker = sum(worths), holding == JOKER and not gaps
    cheapest = sorted(
        (worth, piece)
        for worth, piece in zip(worths, meld, strict=True)
        if piece < WILD and piece != holding
    )
    for worth, card in cheapest[: pool.jokers - gaps]:
        if total >= options.min_first_meld and not lacks_joker:
            break
        meld = tuple(WILD + piece if piece == card else piece for piece in meld)
        total, lacks_joker = total + HIGH_VALUE - worth, False
    return meld if total >= options.min_first_meld else None
