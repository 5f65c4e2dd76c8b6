/** Starting a season, and changing its dates and its scoring. */
import { Refusal } from "../net/api.js";
import { closeAllDialogs, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form, toggle } from "../ui/forms.js";
import { t, tc } from "../ui/words.js";
import { button, draftField, line } from "./parts.js";
import { datesOf, said } from "./words.js";

/** @param {Club} club */
export function open(club) {
  openDialog(t("Seasons and scoring"), () => [
    h(
      "ul.lines",
      club.view.seasons.map((season) =>
        line(season.name, datesOf(season), h("span.tag", tc("verb", "Change")), () =>
          openSeason(club, season),
        ),
      ),
    ),
    button(t("Start a new season"), () => openSeason(club)),
  ]);
}

/** @param {Club} club @param {Api["SeasonView"]} [season] Left out for a new one. */
function openSeason(club, season) {
  const { seasons, season_id: presentId, today, kinds } = club.view;
  const present = seasons.find(({ season_id }) => season_id === presentId) ?? club.season;
  const { scoring } = season ?? present;
  const draft = {
    name: season?.name ?? t("Season {number}", { number: seasons.length + 1 }),
    starts: season ? (season.starts ?? "") : today,
    ends: season?.ends ?? "",
    formula: scoring.formula,
    best: String(scoring.best_of ?? ""),
    knockout: String(scoring.knockout_points || ""),
    attendance: String(scoring.attendance_points || ""),
    kinds: new Set(scoring.kinds ?? kinds.map(({ kind }) => kind)),
    endsPresent: true,
  };
  const submit = async () => {
    const dates = { starts: draft.starts || null, ends: draft.ends || null };
    const fields = { name: draft.name, ...dates, scoring: readScoring(draft, kinds.length) };
    const { id } = await club.act(
      season
        ? { type: "edit_season", season_id: season.season_id, ...fields }
        : { type: "start_season", ends_current: draft.endsPresent, ...fields },
    );
    club.chosenSeasonId = id ?? season?.season_id;
    closeAllDialogs();
  };
  const remove = async () => {
    const detail = t("Its table goes. Its results and the balance stay in the club.");
    if (!(await confirm(t("Delete this season?"), detail, t("Delete")))) return;
    await club.act({ type: "delete_season", season_id: season?.season_id });
    closeAllDialogs();
  };
  openDialog(season?.name ?? t("A new season"), () => [
    form(
      t("Save"),
      submit,
      draftField(t("Name"), draft, "name"),
      h(
        "div.columns.club-dates",
        draftField(t("First day"), draft, "starts", { type: "date" }),
        draftField(t("Last day, if known"), draft, "ends", { type: "date" }),
      ),
      !season &&
        toggle(
          t("End {season} the day before", { season: present.name }),
          draft.endsPresent,
          (on) => (draft.endsPresent = on),
        ),
      scoringFields(club, draft),
      season && h("small", t("The season’s table is worked out again from all its results.")),
    ),
    season && seasons.length > 1 && button(t("Delete this season"), remove, "danger"),
  ]);
}

/** @param {Club} club @param {Json} draft */
function scoringFields({ view: { formulas, kinds } }, draft) {
  /** @param {Api["FormulaChoice"]} choice */
  const formulaButton = ({ formula, label, description }) =>
    h(
      "button.preset",
      {
        type: "button",
        "aria-pressed": formula === draft.formula,
        onclick: () => (draft.formula = formula),
      },
      h("strong", said(label)),
      h("small", said(description)),
    );
  const bonus = { inputmode: "decimal", placeholder: "0" };
  return [
    h("h3", t("Points for a place")),
    h("div.stack", { role: "group", "aria-label": t("Formula") }, formulas.map(formulaButton)),
    draftField(t("Points for each knockout"), draft, "knockout", bonus),
    draftField(t("Points for turning up"), draft, "attendance", bonus),
    draftField(t("How many of each player’s best results count"), draft, "best", {
      inputmode: "numeric",
      placeholder: t("All"),
    }),
    h("h3", t("Games that count")),
    kinds.map(({ kind, label }) =>
      toggle(said(label), draft.kinds.has(kind), (on) => draft.kinds[on ? "add" : "delete"](kind)),
    ),
  ];
}

/** @param {Json} draft @param {number} kindsInAll */
function readScoring(draft, kindsInAll) {
  const [best, knockout, attendance] = [draft.best, draft.knockout, draft.attendance].map((text) =>
    text.normalize("NFKC").trim().replace(",", "."),
  );
  if (!/^([1-9]\d*)?$/.test(best)) {
    throw new Refusal(t("Type how many results count, such as 8, or leave it empty for all."));
  }
  if (![knockout, attendance].every((text) => /^(\d+\.?\d{0,2}|\.\d\d?)?$/.test(text))) {
    throw new Refusal(
      t("Type the points for a knockout or for turning up as a number, such as 0.5."),
    );
  }
  if (!draft.kinds.size) throw new Refusal(t("Let at least one kind of game count."));
  return {
    formula: draft.formula,
    best_of: Number(best) || null,
    knockout_points: Number(knockout),
    attendance_points: Number(attendance),
    kinds: draft.kinds.size < kindsInAll ? [...draft.kinds] : null,
  };
}
