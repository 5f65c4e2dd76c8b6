/** A player's own link, which opens their seat on any device until they revoke it. */
import { knownGame, rememberGame } from "../net/memory.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { copy, qrCode } from "../ui/share.js";
import { toast } from "../ui/toast.js";
import { t, tc, tn } from "../ui/words.js";

/** @param {Session} session @param {string} [look] */
export function ownLinkButton(session, look) {
  const seat = session.seatView;
  const isOffered = seat?.you && !seat.next_game_id && (!seat.standing || seat.own_link);
  const onclick = () =>
    openDialog(
      t("My link"),
      () => sheet(session),
      () => foot(session),
    );
  return isOffered && h("button", { class: look, onclick }, t("My link"));
}

/** A game over days outlasts what some browsers remember. @param {Session} session */
export function linkAdvice(session) {
  return h(
    "p.banner.aside",
    h("span", t("This game will take days. Keep a link to your seat.")),
    ownLinkButton(session, "small"),
  );
}

/** Null unless this browser has the one that works now. @param {Session} session */
function addressOf(session) {
  const ticket = knownGame(session.id).ownLink;
  const isCurrent = ticket && ticket.split(".")[0] === session.seatView?.own_link?.link_id;
  return isCurrent ? `${session.address}#ticket=${ticket}` : null;
}

/** @param {Session} session */
function sheet(session) {
  const address = addressOf(session);
  const { link_id, devices = 0 } = session.seatView?.own_link ?? {};
  return h(
    "div.invitation.own-link",
    h(
      "p.advice",
      t("Whoever has this link sees your cards and can play for you. Keep it to yourself."),
    ),
    address
      ? [qrCode(address, t("QR code of your own link")), h("span.link", address)]
      : link_id && h("p", t("Your link was made on another device. A new one takes its place.")),
    h(
      "p.muted",
      t(
        "It opens your seat on another phone or tablet, or here if this browser forgets it. Send it to yourself.",
      ),
    ),
    devices > 0 &&
      h("p", tn("{count} device has come by it.", "{count} devices have come by it.", devices)),
    (link_id || devices > 0) &&
      h("button.danger", { onclick: () => revoke(session) }, t("Revoke my link")),
  );
}

/** @param {Session} session */
function foot(session) {
  const url = addressOf(session);
  if (!url) return h("button.primary", { onclick: () => make(session) }, t("Make my link"));
  // It rejects when the player closes the share sheet.
  const share = () => navigator.share({ url }).catch(() => {});
  return [
    "share" in navigator && h("button", { onclick: share }, tc("verb", "Share")),
    h("button.primary", { onclick: () => copy(url) }, t("Copy link")),
  ];
}

/** @param {Session} session */
async function make(session) {
  const { ticket } = await session.seatPost("/own-link");
  rememberGame(session.id, { ownLink: ticket });
}

/** @param {Session} session */
async function revoke(session) {
  const detail = t(
    "The link stops working, and other devices that came by it are shut out. You keep your seat here, and on the device that you joined with.",
  );
  if (!(await confirm(t("Revoke your link?"), detail, t("Revoke")))) return;
  await session.seatPost("/own-link/revoke");
  rememberGame(session.id, { ownLink: undefined });
  toast(t("Your link no longer works."));
}
