/** Joins and purchases that wait for the host's approval. */
import { dialogIsOpen } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { shorten } from "../ui/names.js";
import { chime } from "../ui/sound.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";

/** @type {Record<string, (name: string) => string>} */
const ASKS = {
  join: (name) => t("{name} asks to join", { name }),
  rebuy: (name) => t("{name} asks to buy", { name }),
  add_on: (name) => t("{name} asks to add on", { name }),
};

/**
 * Such as "Ann asks to buy: 5,000 chips for 20.00".
 * @param {string} request @param {GameScreen} screen @param {Api["RequestView"]} terms
 */
export function withPurchase(request, screen, { chips, price }) {
  const purchase = chips !== null && screen.purchaseText?.(chips, price ?? 0);
  return purchase ? t("{request}: {purchase}", { request, purchase }) : request;
}

/**
 * On the host's main screen, since somebody is kept waiting by each.
 * @param {Session} session @param {GameScreen} screen
 */
export function hostsRequests(session, screen) {
  const requests = session.hostView?.requests ?? [];
  const names = [...new Set([...session.view.players, ...requests].map(({ name }) => name))];
  /** @param {Api["RequestView"]} request */
  const line = (request) => {
    const { player_id, name } = request;
    const text = withPurchase(ASKS[request.type](shorten(name, names, 18)), screen, request);
    const signal = () => {
      chime("turn");
      if (dialogIsOpen()) toast(text);
    };
    /** @param {string} type @param {string} label @param {string} spoken @param {string} [look] */
    const answer = (type, label, spoken, look) =>
      h(
        "button.small",
        {
          class: look,
          "aria-label": spoken,
          onclick: () => session.hostAct({ type, player_id }),
        },
        label,
      );
    return h(
      "p.banner.question",
      { key: player_id, onmount: signal },
      h("span", text),
      h(
        "span.row",
        answer("turn_down", t("Turn down"), t("Turn down {name}", { name })),
        answer("approve", t("Approve"), t("Approve {name}", { name }), "primary"),
      ),
    );
  };
  return h("div.requests.scrolls", { role: "alert" }, requests.map(line));
}
