"""A night's text, and a reader that keeps a tracker's books from the text alone."""

import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal

from tableside.games.poker.history.pokerstars.export import Page
from tableside.games.poker.history.pokerstars.heading import Occasion

_CARDS = r"\[[2-9TJQKA][cdhs](?: [2-9TJQKA][cdhs])*\]"
_AMOUNT = r"\$?\d+(?:\.\d\d)?"
_SEAT = re.compile(rf"Seat (\d+): (.+) \(({_AMOUNT}) in chips\)")
_PAYMENT = re.compile(
    r"(.+): (posts (?:the ante|small blind|big blind|button blind|straddle|small & big blinds)"
    rf"|brings in for|calls|bets|raises ({_AMOUNT}) to) ({_AMOUNT})( and is all-in)?"
)
_RETURNED = re.compile(rf"Uncalled bet \(({_AMOUNT})\) returned to (.+)")
_COLLECTED = re.compile(rf"(.+) collected ({_AMOUNT}) from (?:main |side )?pot(?:-\d)?")
_STREET = re.compile(rf"\*\*\* [A-Za-z\d ]+ \*\*\*( {_CARDS}){{0,2}}|.+: (discards|stands pat).*")
_OTHER = re.compile(
    rf"Dealt to .+?( {_CARDS}){{1,2}}|No low hand qualified"
    rf"|.+: (folds|checks|mucks hand|doesn't show hand|shows {_CARDS}( \(.+\))?)"
)


def page_of(night, who, first=1, last=None, names=None):
    game = night.game
    occasion = Occasion(
        key="key", name="Friday", created_ms=0, settings=game.settings, has_money=game.has_money
    )
    history = night.history
    if names:
        history = replace(history, names=dict(zip(history.names, names, strict=False)))
    page = Page(occasion, night.ids.get(who))
    page.take_table(history, first, last)
    return page


def lines_of(night, who, number=1):
    """Without the heading."""
    [hand] = page_of(night, who, number, number).hands
    return hand.splitlines()[2:]


def chips(written):
    return int(Decimal(written[1:]) * 100) if written.startswith("$") else int(written)


def stacks_after(text, big_blind):
    """By name. It fails on a line that it does not know, and on sums that do not add up."""
    play, summary = text.split("\n*** SUMMARY ***\n")
    stacks, bets, pot, has_begun = {}, Counter(), 0, False
    won = Counter()
    for line in play.splitlines()[2:]:
        if found := _SEAT.fullmatch(line):
            stacks[found[2]] = chips(found[3])
        elif found := _PAYMENT.fullmatch(line):
            name, verb, by, amount, all_in = found.groups()
            paid = chips(amount) - (bets[name] if by else 0)
            if by or verb == "bets":
                assert max(bets.values(), default=0) == chips(amount) - chips(by or amount), line
            bets[name] += {"posts the ante": 0, "posts small & big blinds": big_blind}.get(
                verb, paid
            )
            stacks[name] -= paid
            pot += paid
            assert (stacks[name] == 0) == bool(all_in), line
        elif found := _RETURNED.fullmatch(line):
            stacks[found[2]] += chips(found[1])
            pot -= chips(found[1])
        elif found := _COLLECTED.fullmatch(line):
            won[found[1]] += chips(found[2])
        elif _STREET.fullmatch(line):
            bets, has_begun = Counter() if has_begun else bets, True
        else:
            assert _OTHER.fullmatch(line), line
    total, *parts, rake = map(chips, re.findall(rf" ({_AMOUNT})", summary.splitlines()[0]))
    assert (pot, won.total(), sum(parts) or total, rake) == (total, total, total, 0)
    assert sum(map(chips, re.findall(rf"(?:won|collected) \(({_AMOUNT})\)", summary))) == total
    return {name: stack + won[name] for name, stack in stacks.items()}
