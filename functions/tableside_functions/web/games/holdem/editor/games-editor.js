/** The editor's fields for which games are dealt. */
import { h } from "../../../ui/dom.js";
import { select, tabs } from "../../../ui/forms.js";
import { t, tc, tn } from "../../../ui/words.js";
import { OWN_ROTATION } from "../catalogue.js";
import { gameList, limitChoice } from "./game-list-editor.js";
import { openGameRules, openRulesOfEach } from "../game-rules.js";

/** @import { GamesDraft } from "./draft-games.js" */

/** @type {Record<string, string>} */
const ALWAYS = {
  no_limit: t("Always no limit"),
  pot_limit: t("Always pot limit"),
  fixed_limit: t("Always fixed limit"),
};

/** @type {[boolean, string][]} */
const MENUS = [
  [false, t("Any game")],
  [true, t("From a list")],
];

/** @param {GamesDraft} games @param {number} seated How many one table has to hold already. */
export function gamesEditor(games, seated) {
  const { catalogue, variety, settings, clashWithRealCards } = games;
  /** @type {[string, string][]} */
  const choices = catalogue.varieties.map((each) => [each, catalogue.varietyName(each)]);
  const isMixed = settings.dealers_choice || settings.rotation;
  const { name, seats } = games.tightest;
  const showRules = () =>
    isMixed ? openRulesOfEach(catalogue, games.games) : openGameRules(settings);
  return [
    h(
      "div.columns.game-and-limit",
      select(t("Game"), choices, variety, (chosen) => games.choose(chosen)),
      !isMixed && limitChoice(catalogue, games),
    ),
    seated > seats &&
      problem(
        tn(
          "{game} seats at most {seats}, and you have {count} player.",
          "{game} seats at most {seats}, and you have {count} players.",
          seated,
          { game: name, seats },
        ),
      ),
    problem(clashWithRealCards),
    games.isDealersChoice ? dealersChoice(games) : isMixed && rotation(games),
    (!games.hasList || games.list.length > 0) &&
      h(
        "div.row",
        h(
          "small.grow",
          tn("Up to {count} player at a table.", "Up to {count} players at a table.", seats),
        ),
        h("button.small", { type: "button", onclick: showRules }, t("Rules")),
      ),
  ];
}

/** Said beside a field, before the form is sent. @param {string} text */
export const problem = (text) => text && h("small.bad", { role: "status" }, text);

/** @param {GamesDraft} games */
function rotation(games) {
  if (games.hasList)
    return [h("small", t("Each game lasts one hand for each player.")), gameList(games)];
  const onclick = () => {
    games.copyToList();
    games.choose(OWN_ROTATION);
  };
  return h(
    "div.row",
    h(
      "small.grow",
      t("Each game lasts one hand for each player: {games}.", {
        games: games.catalogue.listed(games.games),
      }),
    ),
    h("button.small", { type: "button", onclick }, tc("verb", "Change")),
  );
}

/** @param {GamesDraft} games */
function dealersChoice(games) {
  /** @type {[string | null, string][]} */
  const limits = games.catalogue.limits.map(({ limit }) => [limit, ALWAYS[limit]]);
  limits.unshift([null, t("Each game’s usual one")]);
  return [
    h(
      "small",
      t(
        "Players take turns to pick a game, from those that seat everyone. It lasts one hand for each player.",
      ),
      games.draft.real_cards &&
        !games.hasList &&
        ` ${t("With real cards, the stud games are left out.")}`,
    ),
    tabs(t("Games to choose from"), MENUS, games.hasList, (on) => (games.choosesFromList = on)),
    games.hasList
      ? gameList(games)
      : select(tc("betting", "Limit"), limits, games.limit, (limit) => (games.limit = limit)),
  ];
}
