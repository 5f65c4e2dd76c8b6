/** The lobby: the invitation, and the players who have joined. */
import { knownGame } from "../net/memory.js";
import { botLabel, botTag, byLevel } from "../ui/bots.js";
import { confirm } from "../ui/dialog.js";
import { h, redrawIn } from "../ui/dom.js";
import { seldomDrawn } from "../ui/on-demand.js";
import { linkToCopy, qrCode } from "../ui/share.js";
import { clockTime, list } from "../ui/text.js";
import { rich, t, tn } from "../ui/words.js";

const turnLengths = seldomDrawn(() => import("../ui/turn-lengths.js"));

const HELP_AFTER_MS = 30_000;
/** A longer list would push the host's buttons, or the QR code, off the screen. */
export const MOST_LISTED = 12;

/** @param {Session} session */
export function invitation(session) {
  const { address } = session;
  return h(
    "section.panel.invitation",
    h("h2", t("Scan to join")),
    qrCode(address, t("QR code of the invitation link")),
    h("p.muted", rich(t("or enter this code at {site}"), { site: h("b", new URL(address).host) })),
    h("p.join-code", session.id),
    linkToCopy(address, addressPicker(session)),
    connectionHelp(session),
  );
}

/** Unless there is nothing to choose. @param {Session} session */
function addressPicker(session) {
  const { addresses } = session.config;
  const onclick = async () => {
    const { chooseAddress } = await session.visit.unlessLeft(import("./addresses.js"));
    chooseAddress(addresses, session.address);
  };
  return addresses?.length > 1 && h("button.small", { onclick }, t("Try another address"));
}

/** @param {Session} session */
function connectionHelp({ config, view, visit }) {
  if (config.loopback_only) {
    return h(
      "p.advice",
      rich(
        t(
          "Phones cannot reach this server yet. Stop it, and start it again with {command}. This game will still be here.",
        ),
        { command: h("code", "tableside serve --lan") },
      ),
    );
  }
  if (view.players.some((player) => !player.bot && player.player_id !== view.you)) return null;
  const waitMs = visit.startedAt + HELP_AFTER_MS - performance.now();
  if (waitMs > 0) return void redrawIn(waitMs);
  const onLan = (config.public_url ?? location.origin).startsWith("http:");
  return h(
    "p.advice",
    onLan
      ? t(
          "No phone getting through? Put it on the same Wi-Fi as the server (not a guest network), turn off its VPN, and allow tableside through the computer’s firewall.",
        )
      : t("No phone getting through? Check that it is online, or send it the link."),
  );
}

/** @param {Session} session @param {GameScreen} screen */
export function roster(session, screen) {
  const { players, max_players, you, previous_game_id: previousId } = session.view;
  const removable = session.hostLegal("remove_player")?.choices ?? [];
  const remove = async (/** @type {string} */ playerId) => {
    const { openRemoval } = await session.visit.unlessLeft(import("./removal.js"));
    openRemoval(session, screen, playerId);
  };
  /** @param {Api["PlayerView"]} player */
  const line = (player) => {
    const { player_id, name } = player;
    return h(
      "li",
      { key: player_id },
      avatar(name),
      h("div.name-and-tags", session.fittedName(player_id), botTag(player)),
      player_id === you && h("span.tag", t("You")),
      removable.includes(player_id) &&
        h(
          "button.quiet.close",
          {
            "aria-label": t("Remove {name}", { name }),
            onclick: () => remove(player_id),
          },
          "×",
        ),
    );
  };
  return h(
    "section.panel.stack.roster",
    h(
      "div.row",
      h("h2.grow", t("Players")),
      h("span.muted", t("{count} of {total}", { count: session.headCount, total: max_players })),
    ),
    h(
      "div.row",
      h("div.muted.terms", screen.summary?.(), pace(session)),
      guideButton(session, "small"),
    ),
    players.length
      ? h("ul.lines", players.slice(-MOST_LISTED).map(line))
      : h("p.empty", t("Nobody yet.")),
    players.length > MOST_LISTED && screen.wholeRoster?.(),
    session.isHost
      ? hostButtons(session)
      : you === null &&
          h("p.muted", t("The host starts the game from the device that created it.")),
    previousId && h("a", { href: `/play/${previousId}` }, t("Results of the last game")),
  );
}

/** @param {Session} session */
function pace({ view: { over_days, time_banks_ms, settings }, visit }) {
  if (over_days) return h("p", turnLengths(visit)?.longTurnRule(settings));
  const bankMs = (settings.time_bank_seconds ?? 0) * 1000;
  return (
    time_banks_ms &&
    h("p", t("Each player has a time bank of {time}.", { time: clockTime(bankMs) }))
  );
}

/** @param {Session} session @param {string} [look] */
export function guideButton(session, look) {
  const onclick = async () =>
    (await session.visit.unlessLeft(import("./guide.js"))).openGuide(session);
  return h("button", { class: look, onclick }, t("How to play"));
}

/** @param {string} name */
function avatar(name) {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return h("span.avatar", { style: { "--hue": hue }, "aria-hidden": true }, letters[0]);
}

/** @param {Session} session */
export function botButtons(session) {
  const bots = byLevel(session.hostView?.bots);
  /** @param {Api["BotOffer"]} offer */
  const button = (offer) => {
    const [level, onclick] = [
      botLabel(offer),
      () => session.hostPost("/players", { bot: offer.strategy }),
    ];
    return h("button.small", { "aria-label": t("Add a bot: {level}", { level }), onclick }, level);
  };
  return bots.length > 0 && h("div.row", h("span.muted", t("Add a bot")), bots.map(button));
}

/** @param {View} view */
const missingPlayers = (view) => view.min_players - view.players.length;

/** @param {Session} session */
export function startBar(session) {
  const seated = h("span.muted", tn("{count} seated", "{count} seated", session.headCount));
  return session.isHost && [seated, startButton(session)];
}

/** @param {Session} session */
function startButton(session) {
  const start = session.hostLegal("start");
  const missing = missingPlayers(session.view);
  const onclick = async () => {
    if (start && (hostIsSeated(session) || (await confirmNoSeat(session)))) {
      await session.hostAct(start);
    }
  };
  return h(
    "button",
    { class: { primary: start }, disabled: !start, onclick },
    missing > 0
      ? tn("Waiting for {count} more player", "Waiting for {count} more players", missing)
      : t("Start game"),
  );
}

/** @param {Session} session */
const hostIsSeated = ({ view }) => view.host_seat !== null || view.you !== null;

/**
 * A host who joined from another device looks like any player, so the names are there to check.
 * @param {Session} session
 */
function confirmNoSeat(session) {
  const detail = () => {
    if (session.headCount > MOST_LISTED)
      return t("If you mean to play and have not joined, join first.");
    const names = list(session.view.players.map(({ player_id }) => session.shortName(player_id)));
    return t("The players are {names}. If you mean to play and are not one of them, join first.", {
      names,
    });
  };
  return confirm(t("Are you playing too?"), detail, t("Start anyway"));
}

/** @param {Session} session */
export function settingsButton(session) {
  const onclick = async () => {
    const { openSettings } = await session.visit.unlessLeft(import("./settings.js"));
    await openSettings(session);
  };
  return session.hostLegal("set_settings") && h("button", { onclick }, t("Settings"));
}

/** @param {Session} session */
function hostButtons(session) {
  const arrange = async () =>
    (await session.visit.unlessLeft(import("./seating.js"))).openSeating(session);
  const recover = async () =>
    (await session.visit.unlessLeft(import("./links.js"))).showRecoveryLink(session);
  return h(
    "div.stack.roster-buttons",
    botButtons(session),
    h(
      "div.row.fill",
      knownGame(session.id).recoveryTicket && h("button", { onclick: recover }, t("Recovery link")),
      session.hostLegal("set_seating") && h("button", { onclick: arrange }, t("Seating")),
      settingsButton(session),
    ),
  );
}
