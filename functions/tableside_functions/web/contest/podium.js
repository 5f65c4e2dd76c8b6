/** The end of a contest: the first three, the way to play the winner, and the seed. */
import { publicOrigin } from "../net/memory.js";
import { h } from "../ui/dom.js";
import { shorten } from "../ui/names.js";
import { qrCode } from "../ui/share.js";
import { ordinal } from "../ui/text.js";
import { rich, t, tn } from "../ui/words.js";
import { namesOf, scoreText } from "./words.js";

export const PLAY_PATH = "/contest/play";
const STEPS = 3;
const NAME_LETTERS = 22;

/** @param {ContestBoard} board */
const winnersOf = (board) => board.standings.filter(({ place }) => place === 1);

/** @param {ContestBoard} board @param {string} name */
const brief = (board, name) => shorten(name, namesOf(board), NAME_LETTERS);

/** @param {ContestBoard} board @param {Api["Config"]} config */
export function podium(board, config) {
  const placed = board.standings.filter(({ place }) => place !== null);
  return h(
    "section.podium",
    h("h2", headline(board)),
    isClose(board) && h("p.muted", t("The first two intervals overlap, so it may have been luck.")),
    h(
      "ol.steps",
      placed
        .slice(0, STEPS)
        .map(({ name, place, score }) =>
          h(
            "li",
            { "data-place": place },
            h("b.who", { dir: "auto" }, brief(board, name)),
            h("span.step", h("b", ordinal(place ?? 0)), scoreText(board, score ?? 0)),
          ),
        ),
    ),
    invitation(board, config),
    h("p.seed", rich(t("Seed: {seed}"), { seed: h("b", board.result?.seed) })),
  );
}

/** @param {ContestBoard} board */
function headline(board) {
  const winners = winnersOf(board);
  if (!winners.length) return t("The contest is over");
  if (winners.length === 1) return t("{name} wins", { name: brief(board, winners[0].name) });
  return tn(
    "{count} entrant shares first place",
    "{count} entrants share first place",
    winners.length,
  );
}

/** @param {ContestBoard} board */
function isClose({ standings: [first, second] }) {
  if (!first?.interval || !second?.interval || first.place === second.place) return false;
  return first.interval[0] <= second.interval[1];
}

/**
 * Whom the audience would play, and if that is not the winner, why not.
 * @param {ContestBoard} board @returns {{title: string, why: string, canPlay: boolean}}
 */
export function offer(board) {
  const opponent = board.result?.opponent;
  const winners = winnersOf(board).map(({ name }) => name);
  if (!opponent) {
    const why = board.has_screens
      ? t("No entrant can play now.")
      : t("This game cannot be played on a phone.");
    return { title: "", why, canPlay: false };
  }
  const title = t("Play against {name}", { name: brief(board, opponent) });
  if (winners.includes(opponent) || !winners.length) return { title, why: "", canPlay: true };
  const why = t("{name} won, but cannot play now. This is the best entrant that can.", {
    name: brief(board, winners[0]),
  });
  return { title, why, canPlay: true };
}

/** @param {ContestBoard} board @param {Api["Config"]} config */
function invitation(board, config) {
  const { title, why, canPlay } = offer(board);
  if (!canPlay) return h("p.challenge", why);
  const link = publicOrigin(config) + PLAY_PATH;
  return h(
    "div.challenge",
    !config.loopback_only && qrCode(link, t("QR code: {title}", { title })),
    h(
      "div",
      h("p.title", title),
      why && h("p.why", why),
      config.loopback_only
        ? h("p.muted", t("Phones cannot reach this computer. Run the same command with --lan."))
        : h("p.address", new URL(link).host),
      h("a.button.primary", { href: PLAY_PATH }, t("Sit down")),
    ),
  );
}
