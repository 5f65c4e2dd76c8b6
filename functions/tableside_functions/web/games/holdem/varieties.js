/** The games and mixes that a host picks from by name. */
import { say } from "../../ui/message.js";

/** The settings that say which games are dealt, as they are by default. */
const HOLDEM = { variant: "holdem", limit: null, rotation: null, dealers_choice: false };

/** @param {Json} settings @returns {Json} Those of them that say which games are dealt. */
export function gamesIn(settings) {
  const { variant, limit, rotation, dealers_choice } = { ...HOLDEM, ...settings };
  return { variant, limit, rotation, dealers_choice };
}

/** With the pages' own apostrophe. @param {Api["MessageJson"]} message */
export const nameIn = (message) => say(message).replace("'", "’");

/** @param {Json[]} games As they come with the server's presets. @returns {Variety[]} */
export const varietiesOf = (games) =>
  games.map(({ message, settings }) => ({ name: nameIn(message), settings: gamesIn(settings) }));
