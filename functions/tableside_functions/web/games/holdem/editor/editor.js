/** The sheet in which the host changes settings, of a new game or of one that exists. */
import { confirm, openDialog } from "../../../ui/dialog.js";
import { h, redraw } from "../../../ui/dom.js";
import { form, tabs } from "../../../ui/forms.js";
import { ordinal } from "../../../ui/text.js";
import { t, tc } from "../../../ui/words.js";
import { percent } from "../amounts.js";
import { BlindsPlan } from "./blinds-plan.js";
import { cashEditor } from "./cash-editor.js";
import { draftExtras, readExtras } from "./draft-extras.js";
import { fieldsOf } from "./draft-fields.js";
import { GamesDraft } from "./draft-games.js";
import { pick, toDraft, toSettings } from "./draft.js";
import { extrasEditor } from "./extras-editor.js";
import { gamesEditor, problem } from "./games-editor.js";
import { eveningOf, rememberEvening } from "./known-evenings.js";
import { loadCatalogue } from "../catalogue.js";
import { gamesIn } from "../varieties.js";
import { rememberOwnSettings } from "../own-settings.js";
import { paceFields } from "./pace-editor.js";
import { LARGE_EVENING, tablesEditor } from "./tables-editor.js";
import { tournamentEditor } from "./tournament-editor.js";

/** @import { Catalogue } from "../catalogue.js" */
/** @typedef {(settings: Json) => Promise<void>} Submit */

/** @type {[string, string][]} */
const FORMATS = [
  ["tournament", t("Tournament")],
  ["cash", t("Cash game")],
];

/** @param {Visit} visit @param {Json[]} presets The server's. */
export async function createEditor(visit, presets) {
  return new Editor(visit, presets, await loadCatalogue(visit));
}

class Editor {
  /**
   * Each preset's draft, so that closing the sheet loses nothing, and the games that the home page
   * had chosen when it was last opened.
   * @type {Map<string, {plan: BlindsPlan, games: string}>}
   */
  #unfinished = new Map();

  /** @param {Visit} visit @param {Json[]} presets @param {Catalogue} catalogue */
  constructor(visit, presets, catalogue) {
    this.catalogue = catalogue;
    this.visit = visit;
    this.presets = presets;
  }

  /** @type {SettingsEditor["open"]} */
  open(settings, submit, changeable, seated = 0) {
    if (changeable) this.#openGame(settings, submit, changeable, seated);
    else this.#openPreset(settings, submit);
  }

  /** @param {Json} settings @param {Submit} create */
  #openPreset(settings, create) {
    const key = JSON.stringify({ ...settings, ...gamesIn({}) });
    const [kept, games] = [this.#unfinished.get(key), JSON.stringify(gamesIn(settings))];
    const plan =
      kept?.plan ?? (settings.levels ? this.#planFor(settings) : this.#planLarge(settings));
    if (kept && kept.games !== games) plan.draft.games.startFrom(settings);
    this.#unfinished.set(key, { plan, games });
    const submit = async () => {
      const chosen = await finish(plan);
      if (!chosen) return;
      await create(chosen);
      rememberOwnSettings(chosen);
    };
    const offers = () => true;
    openDialog(t("Set up the game"), () =>
      form(t("Create this game"), submit, fields(plan, offers)),
    );
  }

  /**
   * No draft is kept, since unsaved values would look like the game's own.
   * @param {Json} settings @param {Submit} save @param {string[]} changeable @param {number} seated
   */
  #openGame(settings, save, changeable, seated) {
    const plan = this.#planFor(settings);
    const submit = async () => {
      const chosen = await finish(plan);
      if (chosen) await save(pick(chosen, changeable));
    };
    const offers = (/** @type {string} */ setting) => changeable.includes(setting);
    openDialog(t("Settings"), () => form(t("Save"), submit, fields(plan, offers, seated)));
  }

  /** For the home page's way to several tables, which gives no levels. @param {Json} settings */
  #planLarge(settings) {
    const usual = this.presets.find(({ name }) => name === "standard")?.settings;
    const plan = this.#planFor({ ...usual, ...settings });
    plan.change(LARGE_EVENING).then(redraw);
    return plan;
  }

  /** @param {Json} settings */
  #planFor(settings) {
    const draft = toDraft(settings);
    draft.games = new GamesDraft(this.catalogue, draft);
    draftExtras(draft, settings);
    return new BlindsPlan(this.visit, draft, eveningOf(settings, this.presets));
  }
}

/** The settings to send, or null if the host goes back. @param {BlindsPlan} plan */
async function finish(plan) {
  await plan.catchUp();
  const { draft } = plan;
  /** @type {Json} */
  const chosen = { ...draft.games.read(), ...toSettings(draft), ...readExtras(draft) };
  chosen.table_size &&= plan.tableSize;
  if (!(await payoutsAreMeant(chosen.payouts ?? []))) return null;
  if (plan.isFollowed) rememberEvening(chosen, plan.evening);
  return chosen;
}

/** Payouts that rise have most likely been typed from last place up. @param {number[]} payouts */
async function payoutsAreMeant(payouts) {
  const at = payouts.findIndex((share, index) => share < payouts[index + 1]);
  if (at < 0) return true;
  const detail = t(
    "These payouts give {place} place {percent}, but {nextPlace} place {nextPercent}.",
    {
      place: ordinal(at + 1),
      percent: percent(payouts[at]),
      nextPlace: ordinal(at + 2),
      nextPercent: percent(payouts[at + 1]),
    },
  );
  return confirm(t("Pay a lower place more?"), detail, t("Keep these payouts"));
}

/** @param {BlindsPlan} plan @param {(setting: string) => boolean} offers */
function fields(plan, offers, seated = 0) {
  const { draft } = plan;
  const { onOff, text } = fieldsOf(draft, offers);
  const chooseFormat = (/** @type {string} */ format) => {
    draft.format = format;
    return plan.refresh();
  };
  const hasOneTable = draft.format === "cash" || !draft.table_size;
  return [
    offers("format")
      ? tabs(t("Format"), FORMATS, draft.format, chooseFormat)
      : h("p.muted", t("Changes apply from the next hand.")),
    offers("variant") && gamesEditor(draft.games, hasOneTable ? seated : 0),
    draft.format === "cash"
      ? cashEditor(plan, offers)
      : [
          offers("table_size") && tablesEditor(plan),
          tournamentEditor(plan, offers),
          h(
            "div.columns",
            text(t("Bounty on each player"), "bounty", t("None"), "decimal"),
            text(t("Round prizes to"), "prize_rounding", t("The cent"), "decimal"),
          ),
          draft.bounty.trim() &&
            h("small", t("A bounty is paid on top of the buy-in, and won by a knockout.")),
        ],
    offers("rabbit_hunt") && extrasEditor(draft),
    h("h3", tc("heading of settings", "Play")),
    paceFields(draft, offers),
    onOff(t("Real cards: we deal, the app keeps the chips"), "real_cards"),
    offers("real_cards") && problem(draft.games.clashWithRealCards),
  ];
}
