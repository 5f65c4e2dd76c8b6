/** Sheets that list moves: all of a deal's, or those that a player missed. */
import { recall, remember } from "../../net/memory.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t, tc } from "../../ui/words.js";
import { presentOf } from "./archive.js";
import { knownCards, noteOnTarget } from "./felt.js";
import { linesOf } from "./narrator.js";
import { cardsAtTheEnd, headline, lastOwnMove, turnList } from "./recap.js";
import { dealTitle } from "./words.js";

/** Anyone who was away for longer asks for the earlier deals one by one. */
const MOST_DEALS_BACK = 3;

/** @param {RummySession} session @param {RummyArchive} archive */
export function openMoves(session, archive) {
  const from = { deal: session.view.state.deal_number, move: 0 };
  // The newest moves are wanted most often, and they are at the end.
  const onmount = (/** @type {Element} */ end) => end.scrollIntoView({ block: "end" });
  return openFrom(session, archive, tc("Rummy", "Moves"), from, h("div", { key: "end", onmount }));
}

/** @param {RummySession} session @param {RummyArchive} archive @param {RummyPoint} from */
export function openMissed(session, archive, from) {
  return openFrom(session, archive, t("Since your last turn"), from);
}

/**
 * A stand-in's moves look like the player's own, so note where they were.
 * @param {RummySession} session
 */
export function notePresence(session) {
  if (session.player(session.view.you)?.stand_in || document.hidden) return;
  remember("rummyLastSeen", { gameId: session.id, point: presentOf(session.view) });
}

/**
 * Where this player left off; null if no more has happened since than the latest line tells.
 * @param {RummySession} session @param {RummyArchive} archive
 */
export async function leftOffAt(session, archive) {
  const point = await lastOwnPoint(session, archive);
  if (point.deal < session.view.state.deal_number) return point;
  const missed = (await archive.loaded(point.deal)).moves.filter(
    ({ number }) => number > point.move,
  );
  return linesOf(missed).length > 1 ? point : null;
}

/** @param {RummySession} session @param {RummyArchive} archive @returns {Promise<RummyPoint>} */
async function lastOwnPoint(session, archive) {
  const { you, state } = session.view;
  const seen = recall("rummyLastSeen");
  const first = state.arrivals.find(({ player_id }) => player_id === you)?.deal_number ?? 1;
  const earliest = Math.max(first, state.deal_number - MOST_DEALS_BACK);
  if (session.player(you)?.stand_in && seen?.gameId === session.id) {
    return seen.point.deal < earliest ? { deal: earliest, move: 0 } : seen.point;
  }
  for (let deal = state.deal_number; ; deal--) {
    const move = lastOwnMove((await archive.loaded(deal)).moves, you);
    if (move || deal <= earliest) return { deal, move };
  }
}

/**
 * @param {RummySession} session @param {RummyArchive} archive @param {string} title
 * @param {RummyPoint} from @param {Child} [end]
 */
function openFrom(session, archive, title, from, end) {
  const showEarlier = () => (from = { deal: from.move ? from.deal : from.deal - 1, move: 0 });
  archive.forgetProblems();
  const body = () => [
    (from.deal > 1 || from.move > 0) &&
      h("button.small.quiet.rummy-show-earlier", { onclick: showEarlier }, t("Show earlier moves")),
    Array.from({ length: session.view.state.deal_number - from.deal + 1 }, (_, later) =>
      dealAfter(session, archive, later ? { deal: from.deal + later, move: 0 } : from),
    ),
    noteOnTarget(session),
    knownCards(session),
    end,
  ];
  const back = () => h("button.primary", { onclick: closeDialog }, t("Back to the game"));
  return openDialog(title, body, back);
}

/** @param {RummySession} session @param {RummyArchive} archive @param {RummyPoint} from */
function dealAfter(session, archive, from) {
  const { sheet, deal_number } = session.view.state;
  const { moves, loading, problem } = archive.deal(from.deal);
  const line = sheet.find((each) => each.deal_number === from.deal);
  const isAbandoned = !line && from.deal < deal_number;
  return h(
    "section.stack.rummy-deal",
    { key: from.deal },
    h("h3", dealTitle(from.deal)),
    problem && h("p.problem", problem),
    loading && h("p.muted", t("Loading…")),
    !moves.length && !loading && !problem && h("p.muted", t("Nobody has moved.")),
    turnList(
      session,
      moves.filter(({ number }) => number > from.move),
    ),
    line && [headline(session, archive, line), cardsAtTheEnd(session, archive, line)],
    isAbandoned && h("p", t("Too few players were left in this deal, so it was not scored.")),
  );
}
