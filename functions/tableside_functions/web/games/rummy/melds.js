/** Enough of the rules to offer choices: where cards fit, and what a joker could stand for. */

// eslint-disable-next-line pages/marked-text -- its name in the API
export const JOKER = "Jk";
export const RANKS = "A23456789TJQK";
/** Red and black in turn, which makes a fanned hand easier to read. */
export const SUITS = "dchs";

/** What a card in a meld counts as: "Jk=7h" is "7h". @param {string} name */
export const face = (name) => name.slice(-2);

/** Every meld of this many cards. @param {number} size @param {boolean} corner */
function meldsOf(size, corner) {
  const suits = [...SUITS];
  const setSuits = { 3: suits.map((out) => suits.filter((suit) => suit !== out)), 4: [suits] }[
    size
  ];
  const sets = [...RANKS].flatMap((rank) => (setSuits ?? []).map((s) => s.map((x) => rank + x)));
  // An ace can be low or high, and round the corner a run goes on past it. A run of all thirteen
  // has the same cards wherever it begins, so it is listed once.
  const beyond = corner ? RANKS.slice(0, size - 1) : "A";
  const ladder = [...RANKS, ...(size < RANKS.length ? beyond : "")];
  const runs = suits.flatMap((suit) =>
    ladder.map((_, low) => ladder.slice(low, low + size).map((rank) => rank + suit)),
  );
  return size < 3 ? [] : [...sets, ...runs.filter((run) => run.length === size)];
}

/**
 * Each way to play these cards, alone or beside a meld, with every joker named.
 * @param {string[]} cards @param {string[]} [beside]
 * @param {boolean} [corner] Whether K-A-2 is a run.
 */
export function readings(cards, beside = [], corner = false) {
  const laid = beside.map(face);
  const known = [...laid, ...cards.filter((name) => name !== JOKER)];
  if (new Set(known).size < known.length) return [];
  return meldsOf(beside.length + cards.length, corner)
    .filter((meld) => known.every((name) => meld.includes(name)))
    .map((meld) =>
      meld
        .filter((name) => !laid.includes(name))
        .map((name) => (known.includes(name) ? name : `${JOKER}=${name}`)),
    );
}
