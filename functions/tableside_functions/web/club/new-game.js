/** Starting tonight's game, with the club's usual settings or others. */
import { TITLES, UNDEALT } from "../games/registry.js";
import { newRequestId, request } from "../net/api.js";
import { createGame } from "../net/entry.js";
import { knownGame } from "../net/memory.js";
import { optionLists, presetButtons, varietyList } from "../shell/choice-fields.js";
import { hostsPage, withCreateKey } from "../shell/create.js";
import { GameChoice } from "../shell/game-choice.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, select, toggle } from "../ui/forms.js";
import { t } from "../ui/words.js";
import { button } from "./parts.js";

const USUAL = t("The usual");

/** @param {Club} club */
export async function open(club) {
  const { visit } = club;
  const choice = new GameChoice(visit);
  const coming = club.view.next_night?.date === club.view.today ? club.view.next_night.yes : [];
  const wants = { usual: false, entered: true };
  let isCreating = false;

  const chooseKind = async (/** @type {string} */ kind) => {
    await choice.chooseKind(kind);
    const settings = club.view.usual.find((each) => each.kind === kind)?.settings;
    wants.usual = !settings;
    if (settings) chooseUsual(choice, settings);
  };
  const start = async (/** @type {Json} */ settings) => {
    if (isCreating) return;
    isCreating = true;
    try {
      const { kind, name } = choice;
      if (wants.usual) await club.act({ type: "set_usual", kind, settings });
      const id = await withCreateKey(visit, (key) => createGame(kind, name, settings, key, club));
      if (!id) return;
      const names = kind === UNDEALT && wants.entered ? coming.map((member) => member.name) : [];
      // The game exists by now, so the host goes to it whatever becomes of the names.
      await enterNames(id, names).finally(() => visit.goTo(`/${hostsPage()}/${id}`));
    } finally {
      isCreating = false;
    }
  };

  await chooseKind(club.view.usual[0]?.kind ?? Object.keys(TITLES)[0]);
  const oninput = (/** @type {Json} */ { target }) => (choice.typedName = target.value);
  openDialog(
    t("Start a game"),
    () => [
      select(t("Game"), Object.entries(TITLES), choice.kind, chooseKind),
      varietyList(choice),
      presetButtons(choice),
      h(
        "div.columns",
        field(t("Name of the game"), { name: "name", placeholder: choice.defaultName, oninput }),
        optionLists(choice),
      ),
      toggle(t("Keep these settings as the usual"), wants.usual, (on) => (wants.usual = on)),
      choice.kind === UNDEALT &&
        coming.length > 0 &&
        toggle(
          t("Enter those who are coming ({count})", { count: coming.length }),
          wants.entered,
          (on) => (wants.entered = on),
        ),
    ],
    () => {
      const onclick = () => start(choice.settings);
      const create = h("button.primary", { "aria-busy": isCreating, onclick }, t("Create game"));
      if (!choice.setup.loadEditor) return create;
      return h(
        "div.menu",
        button(t("Customise"), () => choice.customise(start)),
        create,
      );
    },
  );
}

/** Offers them as a preset, and chooses it. @param {GameChoice} choice @param {Json} settings */
function chooseUsual(choice, settings) {
  choice.presets = [
    { name: USUAL, blurb: t("The club’s own settings"), settings },
    ...choice.presets,
  ];
  choice.presetName = USUAL;
  if (!choice.varieties) return;
  // The variety goes over the preset, and would otherwise turn a club's Omaha into Hold'em.
  const { offered } = choice.varieties;
  const defaults = Object.entries(offered[0].settings);
  const own = Object.fromEntries(defaults.map(([name, value]) => [name, settings[name] ?? value]));
  const isOwn = (/** @type {Variety} */ each) =>
    JSON.stringify(each.settings) === JSON.stringify(own);
  if (!offered.some(isOwn)) offered.push({ name: t("The club’s usual game"), settings: own });
  choice.variety = offered.find(isOwn);
}

/** @param {string} id @param {string[]} names */
async function enterNames(id, names) {
  if (!names.length) return;
  const body = { action: { type: "add_players", names }, request_id: newRequestId() };
  await request(`/games/${id}/actions`, { body, token: knownGame(id).hostToken });
}
