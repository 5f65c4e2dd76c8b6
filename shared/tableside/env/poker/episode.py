"""One hand as a battle deals it. For speed, observations and bets need no view."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tableside.actions import Actions
from tableside.cards import card_names
from tableside.env.encoding import Encoding, Menu
from tableside.env.episode import Episode, shallow_copy
from tableside.env.layout import Floats
from tableside.env.poker.copying import copy_table
from tableside.env.poker.encoding import PokerEncoding
from tableside.env.poker.features import features
from tableside.env.poker.redealing import redeal
from tableside.env.poker.sight import sight_from_table
from tableside.game import Game
from tableside.games.poker.formats.single_hand import SingleHand
from tableside.games.poker.table import dealer
from tableside.games.poker.table.variant_moves import TABLE_MOVES
from tableside.games.poker.variants.games import PokerGame
from tableside.step import Json, PlayerId, Step


@dataclass(kw_only=True)
class TrainingHand(SingleHand):
    """Draws come from the top of the pack, as at a table: no deal is played twice here."""

    actions = Actions(*TABLE_MOVES)

    @classmethod
    def create(cls, settings: Json) -> Game:
        if settings.get("real_cards"):
            raise ValueError("An environment cannot be played with real cards.")
        return super().create(settings)

    def make_move(self, player: PlayerId, kind: str, to: int, step: Step) -> None:
        dealer.move(self, player, kind, to, step)


class PokerEpisode(Episode):
    rules = TrainingHand
    encoding_class = PokerEncoding
    game: TrainingHand
    encoding: PokerEncoding

    def __init__(self, game: Game, players: Sequence[PlayerId], encoding: Encoding, rng: Random):
        # The dealer draws for the button, but in dealer's choice always asks the first chair.
        first = rng.randrange(len(players))
        super().__init__(game, [*players[first:], *players[:first]], encoding, rng)

    def features(self, player: PlayerId) -> Floats:
        return features(sight_from_table(self.game, player))

    def menu(self, player: PlayerId) -> Menu:
        hand = self.game.table.hand
        if hand and hand.asking == "bet":
            return self.encoding.menu_of_bets(hand)
        return super().menu(player)

    def choose(self, player: PlayerId, action: int, move: Json | None) -> None:
        assert move
        if move["type"] in ("discard", "choose_variant"):
            self.play(player, move)
        else:
            dealer.move(self.game, player, move["type"], move.get("to", 0), Step(0, self.rng))

    def rewards(self) -> dict[PlayerId, float]:
        """In big blinds."""
        big_blind = self.game.next_blinds().big_blind
        return {player: won / big_blind for player, won in self.game.table.chips_won().items()}

    def redeal(self, player: PlayerId) -> None:
        table = self.game.table
        if table.hand:
            redeal(table.hand, table.dealt.index(player), self.rng)

    def text(self) -> str:
        table, lines = self.game.table, []
        dealt = table.hand or table.last_hand
        if dealt is None:
            return f"Dealer's choice: {table.chooser} is to choose the game"
        players = table.last_hand.players if table.last_hand and not table.hand else table.dealt
        sight = sight_from_table(self.game, players[0])
        assert sight.variant
        stage = "over" if sight.street is None else dealt.variant.streets[sight.street].name
        heading = f"{PokerGame.of(sight.variant, sight.limit).title}: {stage}"
        lines.append(f"{heading}, pot {sight.pot + sum(sight.bets)}" if table.hand else heading)
        lines += [f"Board: {' '.join(card_names(board))}" for board in dealt.boards if board]
        for seat, player in enumerate(players):
            notes = [" ".join(card_names(dealt.cards[seat])), f"stack {dealt.stacks[seat]}"]
            if not table.hand:
                notes.append(f"net {dealt.stacks[seat] - dealt.starting_stacks[seat]:+}")
            elif sight.bets[seat]:
                notes.append(f"bet {sight.bets[seat]}")
            notes += ["button"] * (seat == sight.button) + ["folded"] * (seat not in dealt.live)
            lines.append(f"{'>' if seat == sight.to_act else ' '} {player}  {'  '.join(notes)}")
        return "\n".join(lines)

    def _copy_game(self) -> Game:
        game = shallow_copy(self.game)
        game.table = copy_table(game.table)
        return game
