/** A ready message for whoever is holding up the game, to send by any app. */
import { h } from "../ui/dom.js";
import { copy } from "../ui/share.js";
import { t } from "../ui/words.js";

/** Null if the game waits for no other person. @param {Session} session */
function message(session) {
  const { name: game, status, pause, to_act, you } = session.view;
  if (session.isPractice) return null;
  if (status === "waiting" || pause?.reason === "host") {
    if (session.isHost || you === null) return null;
    return pause
      ? t("“{game}” is paused. Can we go on?", { game })
      : t("We are ready for “{game}”. Can we start?", { game });
  }
  const player = session.player(to_act);
  if (status !== "playing" || !player || to_act === you || player.bot || player.stand_in)
    return null;
  return t("{name}, it’s your turn in “{game}”.", { name: player.name, game });
}

/** Over plain HTTP there is no sharing. @param {string} text */
async function share(text) {
  const paste = () => copy(text, t("The message is copied. Paste it into your chat."));
  if (!navigator.share) return paste();
  return navigator.share({ text }).catch((error) => error.name !== "AbortError" && paste());
}

/** @param {Session} session @param {string} [look] */
export function nudgeButton(session, look) {
  const text = message(session);
  const onclick = () => share(`${text} ${session.address}`);
  // Translators: a verb, on a button. It sends a friendly reminder to the player who is awaited.
  return text && h("button", { key: "nudge", class: look, onclick }, t("Nudge"));
}
