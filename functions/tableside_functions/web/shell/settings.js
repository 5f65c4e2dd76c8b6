/** The host changes the settings of a game that exists. */
import { loadSetup } from "../games/registry.js";
import { closeAllDialogs, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { t } from "../ui/words.js";
import { optionLists, presetButtons } from "./choice-fields.js";
import { GameChoice } from "./game-choice.js";

/** @param {Session} session */
export async function openSettings(session) {
  const { visit, view } = session;
  const changeable = session.hostLegal("set_settings")?.changeable ?? [];
  const save = (/** @type {Json} */ settings) =>
    session.hostAct({ type: "set_settings", settings }).then(closeAllDialogs);

  const setup = await visit.unlessLeft(loadSetup(view.kind));
  const editor = await setup.loadEditor?.(visit);
  const seated = session.headCount - view.players.filter(({ left }) => left).length;
  if (editor) return editor.open(view.settings, save, changeable, seated);

  const choice = new GameChoice(visit);
  await choice.chooseKind(view.kind);
  choice.startFrom(view.settings);
  const houseRules = await setup.loadHouseRules?.(visit);
  const customise = () =>
    houseRules?.open({ ...view.settings, ...choice.settings }, save, changeable);
  openDialog(t("Settings"), () =>
    form(
      t("Save"),
      () => save(choice.settings),
      presetButtons(choice),
      choice.lists.length > 0 && h("div.columns", optionLists(choice)),
      houseRules && h("button", { type: "button", onclick: customise }, t("Customise")),
    ),
  );
}
