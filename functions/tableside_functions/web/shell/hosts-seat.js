/** A host whose controls came by a link gets their seat too, and need not enter a second time. */
import { knownGame, rememberGame } from "../net/memory.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @param {Session} session */
const people = ({ view }) => view.players.filter(({ bot, removed }) => !bot && !removed);

/** @param {Session} session */
export const mayTakeSeat = ({ isHost, seatView, view, visit }) =>
  isHost && !seatView?.you && !view.next_game_id && visit.path.startsWith("/play/");

/** @param {Session} session */
export const isLookingForSeat = (session) =>
  mayTakeSeat(session) && Boolean(knownGame(session.id).mayHaveSeat) && people(session).length > 0;

/** @param {Session} session */
export function seatQuestion(session) {
  const own = people(session).find(({ player_id }) => player_id === session.view.host_seat);
  const no = () => rememberGame(session.id, { mayHaveSeat: false });
  const yes = async () => {
    const { takeSeat, chooseSeat } = await session.visit.unlessLeft(import("./taking-seat.js"));
    return own ? takeSeat(session, own.player_id) : chooseSeat(session, people(session));
  };
  return h(
    "p.banner.question",
    h(
      "span",
      own
        ? t("Are you {name}?", { name: session.shortName(own.player_id) })
        : t("Do you already have a seat?"),
    ),
    h(
      "span.row",
      h("button.small", { onclick: no }, t("No")),
      h(
        "button.small.primary",
        { onclick: yes },
        own ? t("Take back my seat") : t("Choose my seat"),
      ),
    ),
  );
}
