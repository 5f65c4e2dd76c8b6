/** What a game's pages say of its club. It is here so that a game never loads the club's page. */
import { knownClub } from "../net/clubs.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { t } from "../ui/words.js";

/** @param {Session} session */
export function clubBanner({ view }) {
  const club = knownClub(view.club_id);
  return h(
    "p.banner.aside",
    h("span", club ? t("A game of {club}", { club: club.name }) : t("This is a club’s game.")),
  );
}

/**
 * A member needs no name.
 * @param {Session} session @param {GameScreen} screen @param {Child} guestForm
 * @param {(data: FormData, who: Json) => Promise<void>} join
 */
export function clubJoinForm({ view }, screen, guestForm, join) {
  const club = knownClub(view.club_id);
  if (!club?.you) {
    const advice = t(
      "Here you join as a guest. If you are a member, use your personal link instead.",
    );
    return [guestForm, h("small", advice)];
  }
  const submit = (/** @type {FormData} */ data) => join(data, { member_token: club.token });
  return [
    form(t("Join as {name}", { name: club.you.name }), submit, screen.joinFields?.()),
    h("details", h("summary.muted", t("Someone else? Join as a guest")), guestForm),
  ];
}

/** The way back to the club or, for a host, into one. @param {Session} session */
export function clubButton(session) {
  const { club_id: id, players } = session.view;
  if (id) return h("a.button", { href: `/club/${id}?tab=table` }, t("To the club"));
  const onclick = async () =>
    (await session.visit.unlessLeft(import("../club/choosing.js"))).chooseClub(session);
  return players.some(({ place }) => place) && h("button", { onclick }, t("Add to a club"));
}
