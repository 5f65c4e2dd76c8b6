"""Copying a table for a search. The copy shares whatever the rest of one hand cannot change."""

from dataclasses import replace

from tableside.games.poker.hand import Hand
from tableside.games.poker.table.state import Occupant, Table


def copy_table(table: Table) -> Table:
    return replace(
        table,
        occupants=[
            Occupant(each.player, each.stack, each.bot, each.chair, each.seat)
            for each in table.occupants
        ],
        hand=table.hand and _copy_hand(table.hand),
        mix=table.mix and replace(table.mix),
    )


def _copy_hand(hand: Hand) -> Hand:
    """It is unfinished, so nothing has been shown or paid."""
    return Hand(
        rules=hand.rules,
        stakes=hand.stakes,
        starting_stacks=hand.starting_stacks,
        stacks=hand.stacks.copy(),
        bets=hand.bets.copy(),
        paid=hand.paid.copy(),
        dead=hand.dead.copy(),
        cards=[cards.copy() for cards in hand.cards],
        undealt=hand.undealt.copy(),
        live=hand.live.copy(),
        able=hand.able.copy(),
        acted_at=hand.acted_at.copy(),
        high_bet=hand.high_bet,
        raise_size=hand.raise_size,
        queue=hand.queue.copy(),
        asking=hand.asking,
        aggressor=hand.aggressor,
        wagers=hand.wagers.copy(),
        street=hand.street,
        board=hand.board.copy(),
        second_board=None if hand.second_board is None else hand.second_board.copy(),
        exchanges=[replace(exchange) for exchange in hand.exchanges],
        dead_cards=hand.dead_cards.copy(),
        log=hand.log.copy(),
        uncalled=hand.uncalled,
    )
