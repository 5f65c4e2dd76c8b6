/** The letters on cards. */
import { preferences } from "../net/memory.js";
import { tc } from "./words.js";

/** @type {Record<string, string>} As the language's own packs print them. */
export const OWN_LETTERS = {
  J: tc("letter on a jack", "J"),
  Q: tc("letter on a queen", "Q"),
  K: tc("letter on a king", "K"),
  A: tc("letter on an ace", "A"),
};

/** What is printed on a card of this rank. @param {string} rank As in the API. */
export const rankLetter = (rank) =>
  rank === "T" ? "10" : (preferences.ownLetters && OWN_LETTERS[rank]) || rank;
