/** Which link a visit goes by, and what is said to someone who has none that works. */
import { newRequestId, Refusal, request } from "../net/api.js";
import { forgetClub, knownClub } from "../net/clubs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { Club, shutsOut } from "./club.js";

/** @type {Record<string, [string, string]>} By the refusal's code. */
const EXPLANATIONS = {
  token_required: [
    t("This club is for its members"),
    t(
      "Each member has a personal link. Open yours from the message that it came in, or ask the organiser to send you one.",
    ),
  ],
  wrong_token: [
    t("This link no longer works"),
    t(
      "It was revoked, or a part of it was lost in copying. Ask the organiser for a new one. Your results are safe.",
    ),
  ],
  wrong_ticket: [
    t("This recovery link no longer works"),
    t(
      "It was replaced by a newer one, or a part of it was lost in copying. Any admin of the club can make another.",
    ),
  ],
  retired: [
    t("You are no longer a member"),
    t(
      "The organiser has retired you from this club, and your results are kept. If they bring you back, this link will work again.",
    ),
  ],
  no_such_club: [
    t("No such club"),
    t(
      "Check that the link is whole. If the club has moved to another server, ask the organiser for its new address.",
    ),
  ],
};

/** @param {Refusal} refusal */
export function explanation({ code }) {
  const [heading, advice] = EXPLANATIONS[code];
  return h("main.notice-page", h("h1", heading), h("p", advice), h("a", { href: "/" }, t("Home")));
}

/** They follow "#" to keep them out of servers' logs. A chat may add a full stop or a bracket. */
export function secretsInAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const read = (/** @type {string} */ name) => given.get(name)?.match(/[\w.-]*[\w-]/)?.[0];
  return { key: read("key"), ticket: read("ticket") };
}

/** @param {Visit} visit @param {string} id @returns {Promise<Club | Refusal>} */
export async function enter(visit, id) {
  const { key, ticket } = secretsInAddress();
  const keptToken = knownClub(id)?.token;
  const [linked, kept] = await Promise.all([
    ticket ? attempt(recover(visit, id, ticket)) : key && attempt(Club.open(visit, id, key)),
    keptToken && keptToken !== key && attempt(Club.open(visit, id, keptToken)),
  ]);
  const keptOutcome = keptToken === key ? linked : kept;
  if (keptOutcome instanceof Refusal && keptOutcome.code === "wrong_token") forgetClub(id);

  if (linked instanceof Club) {
    const isBetter = !(kept instanceof Club) || (ticket && !kept.view.is_admin);
    if (isBetter || replaces(linked.view, kept.view)) linked.remember();
    return linked;
  }
  if (kept instanceof Club) {
    if (linked) toast(t("That link no longer works. This is the one that this browser remembers."));
    kept.remember();
    return kept;
  }
  return linked || kept || new Refusal("", "token_required");
}

/**
 * An organiser who tries a member's link must not lose their own by it.
 * @param {Api["ClubView"]} linked @param {Api["ClubView"]} kept
 */
const replaces = (linked, kept) =>
  linked.you?.member_id === kept.you?.member_id || (linked.is_admin && !kept.you);

/** @param {Promise<Club>} opening */
const attempt = (opening) =>
  opening.catch((error) => {
    if (shutsOut(error)) return error;
    throw error;
  });

/** @param {Visit} visit @param {string} id @param {string} ticket */
async function recover(visit, id, ticket) {
  const body = { ticket, request_id: newRequestId() };
  const { admin_token } = await request(`/clubs/${id}/tokens`, { visit, body });
  return Club.open(visit, id, admin_token);
}
