"""pokerkit's reader knows no-limit Hold'em with no antes, straddles or posts."""

import pytest
from pokerkit import HandHistory

from tests.games.poker.helpers import level, random_evening, started
from tests.games.poker.history.pokerstars.helpers import page_of

pytestmark = [
    pytest.mark.filterwarnings("ignore::UserWarning:pokerkit"),
    pytest.mark.usefixtures("rough_chances"),
]

AWKWARD = [
    "Bob: folds", "Bob; folds", "Dealt to Cy", "[Ah Kd] (2)", "李小龙", "Seat 1: Al (5 in chips)",
    "*** FLOP *** [2c 3c 4c]", "Hand #2 is the button", "سارة collected 5", "PokerStars",
]  # fmt: skip


def read(text):
    return list(HandHistory.from_pokerstars(text, error_status=True))


def is_plain(record):
    """The reader takes a short blind for the stakes, and a lone blind for the small one."""
    stakes, posted = record["hand"]["stakes"], [live for _, live, _ in record["hand"]["posts"]]
    return posted == stakes["live"] and sum(map(bool, posted)) == 2 and not stakes.get("unposted")


def check_evening(seed):
    """Returns how many hands were compared."""
    levels = [level(10, seconds=60), level(20, seconds=60), level(50)]
    fixed = {"levels": levels, "starting_stack": 1003, "real_cards": False, "straddle": False}
    *_, (night, _, _) = random_evening(seed, steps=200, add_on_level=0, **fixed)
    compared = 0
    for record in filter(is_plain, night.records("hands")):
        hand, number = record["hand"], record["number"]
        if any(hand["stakes"]["dead"]):
            continue
        own = seed % len(record["players"])
        names = AWKWARD + list("KLMNOPQRSTUVWXYZ") if seed % 2 else None
        [parsed] = read(
            page_of(night, night.name(record["players"][own]), number, number, names).text
        )
        *_, state = parsed

        assert parsed.seats == [chair + 1 for chair in record["chairs"]]
        assert parsed.starting_stacks == hand["starting_stacks"]
        assert f"d dh p{own + 1} {hand['cards'][own]}" in parsed.actions
        assert "".join(repr(card) for [card] in state.board_cards) == hand["board"]
        # It gives all the odd chips of a split pot to one player.
        odd_chips = sum(pot["amount"] % len(pot["winners"]) for pot in hand["pots"])
        for theirs, ours in zip(state.stacks, hand["finishing_stacks"], strict=True):
            assert abs(theirs - ours) <= odd_chips
        compared += 1
    return compared


def test_it_replays_random_evenings_to_the_same_stacks():
    assert sum(map(check_evening, range(8))) > 50


def test_it_reads_a_whole_file_with_its_numbers_times_and_money():
    night = started(format="cash", show_money=True, buy_in=5000, levels=[level(25)])
    for _ in range(3):
        night.call_down()
        night.next_hand()

    hands = read(page_of(night, "A").text)

    assert [hand.hand - hands[0].hand for hand in hands] == [0, 1, 2]
    assert [str(hand.time) for hand in hands] == ["00:16:40", "00:16:46", "00:16:52"]
    *_, state = hands[-1]
    stacks = {
        name: 100 * stack for name, stack in zip(hands[-1].players, state.stacks, strict=True)
    }
    assert (hands[0].currency_symbol, stacks) == ("$", {"A": 5300, "B": 4850, "C": 4850})
