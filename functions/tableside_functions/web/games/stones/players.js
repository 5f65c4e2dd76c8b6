/** Who plays which stones, how many they have, and whose turn it is. */
import { absenceOf } from "../../ui/absence.js";
import { botTag } from "../../ui/bots.js";
import { shotClock } from "../../ui/clock.js";
import { h } from "../../ui/dom.js";
import { rich, t, tc, tn } from "../../ui/words.js";
import { stone } from "./board.js";
import { CARDS, seatOf } from "./words.js";

/**
 * Like `rich`, but each run of words is an element too.
 * @param {string} text @param {Record<string, Child>} parts @param {string} selector
 */
const around = (text, parts, selector) =>
  rich(text, parts).map((piece, at) => (at % 2 ? piece : piece && h(selector, piece)));

/** Once the game is over, it names the winner. @param {StonesSession} session */
export function whoseTurn(session) {
  const { to_act, you, players } = session.view;
  const playerId = to_act ?? players.find(({ place }) => place === 1)?.player_id ?? null;
  const seat = seatOf(session.view, playerId);
  const [own, theirs] = to_act
    ? [t("Your turn"), t("{name} to move")]
    : [t("You win"), t("{name} wins")];
  return h(
    "h2.stones-turn",
    { class: { own: playerId === you } },
    seat && stone(seat.number),
    playerId === you ? own : around(theirs, { name: session.fittedName(playerId) }, "span.muted"),
    shotClock(session),
  );
}

/** On a small screen the style sheet draws a crowded list at one line a player. @param {StonesSession} session */
export function players(session) {
  const { seats } = session.view.state;
  return h(
    "ol.stones-players",
    { class: { crowded: seats.length > 2 }, "aria-label": t("The players") },
    seats.map((seat) => row(session, seat)),
  );
}

/** @param {StonesSession} session @param {Api["StonesSeat"]} seat */
function row(session, seat) {
  const { to_act, you } = session.view;
  const { player_id, number, stones, blocked, left } = seat;
  const player = session.player(player_id);
  const out = left ? tc("has left the game", "Out") : blocked && tc("Stones", "Blocked");
  return h(
    "li",
    { key: player_id, class: { moving: player_id === to_act, out } },
    stone(number),
    h(
      "div.grow",
      h(
        "div.who",
        session.fittedName(player_id),
        player_id === you && h("span.tag", t("You")),
        player?.stand_in ? h("span.tag.bot", t("Bot playing")) : botTag(player),
        out && h("span.tag.why-out", out),
      ),
      h("small", holding(session, seat)),
    ),
    h(
      "b.total",
      around(tn("{number} stone", "{number} stones", stones), { number: stones }, "span.unseen"),
    ),
  );
}

/** @param {StonesSession} session @param {Api["StonesSeat"]} seat */
function holding(session, { player_id, left, blocked, cards }) {
  if (left) return absenceOf(session, player_id);
  const held = CARDS.filter(({ type }) => cards.includes(type)).map(({ name }) => name);
  return blocked ? t("No move left") : held.join(" · ") || t("No cards left");
}
