/** The buttons of a screen that the room shares. */
import { prefer, preferences } from "../net/memory.js";
import { h } from "../ui/dom.js";
import { chime, soundIsLocked } from "../ui/sound.js";
import { t } from "../ui/words.js";

/**
 * A browser plays no sound before the first tap, so the switch reads "off" until then.
 * @param {string} [lookUntilTapped]
 */
export function soundSwitch(lookUntilTapped) {
  const on = !preferences.muted && !soundIsLocked();
  const onclick = () => {
    prefer({ muted: on });
    setTimeout(() => chime("tick"));
  };
  const props = { class: !on && !preferences.muted && lookUntilTapped, onclick };
  return h("button.small.sound-switch", props, on ? t("Sound is on") : t("Sound is off"));
}

/** @param {string} [look] */
export function fullScreenButton(look) {
  const onclick = () => document.documentElement.requestFullscreen();
  return (
    "requestFullscreen" in document.body && h("button", { class: look, onclick }, t("Full screen"))
  );
}
