/** Chooses which of the server's addresses goes into links and QR codes, when it has several. */
import { remember } from "../net/memory.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @param {Api["Address"][]} addresses @param {string} link The game's, as it is now. */
export function chooseAddress(addresses, link) {
  /** @param {Api["Address"]} address */
  const choice = ({ url, adapter }) => {
    const primary = link.startsWith(`${url}/`);
    const onclick = () => {
      remember("address", url);
      closeDialog();
    };
    const label = new URL(url).host + (adapter ? ` (${adapter})` : "");
    return h("button", { key: url, class: { primary }, "aria-pressed": primary, onclick }, label);
  };
  openDialog(t("Address for phones"), () => [
    h("p", t("The server is on several networks. Pick the one that the phones are on.")),
    addresses.map(choice),
  ]);
}
