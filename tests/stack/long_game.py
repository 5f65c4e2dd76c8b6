"""How large the game's item grows at a full table. Shared by a test and a benchmark."""

from tableside.room import timing
from tableside.room.requests import Act
from tableside.room.secrets import new_secret
from tableside.room.view import view
from tableside.storage import codec
from tableside_functions import wiring
from tests.stack.stubbed import item_bytes
from tests.stack.table import Table, level, owed

HAND_DELAY_SECONDS = 6


def largest_item_bytes(stack, hand_number):
    """Over every write of that hand and of the next deal, with ten members and a screen watching.

    It and the hand before it are raised on every street and reach a showdown ten ways, so the
    item holds a long hand, a full result and a record that is not yet archived.
    """
    levels = [level(50 * n, seconds=900) for n in range(1, 21)]
    table = Table(
        stack,
        players=10,
        in_a_club=True,
        starting_stack=10_000_000,
        levels=levels,
        buy_in=2000,
        turn_seconds=60,
        next_hand_delay_seconds=HAND_DELAY_SECONDS,
    )
    table.start()
    _fold_until(table, hand_number - 1)
    table.watch_from_every_device()
    _play_a_long_hand(table)
    assert table.get()["state"]["hand_number"] == hand_number
    stack.calls.clear()
    _play_a_long_hand(table)
    written = [call.params["Item"] for call in stack.calls if call.operation == "PutItem"]
    return max(item_bytes(item) for item in written if "version" in item)


def _play_a_long_hand(table):
    seen = table.get()
    while seen["to_act"]:
        table.stack.wait(table.rng.uniform(0.2, 3))
        bet = {"type": "raise", "to": seen["state"]["big_blind"] * table.rng.randint(1, 3)}
        seen = table.move(seen, {"type": "call"} if owed(seen) else _bet_or_check(seen, bet))
    assert seen["state"]["last_hand"]["showdown"]
    table.stack.wait(HAND_DELAY_SECONDS)


def _bet_or_check(seen, bet):
    return {"type": "check"} if seen["state"]["street"] == "preflop" else bet


def _fold_until(table, hand_number):
    """The referee's steps on a room in memory: a thousand hands by the API take half a minute."""
    stack, referee = table.stack, wiring.referee()
    room = referee.read(table.game_id)
    last_deal = view(room, None, stack.now_ms)["state"]["hand_number"]
    while last_deal < hand_number:
        while player := room.game.to_act():
            stack.now_ms += table.rng.randint(200, 3000)
            fold = Act(
                table.tokens[player], new_secret(table.rng), {"type": "fold"}, room.game.turn
            )
            with room.changing(stack.now_ms, referee.rng) as step:
                fold.apply(room, fold.check(room), step)
        stack.now_ms += HAND_DELAY_SECONDS * 1000
        while timing.due_ms(room, stack.now_ms) is not None:
            timing.take_due_step(room, stack.now_ms, referee.rng)
        room.unwritten.clear()
        last_deal += 1
    referee.store.save(codec.encode(room))
    stack.wake_ups.clear()
