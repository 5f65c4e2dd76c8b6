/** Counting the chips, for a deal or to settle a night that was ended early. */
import { Refusal } from "../../net/api.js";
import { PagedList } from "../../net/paged-list.js";
import { closeAllDialogs, closeDialog, confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, form, tabs, typed } from "../../ui/forms.js";
import { number } from "../../ui/text.js";
import { t, tc } from "../../ui/words.js";
import { money } from "../holdem/amounts.js";
import { METHODS } from "../holdem/level.js";
import { readWhole } from "../holdem/typing.js";

/** @type {Record<string, string>} */
const MEANINGS = {
  icm: t("ICM pays each stack for its chance of finishing in each place."),
  chips: t("Each is sure of the lowest prize left, and the rest goes in proportion to the stacks."),
};

/** @param {Night} night @param {"offer_deal" | "settle"} type */
export function openCount(night, type) {
  const { session } = night;
  /** @type {PagedList<Api["EntrantsPage"]>} */
  const entrants = new PagedList(session, "/entrants");
  /** @type {string[]} */
  const methods = session.hostLegal(type)?.methods.filter((/** @type {string} */ m) => MEANINGS[m]);
  const { counted } = session.view.state;
  let method = methods[0];
  const playing = () => (entrants.rows() ?? []).filter(({ out }) => !out);

  const submit = async (/** @type {FormData} */ data) => {
    const counts = playing().map(({ player_id, name }) => {
      const count = readWhole(typed(data, player_id), name);
      if (!count) throw new Refusal(t("{name} has no chips. Record them as out first.", { name }));
      return /** @type {const} */ ([player_id, count]);
    });
    const total = counts.reduce((sum, [, count]) => sum + count, 0);
    if (!(await totalIsMeant(total, session.view.state.tournament.chips_in_play))) return;
    await session.hostAct({ type, method, stacks: Object.fromEntries(counts) });
    closeAllDialogs();
    if (type === "offer_deal") openDeal(night);
  };
  openDialog(t("Count the chips"), () =>
    form(
      type === "settle" ? t("Divide the prizes") : t("Work out the deal"),
      submit,
      h(
        "div.columns.counts",
        playing().map(({ player_id, name }) =>
          field(name, { name: player_id, inputmode: "numeric", value: counted?.[player_id] }),
        ),
      ),
      tabs(
        t("Method"),
        methods.map((name) => [name, METHODS[name]]),
        method,
        (chosen) => (method = chosen),
      ),
      h("p.muted", MEANINGS[method]),
    ),
  );
}

/** A colour-up changes the total a little. A slip of the finger changes it a lot. @param {number} total @param {number} issued */
function totalIsMeant(total, issued) {
  const detail = t("These counts come to {total}, but {issued} were given out.", { total, issued });
  return total === issued || confirm(t("Are the counts right?"), detail, t("Use them"));
}

/** @param {Night} night */
export function openDeal({ session, entrants }) {
  const accept = () => session.hostAct({ type: "accept_deal" });
  const withdraw = () => session.hostAct({ type: "withdraw_deal" }).then(closeDialog);
  const nameOf = (/** @type {string} */ id) =>
    entrants.rows()?.find(({ player_id }) => player_id === id)?.name ?? session.nameOf(id);
  openDialog(
    tc("sharing the prizes", "The deal"),
    () => {
      const { deal, counted } = session.view.state;
      if (!deal) return h("p.empty", t("No deal is on offer."));
      return [
        h(
          "ul.lines",
          Object.entries(deal.shares)
            .sort(([, a], [, b]) => b - a)
            .map(([id, cents]) =>
              h(
                "li",
                h("span.name.grow", nameOf(id)),
                h("small", number(counted?.[id] ?? 0)),
                h("b", money(cents)),
              ),
            ),
        ),
        h("p.muted", MEANINGS[deal.method], " ", t("The night ends if everyone agrees.")),
      ];
    },
    () =>
      session.hostLegal("accept_deal") && [
        h("button", { onclick: withdraw }, t("Play on")),
        h("button.primary", { onclick: accept }, t("All agree")),
      ],
  );
}
