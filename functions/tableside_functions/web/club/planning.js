/** Setting the next night, and answering for those who said so in the chat. */
import { Refusal } from "../net/api.js";
import { closeAllDialogs, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form, select } from "../ui/forms.js";
import { t, tc } from "../ui/words.js";
import { button, draftField } from "./parts.js";

/** @type {[Api["NextNightView"]["your_answer"], string][]} */
const ANSWERS = [
  [null, t("No answer")],
  ["yes", tc("answer to an invitation", "Coming")],
  ["maybe", t("Maybe")],
  ["no", t("Not coming")],
];

/** @param {Club} club */
export function open(club) {
  const { next_night: night, today } = club.view;
  const { date = "", time, place = "", note = "" } = night ?? {};
  const draft = { date, time: time ?? "", place, note };
  const submit = async () => {
    if (!draft.date) throw new Refusal(t("Choose a date."));
    await club.act({ type: "set_next", ...draft, time: draft.time || null });
    closeAllDialogs();
  };
  const cancel = async () => {
    if (
      !(await confirm(t("Call off this night?"), t("The answers are cleared."), t("Call it off")))
    )
      return;
    await club.act({ type: "cancel_next" });
    closeAllDialogs();
  };
  openDialog(t("Next night"), () => [
    form(
      t("Save"),
      submit,
      h(
        "div.columns.club-dates",
        draftField(t("Date"), draft, "date", { type: "date", min: today }),
        draftField(tc("time of day", "Time"), draft, "time", { type: "time" }),
      ),
      night && draft.date !== date && h("p.advice", t("A new date clears everyone’s answers.")),
      draftField(tc("venue", "Place"), draft, "place"),
      draftField(tc("noun", "Note"), draft, "note"),
    ),
    night &&
      h(
        "div.menu",
        button(t("Answer for others"), () => openAnswers(club)),
        button(t("Call it off"), cancel, "danger"),
      ),
  ]);
}

/** @param {Club} club */
function openAnswers(club) {
  openDialog(t("Who is coming?"), () => {
    const night = club.view.next_night;
    if (!night) return h("p", t("That night has been called off."));
    /** @param {Api["MemberView"]} member */
    const answer = ({ member_id, name }) => {
      const [given = null] =
        ANSWERS.find(([each]) => each && night[each].some((m) => m.member_id === member_id)) ?? [];
      return select(name, ANSWERS, given, (coming) =>
        club.act({ type: "answer", coming, member_id, date: night.date }),
      );
    };
    return h("div.columns", club.activeMembers.map(answer));
  });
}
