/** The host's own list of games: a rotation, or what the dealer may choose from. */
import { closeDialog, openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { select } from "../../../ui/forms.js";
import { say } from "../../../ui/message.js";
import { explain } from "../../../ui/toast.js";
import { t, tc, tn } from "../../../ui/words.js";
import { fiveLines } from "../game-rules.js";

/** @import { Catalogue, PokerGame } from "../catalogue.js" */
/** @import { GamesDraft } from "./draft-games.js" */

const MOST_GAMES = 45;
/** @type {Record<string, string>} */
const LIMITS = {
  no_limit: tc("betting", "No limit"),
  pot_limit: tc("betting", "Pot limit"),
  fixed_limit: tc("betting", "Fixed limit"),
};

/** @param {Catalogue} catalogue @param {PokerGame} game Its `limit` is changed. */
export function limitChoice(catalogue, game) {
  /** @type {[string, string][]} */
  const choices = catalogue.limits.map(({ limit }) => [limit, LIMITS[limit]]);
  return select(
    tc("betting", "Limit"),
    choices,
    catalogue.limitOf(game).limit,
    (limit) => (game.limit = limit),
  );
}

/** @param {GamesDraft} games */
export function gameList(games) {
  const { catalogue, list } = games;
  /** @param {PokerGame} game @param {number} at */
  const row = (game, at) => {
    const name = catalogue.name(game);
    /** @param {string} label @param {string} sign @param {boolean} can @param {() => unknown} onclick */
    const control = (label, sign, can, onclick) =>
      h("button.quiet", { type: "button", "aria-label": label, disabled: !can, onclick }, sign);
    const moveTo = (/** @type {number} */ place) => () =>
      list.splice(place, 0, ...list.splice(at, 1));
    return h(
      "li",
      { key: game },
      h(
        "button.listed-game",
        { type: "button", onclick: () => openListed(catalogue, game) },
        name,
        h("small", say(catalogue.limitOf(game).message)),
      ),
      !games.isDealersChoice && [
        control(t("Play {game} earlier", { game: name }), "↑", at > 0, moveTo(at - 1)),
        control(t("Play {game} later", { game: name }), "↓", at < list.length - 1, moveTo(at + 1)),
      ],
      control(t("Remove {name}", { name }), "×", true, () => list.splice(at, 1)),
    );
  };
  const add = () =>
    list.length < MOST_GAMES
      ? openAdding(games)
      : explain(tn("A list holds {count} game.", "A list holds {count} games.", MOST_GAMES));
  return [
    list.length > 0 && h("ol.game-list", { "aria-label": t("Games") }, list.map(row)),
    h(
      "div.row",
      h("small.grow", list.length ? t("Tap a game to change its limit.") : t("The list is empty.")),
      h("button.small", { type: "button", onclick: add }, t("Add a game")),
    ),
  ];
}

/** @param {Catalogue} catalogue @param {PokerGame} game */
function openListed(catalogue, game) {
  openDialog(
    catalogue.name(game),
    () => [limitChoice(catalogue, game), fiveLines(catalogue, game)],
    () => h("button.primary", { onclick: closeDialog }, t("Done")),
  );
}

/** @param {GamesDraft} games */
function openAdding({ catalogue, list, draft }) {
  /** @param {Api["VariantView"]} offered */
  const button = ({ variant, seats, real_cards }) => {
    const name = catalogue.name({ variant });
    const isUnfit = draft.real_cards && !real_cards;
    const onclick = () => {
      if (isUnfit) return explain(t("{game} cannot be played with real cards.", { game: name }));
      list.push({ variant, limit: null });
      return closeDialog();
    };
    const isListed = list.some((game) => game.variant === variant);
    const note = isUnfit
      ? t("not with real cards")
      : isListed
        ? t("in the list")
        : tc("players", "up to {seats}", { seats });
    return h("button.listed-game", { onclick }, name, h("small", note));
  };
  openDialog(t("Add a game"), () => h("div.menu", catalogue.variants.map(button)));
}
