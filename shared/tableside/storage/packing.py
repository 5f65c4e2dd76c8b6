"""Compressing a game's item.

A sixth of a full table's item would go on spelling out each field's name once, so zlib is given the
usual names beforehand. They are part of the stored format: **never change this list**. A name that
it lacks, or no longer needs, costs only a few bytes.
"""

from zlib_ng import zlib_ng as zlib

_NAMES = """
game_id name game settings turn_seconds time_bank_seconds bot_delay_seconds format starting_stack
levels small_blind big_blind ante seconds break_seconds big_blind_ante next_hand_delay_seconds
wait_between_hands buy_in real_cards variant limit rotation dealers_choice rabbit_hunt payouts
late_entry_levels rebuy_levels rebuy_seconds max_rebuys add_on_level add_on_chips add_on_price
bounty prize_rounding table_size arrival_seconds min_buy_in_chips max_buy_in_chips straddle
return_with_stack show_money run_it_twice bomb_pot_every bomb_pot_ante bomb_pot_boards
seven_deuce_bounty players seating_chosen started finished turn accounts paid_in paid_in_cash
cashed_out merged_into bot_players purchases listed ever table occupants player stack bot chair seat
incoming sitting_out timeouts leaving brought first_own_hand hand_number blinds positions button
previous_positions hand rules boards on_request checks_implied free_raising straddle_sets_minimum
all_in_only_after stakes min_bet antes live dead opener antes_matched small_blind_seat
big_blind_seat straddle_seat unposted bring_in big_bet seven_deuce starting_stacks stacks bets paid
cards undealt able acted_at high_bet raise_size queue asking aggressor wagers street board
second_board exchanges dead_cards log shown mucked uncalled awards dealt dealt_ms last_hand number
pots amount seats winners shares parts chances shown_late betting rabbit next_hand_ms corrections
mix chooser bomb_pot parked_button saved_award awards_undone contest entries bust rebuy_by_ms rebuys
added_on former_bust asked_to_rebuy left left_with taken_by clock index on_break ends_ms stopped
chop cut_short settlement chips_uncapped created_ms updated_ms version unseen_commits salt id
token_hash issued_ms receipts bot_level stand_in removed bank_spent_ms timed_out_turn moves
branch_receipts hosts outsiders players_ever hosts_ever tickets recovery watchers connection_id
member_id next_game_id previous_game_id host_seat locked needs_approval askings vote behind_ms
stopped_at_ms pause_reason asked_ms acted_ms armed record_counts hands unwritten retractions
recent_log at_ms message template arguments mail outbox sent cursors retry_ms failures post club
club_id sponsor members links began_ms digest
"""
_DICTIONARY = "".join(f',"{name}":' for name in _NAMES.split()).encode()


def pack(text: bytes) -> bytes:
    packer = zlib.compressobj(zdict=_DICTIONARY)
    return packer.compress(text) + packer.flush()


def unpack(packed: bytes) -> bytes:
    """It also reads what was compressed with no dictionary, as format 1 was."""
    unpacker = zlib.decompressobj(zdict=_DICTIONARY)
    text = unpacker.decompress(packed)
    if not unpacker.eof:
        raise ValueError("It has been cut short.")
    return text
