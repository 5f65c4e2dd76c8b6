/** What a phone or a table screen does differently in a tournament of several tables. */
import { closeAllDialogs } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { onDemand } from "../../../ui/on-demand.js";
import { chime } from "../../../ui/sound.js";
import { loadStyle } from "../../../ui/styles.js";
import { t, tn } from "../../../ui/words.js";
import { entryFor } from "../scene.js";
import { noteNames } from "./names.js";
import { SeatNotice } from "./seat-notice.js";
import { addressOf, averageStack, isSharedScreen } from "./whereabouts.js";

/**
 * @param {HoldemSession} session @param {Playback} playback
 * @param {GameScreen<HoldemView>} single The screen for one table, which draws each of these too.
 * @returns {Promise<Partial<GameScreen<HoldemView>>>}
 */
export async function fieldScreen(session, playback, single) {
  const { visit } = session;
  const asked = new URLSearchParams(visit.search).get("table") ?? "";
  session.watching = /^[1-9]\d{0,2}$/.test(asked) ? Number(asked) : null;
  const style = loadStyle(visit, new URL("./style.css", import.meta.url));
  await visit.unlessLeft(Promise.all([style, followTables(session)]));
  noteNames(session);

  const notice = new SeatNotice(session, playback);
  /** @type {Promise<import("./host.js").FieldTools> | undefined} */
  let tools;
  const loadTools = () =>
    (tools ??= visit.unlessLeft(import("./host.js")).then(({ FieldTools }) => new FieldTools()));
  /** @param {ShellParts} shell */
  const findButton = ({ openPlayer }) => {
    const onclick = async () => (await loadTools()).findPlayer(session, openPlayer);
    return session.isHost && h("button", { onclick }, t("Find a player"));
  };
  const whole = onDemand(visit, () => import("./overview.js"));
  const showTables = async () =>
    (await visit.unlessLeft(import("./overview.js"))).openTables(session);
  const showPlayers = async () =>
    (await visit.unlessLeft(import("../standings.js"))).openStandings(session);
  const atTable = () => playback.isAtOldTable || session.view.state.table !== null;

  return {
    onView(previous) {
      noteNames(session);
      // A sheet that was opened about one table must not act on another.
      if (previous?.state.table && previous.state.table !== session.view.state.table)
        closeAllDialogs();
      single.onView?.(previous);
      notice.follow(previous);
    },
    render: (shell) =>
      notice.screen() ||
      (atTable() ? single.render(shell) : whole()?.overview(session, playback, findButton(shell))),
    title: () => title(session, playback),
    banner: () => [notice.banner(), watchingBanner(session), awardBanner(session)],
    menu: () => [
      isInPlay(session) &&
        session.view.state.table &&
        h("button", { onclick: showTables }, t("All tables")),
      single.menu?.(),
    ],
    wholeRoster: () =>
      h(
        "button",
        { onclick: showPlayers },
        tn("See all {count} player", "See all {count} players", session.headCount),
      ),
    leavingNote: (playerId) =>
      entryFor(session.view.state.seats, playerId)
        ? (single.leavingNote?.(playerId) ?? "")
        : t("Any chips leave play, and a player who is still in takes the next place."),
    hostTools: async () => (await loadTools()).prepare(session),
  };
}

/**
 * A lobby has no tables, and a player needs no feed but their own unless they come to be a host.
 * @param {HoldemSession} session
 */
async function followTables(session) {
  const isNeeded = (session.watching || session.isHost) && session.view.status !== "waiting";
  session.onAnyFeed = isNeeded ? () => {} : () => followTables(session);
  if (!isNeeded) return;
  const { TableFollower } = await session.visit.unlessLeft(import("./following.js"));
  await new TableFollower(session).keepUp();
}

/** @param {HoldemSession} session */
const isInPlay = ({ view }) => view.status === "playing" || view.status === "paused";

/** Where this is, and how the field stands. @param {HoldemSession} session @param {Playback} playback */
function title(session, playback) {
  const { status, state, you } = session.view;
  const { table, seating, tournament: field, seats } = state;
  if (status === "waiting")
    return session.watching && h("h1.name", t("Table {table}", { table: session.watching }));
  if (!table || !seating || !field || status === "finished" || playback.isAtOldTable) return null;
  const seat = seating.seats[seats.findIndex(({ player_id }) => player_id === you)];
  const isFinal = seating.final_table && field.entrants > seats.length;
  const figures = [
    // Translators: players who are still in.
    tn("{count} left", "{count} left", field.remaining),
    field.hand_for_hand ? t("hand for hand") : t("average {stack}", { stack: averageStack(field) }),
  ];
  return h(
    "div.field-title",
    h(
      "h1.name",
      seat
        ? t("Table {table}, seat {seat}", { table, seat })
        : isFinal
          ? t("Final table")
          : t("Table {table}", { table }),
    ),
    // The count would give away the end of a hand that is still being shown.
    h("small.name", { class: { held: playback.suspense } }, figures.join(" · ")),
  );
}

/** On a phone that has left its own seat, or the overview, to watch a table. @param {HoldemSession} session */
function watchingBanner(session) {
  const { watching } = session;
  if (!watching || isSharedScreen(session) || !isInPlay(session)) return null;
  const own = /** @type {HoldemView | null} */ (session.seatView);
  const table = own?.state.table;
  const isDue = table && own.to_act === own.you && own.status === "playing";
  const move = own?.state.seating?.your_move;
  const call = isDue
    ? t("Your turn at table {table}", { table })
    : table && move && t("Go to table {table}, seat {seat}", { table, seat: move.seat });
  return h(
    "p.banner",
    { key: call, class: { aside: !call }, onmount: () => call && chime("turn") },
    h("span", call || t("You are watching")),
    h(
      "a.button.small",
      { class: { primary: call }, href: addressOf(session) },
      table ? t("My seat") : t("All tables"),
    ),
  );
}

/** With real cards, a bust or a move waits a minute in case the award was wrong. @param {HoldemSession} session */
function awardBanner(session) {
  const action = session.hostLegal("confirm_award");
  return (
    action &&
    !session.myTurn &&
    h(
      "p.banner",
      h("span", t("Was that award right?")),
      h("button.small", { onclick: () => session.hostAct(action) }, t("Confirm it")),
    )
  );
}
