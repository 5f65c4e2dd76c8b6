/** Typing a result in, or correcting one. */
import { newRequestId, Refusal } from "../net/api.js";
import { closeDialog, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form, select, toggle } from "../ui/forms.js";
import { toast } from "../ui/toast.js";
import { t, tc } from "../ui/words.js";
import { button, draftField, matching } from "./parts.js";
import { draftOf, newDraft, newRow, toResult, totals } from "./result-draft.js";
import { folded, money, said } from "./words.js";

/** @typedef {import("./result-draft.js").Draft} Draft */
/** @typedef {import("./result-draft.js").DraftRow} DraftRow */

const MOST_OFFERED = 16;

/** @param {Club} club @param {Api["ResultView"]} [result] Left out for a new one. */
export function open(club, result) {
  const fresh = () => (result ? draftOf(result) : newDraft(club.view.today));
  // A draft is taken up again only if the result has not changed under it.
  const key = result ? JSON.stringify([result.result_id, draftOf(result)]) : "result";
  let isResumed = club.drafts.has(key);
  let draft = club.drafts.open(key, fresh());
  const search = { name: "" };
  let inDetail =
    club.season.scoring.knockout_points > 0 || draft.rows.some((row) => row.cash || row.knockouts);

  const submit = async () => {
    if (search.name.trim()) {
      throw new Refusal(
        t("“{name}” is typed but not added. Tap the name, or clear it.", { name: search.name }),
      );
    }
    const fields = toResult(draft);
    if (result) await club.act({ type: "correct_result", result_id: result.result_id, ...fields });
    else await addResult(club, draft, fields);
    club.drafts.drop(key);
    closeDialog();
    toast(t("The result is saved."));
  };
  const reset = async () => {
    const agreed = await confirm(
      t("Start again?"),
      t("What you have typed here is lost."),
      t("Start again"),
    );
    if (!agreed) return;
    club.drafts.drop(key);
    [draft, isResumed] = [club.drafts.open(key, fresh()), false];
  };
  openDialog(
    result ? t("Correct the result") : t("Type in a result"),
    () => [
      isResumed && h("p.advice", t("This is what you typed earlier. Save it, or start again.")),
      form(
        t("Save the result"),
        submit,
        h(
          "div.columns.club-dates",
          draftField(t("Date"), draft, "date", { type: "date" }),
          draftField(t("Buy-in"), draft, "buyIn", { inputmode: "decimal", placeholder: t("None") }),
        ),
        // Above the rows, it stays under the thumb while a new result's players are tapped in.
        !result && picker(club, draft, search),
        draft.rows.map((row) => rowFields(draft, row, inDetail)),
        result && picker(club, draft, search),
        toggle(
          t("The money was settled on the night"),
          draft.settled,
          (on) => (draft.settled = on),
        ),
        toggle(t("Show knockouts and cash paid"), inDetail, (on) => (inDetail = on)),
        otherFields(club, draft),
        result?.source === "game" &&
          h("small", t("New places or amounts stand over the game’s own, until you drop them.")),
      ),
      button(t("Start again"), reset, "quiet"),
    ],
    () => h("p.club-tally", { role: "status" }, tally(draft)),
  );
}

/**
 * The request's id is kept with the draft, so that a lost reply and a reload cannot make two.
 * @param {Club} club @param {Draft} draft @param {Json} fields
 */
async function addResult(club, draft, fields) {
  draft.requestId ||= newRequestId();
  club.drafts.store();
  await club.post("/results", { ...fields, request_id: draft.requestId }).catch((error) => {
    if (error.code !== "request_id_reused") throw error;
    throw new Refusal(
      t(
        "An earlier try saved this night after all. Correct it under Results, or tap “Start again” for another.",
      ),
    );
  });
}

/** @param {Draft} draft @param {DraftRow} row @param {boolean} inDetail */
function rowFields(draft, row, inDetail) {
  const { name, member_id, bot } = row;
  const remove = () => (draft.rows = draft.rows.filter((other) => other !== row));
  const amount = { inputmode: "decimal", placeholder: "0" };
  const count = { inputmode: "numeric" };
  return h(
    "div.club-row",
    { key: row, role: "group", "aria-label": name },
    h(
      "div.club-sum",
      h("b.name.grow", name),
      !member_id && h("span.tag", bot ? t("Bot") : t("Guest")),
      h(
        "button.quiet.close",
        { type: "button", "aria-label": t("Remove {name}", { name }), onclick: remove },
        "×",
      ),
    ),
    draftField(tc("finishing position", "Place"), row, "place", count),
    !bot && [
      draftField(t("Paid in"), row, "paidIn", { ...amount, placeholder: draft.buyIn || "0" }),
      draftField(tc("amount won", "Won"), row, "paidOut", amount),
    ],
    inDetail && [
      draftField(t("Knockouts"), row, "knockouts", { ...count, placeholder: "0" }),
      !bot && draftField(t("Paid in cash"), row, "cash", amount),
    ],
  );
}

/** @param {Club} club @param {Draft} draft @param {{name: string}} search */
function picker(club, draft, search) {
  const typed = search.name.trim();
  const isTyped = (/** @type {{name: string}} */ { name }) => folded(name) === folded(typed);
  const listed = new Set(draft.rows.map(({ name }) => name));
  const members = typed ? club.view.members : club.activeMembers;
  const offered = matching(members, typed).filter(({ name }) => !listed.has(name));
  const last = Math.max(draft.rows.length, ...draft.rows.map(({ place }) => Number(place) || 0));
  /** @param {string | null} memberId @param {string} name */
  const add = (memberId, name) => {
    draft.rows.push(newRow(memberId, name, last + 1));
    search.name = "";
  };
  const isGuest = typed && !members.some(isTyped) && !draft.rows.some(isTyped);
  // Enter would otherwise save a result that lacks this player.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const member = offered.find(isTyped) ?? (offered.length === 1 && offered[0]);
    if (typed && member) add(member.member_id, member.name);
    else if (isGuest && !offered.length) add(null, typed);
  };
  return h(
    "div.stack",
    { key: "picker" },
    h("h3", last ? t("Anyone in place {place}?", { place: last + 1 }) : t("Tap the winner")),
    h(
      "div.row.club-chips",
      offered
        .slice(0, MOST_OFFERED)
        .map(({ member_id, name }) =>
          h(
            "button.small",
            { key: member_id, type: "button", onclick: () => add(member_id, name) },
            h("span.name", name),
          ),
        ),
      isGuest &&
        button(t("Add {name} as a guest", { name: typed }), () => add(null, typed), "small"),
    ),
    draftField(t("Or type a member’s or a guest’s name"), search, "name", { onkeydown }),
  );
}

/** @param {Club} club @param {Draft} draft */
function otherFields(club, draft) {
  /** @type {[string, string][]} */
  const kinds = club.view.kinds.map(({ kind, label }) => [kind, said(label)]);
  return h(
    "details",
    h("summary", t("Title, kind of game and entrants")),
    h(
      "div.stack",
      draftField(tc("of a game night", "Title"), draft, "title"),
      select(t("Counts among"), kinds, draft.kind, (kind) => (draft.kind = kind)),
      draftField(t("Entrants, if more played than are listed"), draft, "entrants", {
        inputmode: "numeric",
      }),
    ),
  );
}

/** @param {Draft} draft */
function tally(draft) {
  try {
    const sums = totals(draft);
    if (!sums) return h("span.muted", t("Points only. Type what was won to record money."));
    const [paidIn, won] = [money(sums.paidIn), money(sums.paidOut)];
    const gap = sums.paidIn - sums.paidOut;
    if (!gap)
      return h("span.good", t("The money adds up: {amount} in and out.", { amount: paidIn }));
    return h(
      "span.bad",
      gap > 0
        ? t("{paidIn} paid in, {won} won: {gap} is left over.", { paidIn, won, gap: money(gap) })
        : t("{paidIn} paid in, {won} won: {gap} too much is won.", {
            paidIn,
            won,
            gap: money(-gap),
          }),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return h("span.bad", error.message);
  }
}
