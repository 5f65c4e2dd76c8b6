from tableside.games.poker.history.phh.files import read_hands
from tableside.games.poker.history.phh.replay import replay_hand

DEALT = "d dh p1 AsAd; d dh p2 KsKd; d dh p3 QsQd"
TO_SHOWDOWN = "p3 cc; p1 cc; p2 cc" + "".join(
    f"; d db {cards}; p1 cc; p2 cc; p3 cc" for cards in ("2c7d9h", "Jc", "3s")
)


def phh(actions, dealt=DEALT, **fields):
    """A file of one hand: three players with 5,000 at 50/100. Semicolons part the actions."""
    fields = {
        "variant": "'NT'",
        "antes": [0, 0],
        "blinds_or_straddles": [50, 100],
        "min_bet": 100,
        "starting_stacks": [5000, 5000, 5000],
        "actions": [action.strip() for action in f"{dealt}; {actions}".split(";")],
    } | fields
    return "".join(f"{name} = {value}\n" for name, value in fields.items() if value is not None)


def replay_text(text):
    [fields] = read_hands(text).values()
    return replay_hand(fields)


def replayed(actions, dealt=DEALT, **fields):
    return replay_text(phh(actions, dealt, **fields))


def fixed(code, actions, dealt, **fields):
    """At fixed bets of 100 and 200. In stud the ante and the bring-in are 25."""
    stakes = {"variant": repr(code), "min_bet": None, "small_bet": 100, "big_bet": 200}
    if code in ("F7S", "F7S/8", "FR"):
        stakes |= {"antes": [25] * 3, "bring_in": 25, "blinds_or_straddles": None}
    return replayed(actions, dealt, **stakes | fields)
