/** The editor's fields for which games are dealt. */
import { h } from "../../../ui/dom.js";
import { select, tabs } from "../../../ui/forms.js";
import { say } from "../../../ui/message.js";
import { OWN_ROTATION } from "../catalogue.js";
import { gameList, limitChoice } from "./game-list-editor.js";
import { openGameRules, openRulesOfEach } from "../game-rules.js";

/** @import { GamesDraft } from "./draft-games.js" */

/** @type {[boolean, string][]} */
const MENUS = [
  [false, "Any game"],
  [true, "From a list"],
];

/** @param {GamesDraft} games @param {number} seated How many one table has to hold already. */
export function gamesEditor(games, seated) {
  const { catalogue, variety, settings, clashWithRealCards } = games;
  const names = [...games.varieties.map(({ name }) => name), OWN_ROTATION];
  const choices = names.map((name) => /** @type {[string, string]} */ ([name, name]));
  const isMixed = settings.dealers_choice || settings.rotation;
  const { name, seats } = games.tightest;
  const showRules = () =>
    isMixed ? openRulesOfEach(catalogue, games.games) : openGameRules(settings);
  return [
    h(
      "div.columns.game-and-limit",
      select("Game", choices, variety, (chosen) => games.choose(chosen)),
      !isMixed && limitChoice(catalogue, games),
    ),
    seated > seats && problem(`${name} seats at most ${seats}, and you have ${seated} players.`),
    problem(clashWithRealCards),
    games.isDealersChoice ? dealersChoice(games) : isMixed && rotation(games),
    (!games.hasList || games.list.length > 0) &&
      h(
        "div.row",
        h("small.grow", `Up to ${seats} players at a table.`),
        h("button.small", { type: "button", onclick: showRules }, "Rules"),
      ),
  ];
}

/** Said beside a field, before the form is sent. @param {string} text */
export const problem = (text) => text && h("small.bad", { role: "status" }, text);

/** @param {GamesDraft} games */
function rotation(games) {
  const pace = "Each game lasts one hand for each player";
  if (games.hasList) return [h("small", `${pace}.`), gameList(games)];
  const onclick = () => {
    games.copyToList();
    games.choose(OWN_ROTATION);
  };
  return h(
    "div.row",
    h("small.grow", `${pace}: ${games.catalogue.listed(games.games)}.`),
    h("button.small", { type: "button", onclick }, "Change"),
  );
}

/** @param {GamesDraft} games */
function dealersChoice(games) {
  /** @type {[string | null, string][]} */
  const limits = games.catalogue.limits.map(({ limit, message }) => [
    limit,
    `Always ${say(message)}`,
  ]);
  limits.unshift([null, "Each game’s usual one"]);
  return [
    h(
      "small",
      "Players take turns to pick a game, from those that seat everyone. It lasts one hand for each player.",
      games.draft.real_cards && !games.hasList && " With real cards, the stud games are left out.",
    ),
    tabs("Games to choose from", MENUS, games.hasList, (on) => (games.choosesFromList = on)),
    games.hasList
      ? gameList(games)
      : select("Limit", limits, games.limit, (limit) => (games.limit = limit)),
  ];
}
