/** The lobby: the invitation, and the players who have joined. */
import { knownGame } from "../net/memory.js";
import { confirm } from "../ui/dialog.js";
import { h, redrawIn } from "../ui/dom.js";
import { linkToCopy, qrCode } from "../ui/share.js";
import { list, plural, shortName } from "../ui/text.js";

const HELP_AFTER_MS = 30_000;

/** @param {Session} session */
export function invitation(session) {
  const { address } = session;
  return h(
    "section.panel.invitation",
    h("h2", "Scan to join"),
    qrCode(address, "QR code of the invitation link"),
    h("p.muted", "or enter this code at ", h("b", new URL(address).host)),
    h("p.join-code", session.id),
    linkToCopy(address),
    connectionHelp(session),
  );
}

/** @param {Session} session */
function connectionHelp({ config, view, visit }) {
  if (config.loopback_only) {
    return h(
      "p.advice",
      "Phones cannot reach this server yet. Stop it, and start it again with ",
      h("code", "tableside serve --lan"),
      ". This game will still be here.",
    );
  }
  if (view.players.some((player) => !player.bot && player.player_id !== view.you)) return null;
  const waitMs = visit.startedAt + HELP_AFTER_MS - performance.now();
  if (waitMs > 0) return void redrawIn(waitMs);
  const onLan = (config.public_url ?? location.origin).startsWith("http:");
  return h(
    "p.advice",
    onLan
      ? "No phone getting through? Put it on the same Wi-Fi as the server (not a guest network), turn off its VPN, and allow tableside through the computer’s firewall."
      : "No phone getting through? Check that it is online, or send it the link.",
  );
}

/**
 * @param {Session} session @param {GameScreen} screen
 * @param {Child} [start] A Start button, to follow the host's other buttons.
 */
export function roster(session, screen, start) {
  const { players, max_players, you, previous_game_id: previousId } = session.view;
  const removable = session.hostLegal("remove_player")?.choices ?? [];
  const remove = async (/** @type {string} */ playerId) => {
    const { openRemoval } = await session.visit.unlessLeft(import("./removal.js"));
    openRemoval(session, screen, playerId);
  };
  /** @param {Api["PlayerView"]} player */
  const line = ({ player_id, name, bot }) =>
    h(
      "li",
      { key: player_id },
      avatar(name),
      h("span.name.grow", name),
      bot && h("span.tag", "Bot"),
      player_id === you && h("span.tag", "You"),
      removable.includes(player_id) &&
        h(
          "button.quiet.close",
          {
            "aria-label": `Remove ${name}`,
            onclick: () => remove(player_id),
          },
          "×",
        ),
    );
  return h(
    "section.panel.stack.roster",
    h("div.row", h("h2.grow", "Players"), h("span.muted", `${players.length} of ${max_players}`)),
    screen.summary && h("div.muted", screen.summary()),
    players.length ? h("ul.lines", players.map(line)) : h("p.empty", "Nobody yet."),
    session.isHost
      ? hostButtons(session, start)
      : you === null && h("p.muted", "The host starts the game from the device that created it."),
    previousId && h("a", { href: `/play/${previousId}` }, "Results of the last game"),
  );
}

/** @param {string} name */
function avatar(name) {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return h("span.avatar", { style: { "--hue": hue }, "aria-hidden": true }, letters[0]);
}

/** @param {Session} session */
export function botButtons(session) {
  const bots = session.hostView?.bots ?? [];
  const add = (/** @type {string} */ bot) => session.hostPost("/players", { bot });
  return (
    bots.length > 0 &&
    h(
      "div.row",
      h("span.muted", "Add a bot"),
      bots.map(({ strategy, label }) =>
        h(
          "button.small",
          { "aria-label": `Add a bot: ${label}`, onclick: () => add(strategy) },
          label,
        ),
      ),
    )
  );
}

/** @param {View} view */
const missingPlayers = (view) => view.min_players - view.players.length;

/** @param {Session} session */
export function startButton(session) {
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
    missing > 0 ? `Waiting for ${plural(missing, "more player")}` : "Start game",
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
    const names = list(session.view.players.map(({ name }) => shortName(name)));
    return `The players are ${names}. If you mean to play and are not one of them, join first.`;
  };
  return confirm("Are you playing too?", detail, "Start anyway");
}

/** @param {Session} session */
export function settingsButton(session) {
  const onclick = async () => {
    const { openSettings } = await session.visit.unlessLeft(import("./settings.js"));
    await openSettings(session);
  };
  return session.hostLegal("set_settings") && h("button", { onclick }, "Settings");
}

/** @param {Session} session @param {Child} start */
function hostButtons(session, start) {
  const arrange = async () =>
    (await session.visit.unlessLeft(import("./seating.js"))).openSeating(session);
  const recover = async () =>
    (await session.visit.unlessLeft(import("./links.js"))).showRecoveryLink(session);
  return h(
    "div.stack.roster-buttons",
    botButtons(session),
    h(
      "div.row.fill",
      knownGame(session.id).recoveryTicket && h("button", { onclick: recover }, "Recovery link"),
      missingPlayers(session.view) <= 0 && h("button", { onclick: arrange }, "Seating"),
      settingsButton(session),
      start,
    ),
  );
}
