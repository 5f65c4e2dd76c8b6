/** Keeps a draft's levels suited to the host's chips, as well as to the evening. */
import { Refusal, request } from "../../net/api.js";
import { t } from "../../ui/words.js";
import { BlindsPlan } from "../holdem/editor/blinds-plan.js";
import { draftLevel, replaceLevels } from "../holdem/editor/draft-levels.js";
import { toSettings } from "../holdem/editor/draft.js";
import { readWhole } from "../holdem/typing.js";
import { colourIn } from "./colours.js";

/** Rows that were left blank do not count. @param {Json[] | null} rows */
export function readChipSet(rows) {
  const filled = (rows ?? []).filter(({ value, count }) => (value + count).trim());
  const chips = filled.map(({ value, colour, count }, at) => ({
    value: readWhole(value, t("Chip {number}, value", { number: at + 1 })),
    colour: colourIn(colour),
    count: readWhole(count, t("Chip {number}, how many", { number: at + 1 })),
  }));
  return chips.length ? chips : null;
}

export class NightPlan extends BlindsPlan {
  /** @type {Api["NightPlan"] | null} What the server last made of the chips. */
  chips = null;
  #asked = 0;

  get estimatedMinutes() {
    return (this.isFollowed && this.chips?.estimated_minutes) || super.estimatedMinutes;
  }

  async catchUp() {
    await super.catchUp();
    await this.#ask(this.isFollowed);
  }

  /** Round levels that were typed by hand to what the chips can pay. */
  async fitLevels() {
    if (!this.draft.chip_set) throw new Refusal(t("Describe your chips first."));
    await this.#ask(true);
  }

  /** @param {boolean} takesLevels */
  async #ask(takesLevels) {
    const asked = ++this.#asked;
    this.problem = "";
    const chip_set = readChipSet(this.draft.chip_set);
    if (!chip_set) return void (this.chips = null);
    const { players, minutes, break_every_minutes } = this.evening;
    const { starting_stack, levels, big_blind_ante } = toSettings(this.draft);
    const body = {
      players,
      settings: { starting_stack, levels, big_blind_ante, chip_set },
      ...(this.isFollowed && { minutes, break_every_minutes: break_every_minutes || null }),
    };
    const reply = await request("/clock/plan", { visit: this.visit, body });
    if (asked !== this.#asked) return;
    this.chips = reply;
    if (takesLevels) replaceLevels(this.draft, reply.levels.map(draftLevel));
  }
}
