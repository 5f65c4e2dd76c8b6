"""The bots that a host is offered."""

from typing_extensions import TypedDict

from tableside.game import BotLevel, Game


class BotOffer(TypedDict):
    strategy: str
    label: str
    level: BotLevel | None


def bot_offers(game: Game) -> list[BotOffer]:
    """The first is the usual one."""
    return [
        {"strategy": name, "label": label, "level": bot.level}
        for name, bot in game.bots().items()
        if (label := bot.label or bot.level) and bot.suits(game.settings)
    ]


def level_of(game: Game, strategy: str) -> BotLevel | None:
    return next((each["level"] for each in bot_offers(game) if each["strategy"] == strategy), None)
