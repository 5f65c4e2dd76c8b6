/** Short chimes, synthesised in the browser, so that there is nothing to download. */
import { preferences } from "../net/memory.js";
import { redraw } from "./dom.js";

const NOTES_HZ = {
  turn: [659, 880],
  rise: [523, 659, 784, 1047, 784, 1047],
  tick: [784],
};
const NOTE_SECONDS = 0.16;
const AWAKE_MS = 2000;

const speaker = {
  /** @type {AudioContext | undefined} Made at the first tap. */
  audio: undefined,
  restTimer: 0,
  needsTap: true,
};

/**
 * Run the audio just long enough for a chime. Left running, it would drain a phone's battery.
 * @param {AudioContext} context
 */
function wake(context) {
  context.resume().catch(() => {});
  clearTimeout(speaker.restTimer);
  speaker.restTimer = setTimeout(() => context.suspend(), AWAKE_MS);
}

/** Browsers allow sound only after a tap, and an iPhone needs another after it has been locked. */
function unlock() {
  if (!speaker.needsTap && speaker.audio?.state !== "interrupted") return;
  speaker.needsTap = false;
  wake((speaker.audio ??= new AudioContext()));
  redraw();
}
document.addEventListener("visibilitychange", () => (speaker.needsTap = true));
addEventListener("click", unlock);
addEventListener("keyup", unlock);

export const soundIsLocked = () => !speaker.audio;

/** @param {keyof typeof NOTES_HZ} name */
export function chime(name) {
  const context = speaker.audio;
  if (!context || preferences.muted) return;
  wake(context);
  NOTES_HZ[name].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.001, start);
    volume.gain.exponentialRampToValueAtTime(0.35, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  });
}
