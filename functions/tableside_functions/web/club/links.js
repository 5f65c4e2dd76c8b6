/** Passing a link on: by the share sheet, by copying or as a QR code. */
import { request } from "../net/api.js";
import { publicOrigin } from "../net/memory.js";
import { chooseAddress } from "../shell/addresses.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { copy, qrCode, saveFile } from "../ui/share.js";
import { t, tc } from "../ui/words.js";
import { button, loaded, opens } from "./parts.js";

/** @param {Club} club @param {string} secret From the "#" on. @param {(link: string, config: Api["Config"]) => Child} draw */
function withLink(club, secret, draw) {
  return loaded(
    club,
    "config",
    (config) => draw(`${publicOrigin(config)}/club/${club.id}${secret}`, config),
    () => request("/config", { visit: club.visit }),
  );
}

/** Over plain HTTP there is no share sheet. @param {ShareData} content */
export function shareButton(content) {
  const share = () =>
    navigator.share(content).catch((error) => {
      if (error.name !== "AbortError") copy(content.url ?? content.text ?? "");
    });
  return "share" in navigator && button(tc("verb", "Share"), share);
}

/**
 * @param {Club} club @param {string | null} token @param {string} title @param {string} advice
 * @param {Child} [extra]
 */
export function openLink(club, token, title, advice, extra) {
  openDialog(title, () =>
    withLink(club, token ? `#key=${token}` : "", (url, config) => [
      h("p", advice),
      h(
        "div.row.fill",
        shareButton({ title: club.view.name, url }),
        button(t("Copy link"), () => copy(url)),
      ),
      h("div.invitation", qrCode(url, t("QR code of this link")), h("span.link", url)),
      reach(url, config),
      extra,
    ]),
  );
}

/** @param {string} url @param {Api["Config"]} config */
function reach(url, { loopback_only, addresses }) {
  if (loopback_only) {
    const advice = t(
      "Other devices cannot reach this server yet. Stop it, and start it again with “tableside serve --lan”.",
    );
    return h("p.advice", advice);
  }
  return [
    url.startsWith("http:") &&
      h("small", t("This link works on the server’s own network, while the server is running.")),
    addresses?.length > 1 &&
      button(t("Try another address"), () => chooseAddress(addresses, url), "small"),
  ];
}

/** @param {Club} club */
export function openOwnLink(club) {
  const advice = t(
    "Send this to yourself, or scan it with your other devices. Whoever has it can act as you.",
  );
  const replace = opens(club, () => import("./replacing-link.js"));
  const ifAstray = club.view.is_admin
    ? button(t("Replace my link"), replace)
    : h("small", t("If someone else has it, ask an admin to revoke it."));
  openLink(club, club.token, t("Your link"), advice, ifAstray);
}

/** The page's own address has a token, so this is the one to post. @param {Club} club */
export function openClubsLink(club) {
  const advice = t(
    "This one is safe to post. It opens the club only in a browser that has opened a personal link.",
  );
  openLink(club, null, t("Link for the chat"), advice);
}

/** @param {Club} club @param {string} name @param {string} token */
export function openMembersLink(club, name, token) {
  const advice = t("Send this to {name} alone. It works on any device, again and again.", { name });
  openLink(club, token, t("{name}’s link", { name }), advice);
}

/** The ways to put the recovery link somewhere safe. @param {Club} club @param {string} ticket */
export function keepingLink(club, ticket) {
  return withLink(club, `#ticket=${ticket}`, (url) => {
    const title = t("Open this link to become an admin of {club} again.", { club: club.view.name });
    const file = () => new Blob([`${title}\n${url}\n`], { type: "text/plain" });
    return [
      h(
        "div.row.fill",
        shareButton({ title, url }),
        button(t("Copy"), () => copy(url)),
        button(t("Save as a file"), () => saveFile(file(), "club-recovery-link.txt")),
      ),
      h("span.link", url),
    ];
  });
}
