/** Passing a link on: by the share sheet, by copying or as a QR code. */
import { request } from "../net/api.js";
import { publicOrigin } from "../net/memory.js";
import { chooseAddress } from "../shell/addresses.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { copy, qrCode, saveFile } from "../ui/share.js";
import { button, loaded } from "./parts.js";

/** @param {Club} club @param {string} secret @param {(link: string, config: Api["Config"]) => Child} draw */
function withLink(club, secret, draw) {
  return loaded(
    club,
    "config",
    (config) => draw(`${publicOrigin(config)}/club/${club.id}#${secret}`, config),
    () => request("/config", { visit: club.visit }),
  );
}

/** Over plain HTTP there is no share sheet. @param {ShareData} content */
export function shareButton(content) {
  const share = () =>
    navigator.share(content).catch((error) => {
      if (error.name !== "AbortError") copy(content.url ?? content.text ?? "");
    });
  return "share" in navigator && button("Share", share);
}

/** @param {Club} club @param {string} token @param {string} title @param {string} advice */
export function openLink(club, token, title, advice) {
  openDialog(title, () =>
    withLink(club, `key=${token}`, (url, config) => [
      h("p", advice),
      h(
        "div.row.fill",
        shareButton({ title: club.view.name, url }),
        button("Copy link", () => copy(url)),
      ),
      h("div.invitation", qrCode(url, "QR code of this link"), h("span.link", url)),
      reach(url, config),
    ]),
  );
}

/** @param {string} url @param {Api["Config"]} config */
function reach(url, { loopback_only, addresses }) {
  if (loopback_only) {
    const advice =
      "Other devices cannot reach this server yet. Stop it, and start it again with “tableside serve --lan”.";
    return h("p.advice", advice);
  }
  return [
    url.startsWith("http:") &&
      h("small", "This link works on the server’s own network, while the server is running."),
    addresses?.length > 1 &&
      button("Try another address", () => chooseAddress(addresses, url), "small"),
  ];
}

/** @param {Club} club */
export function openOwnLink(club) {
  const advice =
    "Send this to yourself, or scan it with your other devices. Whoever has it can act as you.";
  openLink(club, club.token, "Your link", advice);
}

/** @param {Club} club @param {string} name @param {string} token */
export function openMembersLink(club, name, token) {
  const advice = `Send this to ${name} alone. It works on any device, again and again.`;
  openLink(club, token, `${name}’s link`, advice);
}

/** The ways to put the recovery link somewhere safe. @param {Club} club @param {string} ticket */
export function keepingLink(club, ticket) {
  return withLink(club, `ticket=${ticket}`, (url) => {
    const title = `Open this link to become an admin of ${club.view.name} again.`;
    const file = () => new Blob([`${title}\n${url}\n`], { type: "text/plain" });
    return [
      h(
        "div.row.fill",
        shareButton({ title, url }),
        button("Copy", () => copy(url)),
        button("Save as a file", () => saveFile(file(), "club-recovery-link.txt")),
      ),
      h("span.link", url),
    ];
  });
}
