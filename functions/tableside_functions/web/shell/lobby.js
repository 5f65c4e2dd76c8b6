/** The lobby: the invitation, and the players who have joined. */
import { addBot } from "../net/entry.js";
import { knownGame } from "../net/memory.js";
import { h, redrawIn } from "../ui/dom.js";
import { linkToCopy, qrCode } from "../ui/share.js";
import { plural } from "../ui/text.js";
import { addressOf, showRecoveryLink } from "./links.js";

const HELP_AFTER_MS = 30_000;

/** @param {Session} session */
export function invitation(session) {
  const address = addressOf(session);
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
  const { players, max_players, you } = session.view;
  const { previousId } = knownGame(session.id);
  const removable = session.hostLegal("remove_player")?.choices ?? [];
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
            onclick: () => session.hostAct({ type: "remove_player", player_id }),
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
  const add = (/** @type {string} */ bot) =>
    session.visit.unlessLeft(addBot(session.id, bot)).then(() => session.refresh());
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
  return h(
    "button",
    { class: { primary: start }, disabled: !start, onclick: () => start && session.hostAct(start) },
    missing > 0 ? `Waiting for ${plural(missing, "more player")}` : "Start game",
  );
}

/** @param {Session} session @param {Child} start */
function hostButtons(session, start) {
  const arrange = async () =>
    (await session.visit.unlessLeft(import("./seating.js"))).openSeating(session);
  const recover = () => showRecoveryLink(session);
  return h(
    "div.stack.roster-buttons",
    botButtons(session),
    h(
      "div.row.fill",
      knownGame(session.id).recoveryTicket && h("button", { onclick: recover }, "Recovery link"),
      missingPlayers(session.view) <= 0 && h("button", { onclick: arrange }, "Seating"),
      start,
    ),
  );
}
