"""A finished hand as the players see it: who showed what, and who won each pot with what."""

from collections import Counter
from collections.abc import Sequence

from tableside.cards import CARD_NAMES, card_names
from tableside.games.poker.hand import Part, Pot, Seat, last_pot_winners
from tableside.games.poker.result_shapes import (
    Bounty,
    HandResult,
    HeldCards,
    NamedHand,
    Outcome,
    OutcomeType,
    PaidPart,
    PaidPot,
    RunOutStreet,
    Share,
    TieBreak,
)
from tableside.games.poker.table.game_view import named_game
from tableside.games.poker.table.holdings import Made, held_parts, made
from tableside.games.poker.table.state import PlayedHand
from tableside.games.poker.variants.hand_names import name_tie_break
from tableside.games.poker.variants.variant import Half
from tableside.step import PlayerId
from tableside_evaluator import rank

_UNNAMED: NamedHand = {"hand_name": None, "hand_message": None, "short_hand_message": None}


def result_view(played: PlayedHand, viewer: PlayerId | None) -> HandResult:
    players, variant = played.players, played.variant
    own = players.index(viewer) if viewer in players else None
    pots = [_paid_pot(played, pot) for pot in played.pots]
    won: Counter[Seat] = Counter()
    for pot in played.pots:
        won.update(dict(zip(pot.winners, pot.shares, strict=True)))
    return {
        "hand_number": played.number,
        "game": named_game(played.game),
        "board": card_names(played.board),
        "second_board": None if played.second_board is None else card_names(played.second_board),
        "up_cards": {
            players[seat]: card_names(variant.up_cards(played.cards[seat]))
            for seat in (played.live if variant.up_positions else ())
        },
        "rabbit": [card_names(cards) for cards in played.rabbit],
        "seven_deuce": _bounty(played) if played.bounty else None,
        "showdown": len(played.live) > 1,
        "shown": [{"player_id": players[seat], **_held(played, seat)} for seat in played.shown],
        "mucked": [players[seat] for seat in played.mucked if seat not in played.shown],
        "yours": _held(played, own) if own is not None and played.cards[own] else None,
        "your_outcome": None if own is None else _outcome(played, own, won[own]),
        "winning_cards": pots[0]["winning_cards"] if pots else [],
        "winnings": [
            {"player_id": players[seat], "amount": chips, **_won_with(played, seat, played.pots)}
            for seat, chips in sorted(won.items())
            if chips
        ],
        "pots": pots,
        "returned": played.uncalled
        and {"player_id": players[played.uncalled[0]], "amount": played.uncalled[1]},
        "net": {
            player: after - before
            for player, before, after in zip(
                players, played.starting_stacks, played.stacks, strict=True
            )
        },
        "knockouts": [
            {
                "player_id": players[seat],
                "by": [players[each] for each in last_pot_winners(played.pots, seat)],
            }
            for seat, stack in enumerate(played.stacks)
            if not stack
        ],
        "run_out": _run_out_view(played, won),
    }


def _paid_pot(played: PlayedHand, pot: Pot) -> PaidPot:
    parts = [_paid_part(played, part) for part in pot.parts]
    if parts:
        cards = list(dict.fromkeys(card for part in parts for card in part["winning_cards"]))
    else:
        cards = _winning_cards(played, pot.winners)
    first_winner = (pot.parts[0] if parts else pot).winners[0]
    return {
        "amount": pot.amount,
        "eligible": [played.players[seat] for seat in pot.seats],
        "winners": _shares(played, pot),
        "winning_cards": cards,
        "tie_break": _tie_break(played, pot, played.shown) if cards else None,
        "parts": parts,
        **_won_with(played, first_winner, [pot]),
    }


def _paid_part(played: PlayedHand, part: Part) -> PaidPart:
    seat, where = part.winners[0], (part.board, part.half)
    return {
        "board": part.board + 1,
        "half": part.half,
        "amount": sum(part.shares),
        "winners": _shares(played, part),
        "winning_cards": _winning_cards(played, part.winners, *where),
        **(_made_by(played, seat, *where).named if _is_tabled(played, seat) else _UNNAMED),
    }


def _shares(played: PlayedHand, paid: Pot | Part) -> list[Share]:
    return [
        {"player_id": played.players[seat], "amount": chips}
        for seat, chips in zip(paid.winners, paid.shares, strict=True)
    ]


def _bounty(played: PlayedHand) -> Bounty:
    players = played.players
    return {
        "player_id": players[played.pots[0].winners[0]],
        "amount": sum(chips for _, chips in played.bounty),
        "paid_by": [{"player_id": players[seat], "amount": chips} for seat, chips in played.bounty],
    }


def _is_tabled(played: PlayedHand, seat: Seat) -> bool:
    """At a showdown. With real cards no hand is."""
    return len(played.live) > 1 and seat in played.shown


def _made_by(played: PlayedHand, seat: Seat, board: int = 0, half: Half = "high") -> Made:
    return made(played.variant, played.cards[seat], played.boards[board], half)


def _won_with(played: PlayedHand, seat: Seat, pots: Sequence[Pot]) -> NamedHand:
    """The hand that took the seat's first share of these pots."""
    if not _is_tabled(played, seat):
        return _UNNAMED
    taken = [(part.board, part.half) for pot in pots for part in pot.parts if seat in part.winners]
    return (_made_by(played, seat, *taken[0]) if taken else _made_by(played, seat)).named


def _held(played: PlayedHand, seat: Seat) -> HeldCards:
    variant, cards, first = played.variant, played.cards[seat], _made_by(played, seat)
    is_named = bool(played.board) or variant.family != "board"
    return {
        "cards": card_names(cards),
        "best_five": first.best_five,
        "parts": held_parts(variant, cards, played.boards) if is_named else [],
        **(first.named if is_named else _UNNAMED),
    }


def _outcome(played: PlayedHand, seat: Seat, won: int) -> Outcome:
    pots = played.pots
    contested = [index for index, pot in enumerate(pots) if seat in pot.seats]
    lost_main_pot = bool(contested) and seat not in pots[0].winners
    tie_break = _tie_break(played, pots[0], [seat]) if lost_main_pot else None
    kind: OutcomeType
    if played.live == [seat]:
        kind = "uncontested"
    elif not contested:
        kind = "folded"
    elif lost_main_pot:
        kind = "won_side_pot" if won else "lost_on_kicker" if tie_break else "lost"
    elif len(pots[0].winners) > 1:
        kind = "split"
    else:
        kind = "won" if all(seat in pot.winners for pot in pots) else "won_without_side_pot"
    lost_pot = 0 if lost_main_pot else None
    return {"type": kind, "lost_pot": lost_pot, "won": won, "tie_break": tie_break}


def _winning_cards(
    played: PlayedHand, winners: Sequence[Seat], board: int = 0, half: Half = "high"
) -> list[str]:
    tabled = [seat for seat in winners if _is_tabled(played, seat)]
    fives = [_made_by(played, seat, board, half).playing or () for seat in tabled]
    return card_names(dict.fromkeys(card for five in fives for card in five))


def _tie_break(played: PlayedHand, pot: Pot, known: Sequence[Seat]) -> TieBreak | None:
    """Against the closest loser with a hand of the same name. Only `known` cards are compared.

    A low needs none, since its name gives all its cards.
    """
    if pot.parts or played.variant.rankings[0].is_low or pot.winners[0] not in played.shown:
        return None
    if not (winner := _made_by(played, pot.winners[0])).playing:
        return None
    losers = [_made_by(played, s) for s in known if s in pot.seats and s not in pot.winners]
    fives = [loser.playing for loser in losers if loser.playing and loser.english == winner.english]
    for winning, losing in zip(winner.playing, max(fives, key=rank, default=()), strict=False):
        if winning // 4 != losing // 4:
            return {
                "message": name_tie_break(winner.playing, winning, losing).as_json(),
                "winning_card": CARD_NAMES[winning],
                "losing_card": CARD_NAMES[losing],
            }
    return None


def _run_out_view(played: PlayedHand, won: Counter[Seat]) -> list[RunOutStreet] | None:
    if not played.chances:
        return None
    variant, tabled = played.variant, [played.players[seat] for seat in played.live]
    unpaid = [stack - won[seat] for seat, stack in enumerate(played.stacks)]
    for seat, chips in played.bounty:
        unpaid[seat] += chips
        unpaid[played.pots[0].winners[0]] -= chips
    first_street = variant.last_street - len(played.chances)
    return [
        {
            "board_size": variant.board_sizes[street],
            "hand_size": min(variant.hand_sizes[street:]),
            "chances": {player: each / 1000 for player, each in zip(tabled, chances, strict=True)},
            "stacks": {played.players[seat]: unpaid[seat] for seat in played.live},
        }
        for street, chances in enumerate(played.chances, first_street)
    ]
