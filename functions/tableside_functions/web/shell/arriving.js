/** Using the ticket in a link. It follows "#" to keep it out of servers' logs. */
import { Refusal } from "../net/api.js";
import { knownGame, rememberGame } from "../net/memory.js";
import { postOnce } from "../net/once.js";
import { confirm } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";

/** @param {Visit} visit @param {string} id @param {string} ticket */
export async function arriveBy(visit, id, ticket) {
  try {
    await visit.unlessLeft(redeemTicket(id, ticket, knownGame(id).token));
  } catch (error) {
    if (!(error instanceof Refusal && error.status)) throw error;
    // The game opens meanwhile, in the seat that this device has.
    if (error.code === "other_seat") offerToChangeSeats(id, ticket, error.reason?.arguments ?? {});
    else toast(error.message, "problem");
  }
  history.replaceState(history.state, "", visit.path + visit.search);
}

/** @param {string} id @param {string} ticket @param {Json} names */
async function offerToChangeSeats(id, ticket, { wanted, held }) {
  const detail = t(
    "This device holds {held}’s seat, and can hold only one in a game. If you switch, {held} will need their own link, or the host’s help, to get back in here.",
    { held },
  );
  const title = t("Switch to {name}’s seat?", { name: wanted });
  if (!(await confirm(title, detail, t("Switch seats")))) return;
  const { token } = knownGame(id);
  await redeemTicket(id, ticket);
  await import("../turns/parts.js").then((parts) => parts.giveUpSeat(id, token)).catch(() => {});
  // The screen may hold what the other player had half done.
  location.reload();
}

/**
 * @param {string} id @param {string} ticket
 * @param {string} [seat_token] The server refuses a link that would cost this device that seat.
 */
export async function redeemTicket(id, ticket, seat_token) {
  const sent = { body: { ticket, seat_token }, token: knownGame(id).hostToken };
  const { reply } = await postOnce(id, `ticket:${ticket}`, "/tokens", sent);
  const ownLink = ticket.includes(".") ? ticket : undefined;
  rememberGame(id, {
    ...(reply.player_id ? { token: reply.token, ownLink } : { hostToken: reply.token }),
    ...(reply.recovery_ticket && { recoveryTicket: reply.recovery_ticket }),
    mayHaveSeat: !reply.player_id,
  });
}
