/** At the end of a game, its host chooses the club that is to keep it. */
import { knownClubs } from "../net/clubs.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { openFounding } from "./founding.js";

/** @param {Session} session */
export function chooseClub(session) {
  const { id, visit, view } = session;
  const ownName = session.player(view.you ?? view.host_seat)?.name;
  const onclick = () => openFounding(visit, { id, ownName });
  const clubs = knownClubs().filter(({ isAdmin }) => isAdmin);
  openDialog(t("Add to a club"), () => [
    h("p", t("A club keeps the season’s points and who owes whom, from night to night.")),
    clubs.map((club) =>
      h("a.button.primary", { href: `/club/${club.id}?add=${id}` }, h("span.name", club.name)),
    ),
    h("button", { class: { primary: !clubs.length }, onclick }, t("Start a club")),
    !clubs.length &&
      h("small", t("Already run a club? Open your link to it on this device first.")),
  ]);
}
