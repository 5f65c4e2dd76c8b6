/** A chip's colour is kept by its name in CSS, and is shown and typed in the page's language. */
import { tc } from "../../ui/words.js";

const NAMES = new Map([
  ["white", tc("colour of a chip", "white")],
  ["red", tc("colour of a chip", "red")],
  ["blue", tc("colour of a chip", "blue")],
  ["green", tc("colour of a chip", "green")],
  ["black", tc("colour of a chip", "black")],
  ["purple", tc("colour of a chip", "purple")],
  ["yellow", tc("colour of a chip", "yellow")],
  ["orange", tc("colour of a chip", "orange")],
  ["pink", tc("colour of a chip", "pink")],
  ["grey", tc("colour of a chip", "grey")],
  ["brown", tc("colour of a chip", "brown")],
]);

/** Any other is shown as it was typed. @param {string} colour */
export const colourName = (colour) => NAMES.get(colour) ?? colour;

/** @param {string} typed */
export function colourIn(typed) {
  const wanted = typed.trim().toLowerCase();
  return [...NAMES].find(([, name]) => name.toLowerCase() === wanted)?.[0] ?? typed;
}
