/** The host puts the players in the order in which they sit in the room. */
import { botTag } from "../ui/bots.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { t } from "../ui/words.js";

/** @param {Session} session */
export function openSeating(session) {
  /** @type {string[]} */
  let order = [];

  /** @param {number} at @param {number} by @param {string} arrow @param {string} label */
  const shifter = (at, by, arrow, label) =>
    h(
      "button.small",
      {
        type: "button",
        "aria-label": label,
        onclick: () => {
          const to = (at + by + order.length) % order.length;
          order.splice(to, 0, ...order.splice(at, 1));
        },
      },
      arrow,
    );

  openDialog(t("Seating"), () => {
    const present = session.view.players.map((player) => player.player_id);
    order = [...new Set([...order, ...present])].filter((id) => present.includes(id));
    return form(
      t("Seat them so"),
      () => session.hostAct({ type: "set_seating", order }).then(closeDialog),
      h("p.muted", t("Clockwise, as they sit in the room. Otherwise seats are drawn at random.")),
      h(
        "ol.lines",
        order.map((id, at) =>
          h(
            "li",
            { key: id },
            h("span.place", at + 1),
            h("div.name-and-tags", session.fittedName(id), botTag(session.player(id))),
            shifter(at, -1, "↑", t("Move {name} up", { name: session.nameOf(id) })),
            shifter(at, 1, "↓", t("Move {name} down", { name: session.nameOf(id) })),
          ),
        ),
      ),
    );
  });
}
