/** A host whose controls came by a link gets their seat too, and need not enter a second time. */
import { redeemTicket } from "../net/entry.js";
import { knownGame, rememberGame } from "../net/memory.js";
import { closeAllDialogs, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { shortName } from "../ui/text.js";

/** @param {Session} session */
const people = ({ view }) => view.players.filter(({ bot, removed }) => !bot && !removed);

/** @param {Session} session */
export const mayTakeSeat = ({ isHost, view, visit }) =>
  isHost && view.you === null && !view.next_game_id && visit.path.startsWith("/play/");

/** @param {Session} session */
export const isLookingForSeat = (session) =>
  mayTakeSeat(session) && Boolean(knownGame(session.id).mayHaveSeat) && people(session).length > 0;

/** @param {Session} session */
export function seatQuestion(session) {
  if (!isLookingForSeat(session)) return null;
  const own = people(session).find(({ player_id }) => player_id === session.view.host_seat);
  const no = () => rememberGame(session.id, { mayHaveSeat: false });
  const yes = () => (own ? takeSeat(session, own.player_id) : chooseSeat(session));
  return h(
    "p.banner.question",
    h("span", own ? `Are you ${shortName(own.name)}?` : "Do you already have a seat?"),
    h(
      "span.row",
      h("button.small", { onclick: no }, "No"),
      h("button.small.primary", { onclick: yes }, own ? "Take back my seat" : "Choose my seat"),
    ),
  );
}

/** @param {Session} session */
function chooseSeat(session) {
  /** @param {Api["PlayerView"]} player */
  const choice = ({ player_id, name }) =>
    h("button", { onclick: () => takeSeat(session, player_id) }, h("span.name", name));
  openDialog("Which seat is yours?", () => h("div.menu", people(session).map(choice)));
}

/** @param {Session} session @param {string} player_id */
export async function takeSeat(session, player_id) {
  const name = shortName(session.nameOf(player_id));
  const warning = `Any other device that holds ${name}’s seat loses it, and everyone is told.`;
  if (!(await confirm(`Play as ${name} here?`, warning, "Move seat"))) return;
  const { ticket } = await session.hostPost("/tickets", { player_id });
  await session.visit.unlessLeft(redeemTicket(session.id, ticket));
  session.notice = "";
  await session.connect();
  closeAllDialogs();
}
