/** The night's settings: Hold'em's fields for a tournament, and the host's chips. */
import { remember } from "../../net/memory.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { form } from "../../ui/forms.js";
import { t, tc } from "../../ui/words.js";
import { fieldsOf } from "../holdem/editor/draft-fields.js";
import { pick, toDraft, toSettings } from "../holdem/editor/draft.js";
import { eveningOf, rememberEvening } from "../holdem/editor/known-evenings.js";
import { tournamentEditor } from "../holdem/editor/tournament-editor.js";
import { chipsEditor, draftChips } from "./chips-editor.js";
import { NightPlan, readChipSet } from "./night-plan.js";

const OF_DEALT_GAMES = ["rebuy_seconds", "arrival_seconds"];

export class Editor {
  /** @type {Map<string, NightPlan>} Each preset's draft, so that closing the sheet loses nothing. */
  #unfinished = new Map();

  /** @param {Visit} visit @param {Json[]} presets @param {string} ownKey Where a new night is remembered. */
  constructor(visit, presets, ownKey) {
    this.visit = visit;
    this.presets = presets;
    this.ownKey = ownKey;
  }

  /**
   * @param {Json} settings @param {(settings: Json) => Promise<void>} submit
   * @param {string[]} [changeable]
   */
  open(settings, submit, changeable) {
    const key = JSON.stringify(settings);
    const offers = (/** @type {string} */ name) =>
      !OF_DEALT_GAMES.includes(name) && (!changeable || changeable.includes(name));
    const inPlay = !offers("levels");
    const plan = (!changeable && this.#unfinished.get(key)) || this.#planFor(settings, inPlay);
    this.#unfinished.set(key, plan);
    const finish = async () => {
      const chosen = await read(plan);
      await submit(changeable ? pick(chosen, changeable) : chosen);
      if (!inPlay) remember(this.ownKey, chosen);
    };
    plan.refresh();
    openDialog(changeable ? t("Settings") : t("Set up the night"), () =>
      form(
        changeable ? t("Save") : t("Create this game"),
        finish,
        chipsEditor(plan, inPlay),
        tournamentEditor(plan, offers),
        ownFields(plan.draft, offers),
      ),
    );
  }

  /** @param {Json} settings @param {boolean} inPlay Then the levels no longer follow anything. */
  #planFor(settings, inPlay) {
    const draft = {
      ...toDraft(settings),
      table_size: settings.table_size ?? 10,
      chip_set: settings.chip_set ? draftChips(settings.chip_set) : null,
    };
    const levels = JSON.stringify(settings.levels);
    const preset = this.presets.find((each) => JSON.stringify(each.settings.levels) === levels);
    const evening = eveningOf(settings, []) ?? preset?.evening;
    return new NightPlan(this.visit, draft, inPlay ? undefined : evening);
  }
}

/** @param {Json} draft @param {(name: string) => boolean} offers */
function ownFields(draft, offers) {
  const { text, choice } = fieldsOf(draft, offers);
  return h(
    "div.columns",
    text(t("Bounty on each player"), "bounty", t("None"), "decimal"),
    text(t("Round prizes to"), "prize_rounding", tc("round prizes to", "The cent"), "decimal"),
    choice(t("Seats at a table"), "table_size", [10, 9, 8, 7, 6, 5, 4, 3, 2], String),
  );
}

/** @param {NightPlan} plan */
async function read(plan) {
  await plan.catchUp();
  const { draft } = plan;
  const chosen = {
    ...toSettings(draft),
    chip_set: readChipSet(draft.chip_set),
  };
  if (plan.isFollowed) rememberEvening(chosen, plan.evening);
  return chosen;
}
