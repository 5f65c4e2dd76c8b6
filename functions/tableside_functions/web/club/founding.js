/** Starting a club, or setting one up from its file. It is drawn on pages other than the club's. */
import { newRequestId, Refusal, request } from "../net/api.js";
import { rememberClub } from "../net/clubs.js";
import { keyHeader } from "../net/entry.js";
import { prefer, preferences } from "../net/memory.js";
import { withCreateKey } from "../shell/create.js";
import { openDialog } from "../ui/dialog.js";
import { field, form, typed } from "../ui/forms.js";
import { t } from "../ui/words.js";
import { fileButton } from "./parts.js";

/** @param {Visit} visit @param {{id: string, ownName?: string}} [game] A finished one, to be added. */
export function openFounding(visit, game) {
  /** @type {Api["NewClub"] | null} Kept, so that a refused name does not make a second club. */
  let made = null;
  const requestId = newRequestId();
  const submit = async (/** @type {FormData} */ data) => {
    const [name, ownName] = [typed(data, "club"), typed(data, "name")];
    if (!name) throw new Refusal(t("Give the club a name."));
    made ??= await create(visit, name);
    if (!made) return;
    keep(made, name);
    if (ownName) await enrol(visit, made, ownName, requestId);
    visit.goTo(`/club/${made.club_id}${game ? `?add=${game.id}` : ""}`);
  };
  const own = { name: "name", value: game?.ownName ?? preferences.name, maxlength: 40 };
  openDialog(t("Start a club"), () => [
    form(
      t("Start the club"),
      submit,
      field(t("Name of the club"), { name: "club", maxlength: 60 }),
      field(t("Your name"), own, t("Leave it empty if you organise and do not play.")),
    ),
    !game && fileButton(t("Bring a club from its file"), (content) => restore(visit, content)),
  ]);
}

/** @param {Visit} visit @param {string} name @returns {Promise<Api["NewClub"] | null>} */
function create(visit, name) {
  const season_name = t("Season {number}", { number: 1 });
  return withCreateKey(visit, async (key) => {
    const post = (/** @type {Json} */ body) =>
      request("/clubs", { visit, body: { ...body, season_name }, headers: keyHeader(key) });
    const { timeZone: time_zone } = Intl.DateTimeFormat().resolvedOptions();
    return post({ name, time_zone }).catch((error) => {
      if (error.status !== 422) throw error;
      // The server may not know this device's zone, which is no reason to have no club.
      return post({ name });
    });
  });
}

/** @param {Api["NewClub"]} made @param {string} name */
function keep({ club_id, admin_token: token, recovery_ticket: recoveryTicket }, name) {
  rememberClub(club_id, { name, token, recoveryTicket, you: null, isAdmin: true });
}

/**
 * An organiser who plays is left with one link, which is a member's and an admin's.
 * @param {Visit} visit @param {Api["NewClub"]} made @param {string} name
 * @param {string} requestId The same at every try, which then goes on from where the last stopped.
 */
async function enrol(visit, { club_id: id, admin_token: adminToken }, name, requestId) {
  /** @param {string} token @param {Action} action @returns {Promise<Api["ClubActed"]>} */
  const act = (token, action) =>
    request(`/clubs/${id}/actions`, {
      visit,
      token,
      body: { action, request_id: requestId + action.type },
    });
  const member = await act(adminToken, { type: "add_member", name });
  const { club } = await act(adminToken, { type: "set_admin", member_id: member.id });
  const token = String(member.token);
  rememberClub(id, { token });
  prefer({ name });
  // Nobody has seen that link, so it does no harm if it cannot be revoked now.
  const [{ link_id }] = club.admin_links;
  await act(token, { type: "revoke_admin_link", link_id }).catch(() => {});
}

/** @param {Visit} visit @param {Blob} body */
async function restore(visit, body) {
  /** @type {Api["NewClub"] | null} */
  const made = await withCreateKey(visit, (key) =>
    request("/club-files", { visit, body, headers: keyHeader(key) }),
  );
  if (!made) return;
  keep(made, t("Your club"));
  visit.goTo(`/club/${made.club_id}`);
}
