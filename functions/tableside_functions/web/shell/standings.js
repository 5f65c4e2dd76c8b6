/** After play: the places, the game's own results, and the next game. */
import { absenceOf } from "../ui/absence.js";
import { h } from "../ui/dom.js";
import { list, ordinal } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { goToNextGame } from "./room.js";

/** @param {Session} session @param {GameScreen} screen */
export function standings(session, screen) {
  const ranked = [...session.view.players].sort((a, b) => (a.place ?? 999) - (b.place ?? 999));
  const winners = ranked.filter(({ place }) => place === 1).map(({ name }) => name);
  const headline = `${list(winners)} ${winners.length > 1 ? "share first place" : "wins"}`;
  return h(
    "div.column.results",
    h(
      "section.panel.stack.standings",
      h("p.eyebrow", "Final standings"),
      h("h2", winners.length ? headline : "The game is over"),
      h(
        "ol.lines",
        ranked.map(({ player_id, name, place }) =>
          h(
            "li",
            { class: { first: place === 1 } },
            h("span.place", place ? ordinal(place) : "–"),
            h("div.grow", h("div.name", name), h("small", absenceOf(session, player_id))),
            screen.score?.(player_id),
          ),
        ),
      ),
      nextGameButton(session),
    ),
    screen.results?.(),
  );
}

/** @param {Session} session */
function nextGameButton(session) {
  const nextId = session.view.next_game_id;
  const go = (/** @type {string} */ id) => goToNextGame(session, id);
  if (nextId) {
    const carriedOver = session.player(session.view.you)?.left === false;
    return [
      carriedOver && h("p", "The host opened another game with you in it. You can leave it there."),
      h("button.primary", { onclick: () => go(nextId) }, "Go to the next game"),
    ];
  }
  if (session.isHost) {
    const onclick = async () => go((await session.hostPost("/next", {})).game_id);
    return h("button.primary", { onclick }, "Play again");
  }
  // A finished game is never polled, so a player with no socket has to check by hand.
  const look = async () => {
    await session.visit.unlessLeft(session.refresh());
    if (!session.view.next_game_id) toast("The host has not begun another game.");
  };
  return !session.pushed && h("button", { onclick: look }, "Look for the next game");
}
