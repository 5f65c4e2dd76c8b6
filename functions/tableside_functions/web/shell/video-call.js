/** The link to a video call: opening it, and the host's sheet that pins it. */
import { Refusal } from "../net/api.js";
import { closeAllDialogs, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, typed } from "../ui/forms.js";
import { t } from "../ui/words.js";

/** It names the site, so that nobody is sent there blind. @param {Session} session @param {string} [look] */
export function callButton({ view }, look) {
  const href = view.call_link;
  return (
    href &&
    h(
      "a.button.call-link",
      { class: look, href, target: "_blank", rel: "noopener noreferrer" },
      t("Video call"),
      h("small", new URL(href).hostname),
    )
  );
}

/** @param {Session} session */
export const callBanner = (session) => h("p.banner.aside", callButton(session, "small"));

/** @param {Session} session */
export function pinCallButton(session) {
  const label = session.view.call_link ? t("Change the video call") : t("Pin a video call");
  const onclick = () => openPinning(session, label);
  return session.hostLegal("set_call_link") && h("button", { onclick }, label);
}

/** @param {Session} session @param {string} title */
function openPinning(session, title) {
  const pinned = session.hostView?.call_link;
  const save = (/** @type {string | null} */ url) =>
    session.hostAct({ type: "set_call_link", url }).then(closeAllDialogs);
  const submit = (/** @type {FormData} */ data) => {
    if (!typed(data, "url") && !pinned) throw new Refusal(t("Paste the link to the call first."));
    return save(typed(data, "url"));
  };
  const input = { name: "url", value: pinned ?? "", inputmode: "url", autocapitalize: "off" };
  const hint = t("Everyone with a seat sees it. Someone who is only watching does not.");
  openDialog(title, () => [
    form(t("Save"), submit, field(t("Paste the link, or the whole invitation"), input, hint)),
    pinned && h("button.danger", { onclick: () => save(null) }, t("Remove the link")),
  ]);
}
