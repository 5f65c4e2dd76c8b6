/** Clubs on the home page. */
import { knownClubs } from "../net/clubs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

export function yourClubs() {
  const lines = knownClubs().map(({ id, name, you }) =>
    h(
      "li",
      { key: id },
      h("a", { href: `/club/${id}` }, h("b.name", name), h("small.name", you?.name ?? t("Admin"))),
    ),
  );
  return (
    lines.length > 0 &&
    h("section.panel.your-games", h("div.row", h("h2", t("Your clubs"))), h("ul.lines", lines))
  );
}

/** @param {Visit} visit */
export function clubPanel(visit) {
  const onclick = async () =>
    (await visit.unlessLeft(import("../club/founding.js"))).openFounding(visit);
  return h(
    "section.panel.stack",
    { key: "club" },
    h("h2", t("Same people every month?")),
    h("p.muted", t("A club keeps the season’s points and who owes whom, from night to night.")),
    h("button", { onclick }, t("Start a club")),
  );
}
