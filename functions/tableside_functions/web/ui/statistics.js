/** A table of how each person has played poker, for one night or for a club's season. */
import { h } from "./dom.js";
import { onDemand } from "./on-demand.js";
import { loadStyle } from "./styles.js";
import { locale, t, tc, tn } from "./words.js";

/** @typedef {Omit<Api["PlayerStatistics"], "player_id">} Row */

const ROWS_AT_ONCE = 30;
const PERCENT = new Intl.NumberFormat(locale, { style: "percent" });
const SIGNED = new Intl.NumberFormat(locale, {
  signDisplay: "exceptZero",
  maximumFractionDigits: 0,
});
const SIGNED_SHORT = new Intl.NumberFormat(locale, { signDisplay: "always", notation: "compact" });

/** @type {{label: string, term: string, meaning: string, cell: (row: Row) => Child}[]} */
const COLUMNS = [
  {
    label: tc("statistic", "Played"),
    term: "VPIP",
    meaning: t("Called or raised in the first round of betting. Paying a blind does not count."),
    cell: (row) => share(row.vpip, row.vpip_sample),
  },
  {
    label: tc("statistic", "Raised"),
    term: "PFR",
    meaning: t("Raised in the first round of betting."),
    cell: (row) => share(row.pfr, row.pfr_sample),
  },
  {
    label: tc("statistic", "Re-raised"),
    term: "3-bet",
    meaning: t("Answered the first raise of that round with another."),
    cell: (row) => share(row.three_bet, row.three_bet_sample),
  },
  {
    label: tc("statistic", "Won"),
    term: tc("statistic", "showdown"),
    meaning: t("Took some of the pot, in the hands that they played to a showdown."),
    cell: (row) => share(row.showdowns_won, row.showdowns_won_sample),
  },
  {
    label: tc("statistic", "Profit"),
    term: "bb/100",
    meaning: t("Big blinds won or lost for every 100 hands."),
    cell: (row) => profit(row.bb_per_100 ?? 0, row.hands),
  },
];

export class StatisticsTable {
  #shown = ROWS_AT_ONCE;
  #hasStyle;

  /** @param {Visit} visit */
  constructor(visit) {
    const style = loadStyle(visit, new URL("./statistics.css", import.meta.url));
    this.#hasStyle = onDemand(visit, () => style);
  }

  /**
   * @template {Row} T
   * @param {T[]} rows The `players` of a game's `/stats`, or the `rows` of a club's.
   * @param {(row: T) => boolean} isOwn The viewer's row comes first.
   * @returns {Child}
   */
  render(rows, isOwn) {
    const played = rows.filter(({ hands }) => hands);
    if (!played.length) return h("p.empty", t("No hands have been counted yet."));
    if (!this.#hasStyle()) return null;
    played.sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)) || b.hands - a.hands);
    const hidden = played.length - this.#shown;
    const showMore = () => (this.#shown += ROWS_AT_ONCE);
    return [
      h(
        "table.statistics",
        h(
          "thead",
          h(
            "tr",
            COLUMNS.map(({ label, term }) => h("th", { scope: "col" }, label, h("small", term))),
          ),
        ),
        played.slice(0, this.#shown).map((row) => person(row, isOwn(row))),
      ),
      hidden > 0 &&
        h("button.small", { onclick: showMore }, t("Show more ({count} left)", { count: hidden })),
      legend(),
    ];
  }
}

/** A name has a line to itself, so that five figures fit a small phone. @param {Row} row @param {boolean} isOwn */
function person(row, isOwn) {
  const heading = h(
    "div.row",
    h("b.name", row.name),
    isOwn && h("span.tag", t("You")),
    h("small", tn("{count} hand", "{count} hands", row.hands)),
  );
  return h(
    "tbody",
    h("tr", h("th", { scope: "rowgroup", colspan: COLUMNS.length }, heading)),
    h(
      "tr",
      COLUMNS.map(({ cell }) => cell(row)),
    ),
  );
}

/** @param {number | null} part @param {number} sample */
function share(part, sample) {
  return figure(part === null ? null : PERCENT.format(part), sample);
}

/** @param {number} rate @param {number} hands */
function profit(rate, hands) {
  const style = Math.abs(rate) < 10_000 ? SIGNED : SIGNED_SHORT;
  return figure(style.format(rate).replace("-", "−"), hands);
}

/** @param {string | null} value @param {number} sample */
function figure(value, sample) {
  return h("td", value ?? "–", h("small", t("of {sample}", { sample })));
}

function legend() {
  return h(
    "div.stack.statistics-legend",
    h(
      "p.muted",
      t(
        "Under each figure is the number of hands it rests on. With fewer than a few hundred, it says more about the cards than about the player.",
      ),
    ),
    h(
      "dl",
      COLUMNS.map(({ label, meaning }) => [h("dt", label), h("dd.muted", meaning)]),
    ),
  );
}
