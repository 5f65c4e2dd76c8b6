"""How each game is filmed: which part, at what pace, and what is shown that no player saw."""

from dataclasses import replace
from random import Random
from statistics import fmean

from tableside.cards import card_names
from tableside.game import Game
from tableside.games.poker.formats.single_hand import SingleHand
from tableside.games.poker.hand import Hand
from tableside.games.poker.table.run_out import RUN_OUT_SAMPLES, run_out_chances
from tableside.games.poker.variants.equity import equities
from tableside.games.rummy.state import RummyState
from tableside.registry import NATIVE
from tableside.room.model import Room
from tableside.room.view import view
from tableside.step import Json
from tableside_cli.contest.show.facts import Billing, PlayedGame

RESULT_MS = 6000


class Camera:
    """One is made for each game. As it stands, it suits a game in which nothing is hidden."""

    move_ms = 1200

    def __init__(self, number: int) -> None:
        """`number` counts the games that are featured."""
        self.number = number

    def new_game(self, billing: Billing) -> Game:
        return billing.rules.create(billing.settings)

    def interest(self, played: PlayedGame) -> float:
        """Of the games on offer, the one with the most is shown."""
        return 0

    def chapter(self, game: Game) -> int:
        """Only a game's last chapter is shown."""
        return 0

    def shoot(self, room: Room) -> Json:
        """The public view, what is laid face up beside it, and for how long it is shown."""
        hold_ms = RESULT_MS if room.game.finished else self.move_ms
        return {"view": view(room, None, 0), "cards": {}, "chances": {}, "hold_ms": hold_ms}


class RummyCamera(Camera):
    move_ms = 1400

    def chapter(self, game: Game) -> int:
        """A deal from its first move on, since until then the table screen shows the one before."""
        assert isinstance(game, RummyState)
        return 2 * game.deal_number + bool(game.moves or game.pages_of_deal or game.finished)

    def shoot(self, room: Room) -> Json:
        game = room.game
        cards = {
            player: game.view(player, room.clock)["seats"][seat]["cards"]
            for seat, player in enumerate(game.players)
        }
        return super().shoot(room) | {"cards": cards}


class WatchedHand(SingleHand):
    def run_out_chances(self, hand: Hand) -> list[list[int]]:
        return run_out_chances(hand)


class PokerCamera(Camera):
    move_ms = 1800
    street_ms = 2000
    enough_moves = 8
    """A longer hand is no better to watch."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self._street: int | None = None
        self._chances: dict[tuple[int, ...], list[float]] = {}

    def new_game(self, billing: Billing) -> Game:
        game = super().new_game(billing)
        assert isinstance(game, SingleHand)
        # The table screen gives each street of an all-in a quarter of this delay.
        settings = replace(game.settings, next_hand_delay_seconds=4 * self.street_ms / 1000)
        return WatchedHand(settings=settings)

    def interest(self, played: PlayedGame) -> float:
        """Some play, and some chips: most hands are a raise and a fold."""
        won = max(0, *played.scores)
        return float(min(len(played.moves), self.enough_moves) * won**0.25)

    def shoot(self, room: Room) -> Json:
        assert isinstance(room.game, SingleHand)
        frame, table = super().shoot(room), room.game.table
        for player in frame["view"]["players"]:
            player["place"] = None  # Or the loser of one hand would be said to be out.
        state = frame["view"]["state"]
        for hands in filter(None, (state, state["last_hand"])):
            hands["hand_number"] += self.number - 1
        if hand := table.hand:
            live = [table.dealt[seat] for seat in hand.live]
            held = [card_names(hand.cards[seat]) for seat in hand.live]
            frame["cards"] = dict(zip(live, held, strict=True))
            frame["chances"] = dict(zip(live, self._chances_in(hand), strict=False))
            frame["hold_ms"] += self.street_ms * (hand.street != self._street)
            self._street = hand.street
        elif last := table.last_hand:
            divided = sum(len(pot.parts) > 1 for pot in last.pots)
            frame["hold_ms"] += self.street_ms * (len(last.chances) + 2 * divided)
        return frame

    def _chances_in(self, hand: Hand) -> list[float]:
        """Each live hand's share of the pot. There are none while discards could change them."""
        variant, held = hand.variant, [hand.cards[seat] for seat in hand.live]
        if variant.family == "draw" or max(map(len, held)) > variant.hand_sizes[-1]:
            return []
        moment = (hand.street, *hand.live)
        if moment not in self._chances:
            thrown = (each.thrown for each in hand.exchanges)
            dealt = {card for cards in (*hand.cards, *hand.boards, *thrown) for card in cards}
            dealt -= {card for cards in held for card in cards}
            by_board = [
                equities(
                    held,
                    board,
                    rng=Random(0),
                    samples=RUN_OUT_SAMPLES,
                    variant=variant,
                    dead=sorted(dealt.difference(board)),
                )
                for board in hand.boards
            ]
            self._chances[moment] = [fmean(shares) for shares in zip(*by_board, strict=True)]
        return self._chances[moment]


def has_screens(rules: type[Game]) -> bool:
    """The pages cannot draw the games of the older protocols."""
    return rules.kind in NATIVE


def camera_for(rules: type[Game], number: int) -> Camera:
    return {"holdem": PokerCamera, "rummy": RummyCamera}.get(rules.kind, Camera)(number)
