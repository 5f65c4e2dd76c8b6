/** After play: the places, and the game's own results. */
import { absenceOf } from "../ui/absence.js";
import { botTag } from "../ui/bots.js";
import { h } from "../ui/dom.js";
import { list, ordinal } from "../ui/text.js";
import { t, tn } from "../ui/words.js";

/** @param {Session} session @param {GameScreen} screen */
export function standings(session, screen) {
  const ranked = [...session.view.players].sort((a, b) => (a.place ?? 999) - (b.place ?? 999));
  const winners = ranked.filter(({ place }) => place === 1);
  const carriedOver = session.view.next_game_id && session.player(session.view.you)?.left === false;
  return h(
    "div.column.results",
    h(
      "section.panel.stack.standings",
      h("p.eyebrow", t("Final standings")),
      screen.places?.(headline) || [
        h("h2", headline(winners.map(({ player_id }) => session.shortName(player_id)))),
        h(
          "ol.lines",
          ranked.map((player) => line(session, screen, player)),
        ),
      ],
      carriedOver &&
        h("p", t("The host opened another game with you in it. You can leave it there.")),
    ),
    screen.results?.(),
  );
}

/** @param {string[]} winners */
function headline(winners) {
  const count = winners.length;
  if (count === 0) return t("The game is over");
  if (count === 1) return t("{name} wins", { name: winners[0] });
  if (count === 2) return t("{names} share first place", { names: list(winners) });
  return tn("{count} player shares first place", "{count} players share first place", count);
}

/** @param {Session} session @param {GameScreen} screen @param {Api["PlayerView"]} player */
function line(session, screen, player) {
  const { player_id, place } = player;
  return h(
    "li",
    { class: { first: place === 1 } },
    h("span.place", place ? ordinal(place) : "–"),
    h(
      "div.name-and-tags",
      session.fittedName(player_id),
      botTag(player),
      h("small", absenceOf(session, player_id)),
    ),
    screen.score?.(player_id),
  );
}
