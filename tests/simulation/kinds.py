"""What the simulator must know of each game: how to play it, and what it conserves and hides."""

from tableside.game import legal
from tableside.games.rummy import cards as rummy_cards
from tests.games.poker import evenings
from tests.games.poker.formats.real_chips import hosting
from tests.games.rummy.helpers import random_rules
from tests.simulation import poker_audit
from tests.simulation.audit import cards_in


class AnyGame:
    most_players = 4
    bot = "random"

    def choose(self, seen, rng):
        weights = {"start": 30, "resume": 30, "pause": 0.3, "remove_player": 0.1, "leave": 0.02}
        weights |= dict.fromkeys(("lock", "require_approval", "replace_with_bot", "move_on"), 0.1)
        weights |= {"approve": 10, "unlock": 5}
        entries = [entry for entry in seen["legal"] + seen["also_legal"] if entry["type"] != "end"]
        chances = [weights.get(entry["type"], 1) for entry in entries]
        is_rare = sum(chances) < 0.5 and rng.random() > sum(chances)
        return rng.choices(entries, chances)[0] if entries and not is_rare else None

    def check_state(self, room):
        pass

    def check_hidden(self, room, viewer, seen):
        pass

    def check_history(self, room, read_stream):
        pass


class Holdem(AnyGame):
    name = "holdem"
    most_players = 6

    def settings(self, rng):
        return evenings.random_settings(rng, real_cards=rng.random() < 0.3)

    def choose(self, seen, rng):
        dull = ("sit_out", "show") if rng.random() < 0.8 else ()
        return evenings.random_action(seen, rng, without=dull)

    def check_state(self, room):
        table, state = room.game.table, room.game.view(None, room.clock)
        poker_audit.check_table(room.game)
        on_table = state["pot"] + sum(seat["stack"] + seat["bet"] for seat in state["seats"])
        on_the_way = sum(occupant.incoming for occupant in table.occupants)
        bought = sum(table.brought.values())
        assert on_table + on_the_way == bought, "chips were not conserved"
        if state["ledger"]:
            assert sum(row["net"] for row in state["ledger"]["rows"]) == 0, (
                "cents were not conserved"
            )

    def check_hidden(self, room, viewer, seen):
        poker_audit.check_hidden(room.game.table, viewer, seen)

    def check_history(self, room, read_stream):
        last = room.game.table.last_hand
        finished = last.number if last else 0
        numbers = [record["number"] for record in read_stream("hands")]
        assert numbers == list(range(1, finished + 1)), "a hand was not archived exactly once"


class Variants(Holdem):
    """Any game of poker, with rotations, dealer's choice and the house rules."""

    def settings(self, rng):
        settings = super().settings(rng) | {"format": rng.choice(["tournament", "cash"])}
        return settings | evenings.random_games(rng, settings)

    def choose(self, seen, rng):
        legal = {entry["type"]: entry for entry in seen["legal"]}
        if (entry := legal.get("check") or legal.get("call")) and rng.random() < 0.5:
            return entry  # Or few hands would reach their later streets.
        if "discard" in legal and not legal["discard"]["min"] and rng.random() < 0.7:
            [held] = [seat["cards"] for seat in seen["state"]["seats"] if seat["cards"]]
            return {"type": "discard", "cards": held}  # Or the pack would never run out.
        action = super().choose(seen, rng)
        if action and action["type"] == "set_settings" and "rotation" in action["changeable"]:
            action["settings"] = {"rotation": None} | evenings.random_games(rng, seen["settings"])
        return action


class Rummy(AnyGame):
    name = "rummy"
    bot = "greedy"

    def settings(self, rng):
        return random_rules(rng) | {
            "hand_size": rng.choice([3, 7]),
            "target_score": rng.choice([50, 500]),
            "turn_seconds": rng.choice([None, 10]),
        }

    def check_state(self, room):
        game, deal = room.game, room.game.deal
        if deal:
            melded = [rummy_cards.held_as(piece) for meld in deal.table for piece in meld]
            held = [card for holding in deal.holdings for card in holding.cards]
            pack = [*rummy_cards.PACK, *[rummy_cards.JOKER] * 2 * game.settings.jokers]
            found = sorted(deal.stock + deal.pile + held + melded)
            assert found == sorted(pack * game.packs), "cards were not conserved"
            assert game.finished or legal(game, game.to_act()), "a player has no move"

    def check_hidden(self, room, viewer, seen):
        game, deal = room.game, room.game.deal
        if deal and not game.finished:
            visible = deal.pile + [piece for meld in deal.table for piece in meld]
            dealt_in = game.players[: len(deal.holdings)]
            for player, holding in zip(dealt_in, deal.holdings, strict=True):
                visible += holding.discarded + (
                    holding.cards if player == viewer else holding.known
                )
            earlier_deal = {"moves": None, "left_in_hand": None}
            shown = cards_in({**seen, "state": seen["state"] | earlier_deal})
            assert shown <= set(rummy_cards.names(visible)), "a hidden card was shown"


class Stones(AnyGame):
    name = "stones"

    def settings(self, rng):
        return {"turn_seconds": rng.choice([None, 10])}


class RealChips(AnyGame):
    """It has seeds of its own, apart from `KINDS`."""

    name = "clock"
    target = "simulate-nights"
    most_players = 8

    def settings(self, rng):
        return hosting.random_settings(rng)

    def choose(self, seen, rng):
        if seen["role"] != "host":
            return super().choose(seen, rng)
        players = [player["player_id"] for player in seen["players"]]
        return hosting.random_action(seen["legal"], players, rng)

    def check_state(self, room):
        hosting.check_night(room.game)
        assert not room.paused_itself, "the night paused itself"


KINDS = [Holdem()] * 4 + [Variants()] * 3 + [Rummy()] * 2 + [Stones()]
