/** The ways to look back. With several tables each has its own hands, so one is chosen first. */
import { openAdvice } from "./advice.js";
import { openDownloads } from "./downloads.js";
import { downloadHands, openChart } from "./history.js";
import { openReplayer } from "./replayer.js";

/**
 * @param {(session: HoldemSession, table?: number) => Promise<void>} open
 * @returns {(session: HoldemSession) => Promise<void>}
 */
const atOneTable = (open) => async (session) => {
  if (!session.view.state.tournament) return open(session);
  const { chooseTable } = await session.visit.unlessLeft(import("./field/past-tables.js"));
  return chooseTable(session, (table) => open(session, table));
};

export const replay = atOneTable(openReplayer);
export const chart = atOneTable(openChart);

/** On the hand of practice that has just ended. @param {HoldemSession} session */
export const advice = (session) =>
  openAdvice(session, session.view.state.last_hand?.hand_number ?? 1);

/** @param {HoldemSession} session */
export const download = (session) =>
  openDownloads(session, () => atOneTable(downloadHands)(session));

/** @param {HoldemSession} session */
export const statistics = async (session) =>
  (await session.visit.unlessLeft(import("./statistics.js"))).openStatistics(session);

/** @param {HoldemSession} session */
export const review = async (session) =>
  (await session.visit.unlessLeft(import("./review.js"))).openReview(session);
