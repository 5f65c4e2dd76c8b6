/** The night so far: a chart of the stacks, and the hands as a file. */
import { Refusal } from "../../net/api.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { tabs } from "../../ui/forms.js";
import { saveFile } from "../../ui/share.js";
import { t, tc } from "../../ui/words.js";
import { signed } from "./amounts.js";
import { unitsOf } from "./units.js";

/** @typedef {"stacks" | "net"} Measure */

const PLOT = { left: 50, right: 352, top: 10, bottom: 200 };
const COLOURS = ["#f2c14e", "#6cc4ff", "#ff8f80", "#84dfb1", "#cfa6ff", "#f4f1e8"];
const DASHES = [null, "6 3", "1 4"];

/** @param {HoldemSession} session @param {number} [table] Of several. */
export async function downloadHands(session, table) {
  const parts = [];
  for (let from = /** @type {string | null} */ ("1"); from;) {
    const { blob, headers } = await session.read(
      `/hands.phhs?from=${from}${table ? `&table=${table}` : ""}`,
    );
    parts.push(blob);
    from = headers.get("X-Next-From");
  }
  saveFile(
    new Blob(parts, { type: "text/plain" }),
    `${session.id}${table ? `-table-${table}` : ""}.phhs`,
  );
}

/** @param {HoldemSession} session @param {number} [table] Of several. */
export async function openChart(session, table) {
  const { hands, players } = fromTheStart(
    await session.get(table ? `/stacks?table=${table}` : "/stacks"),
  );
  if (!hands.length) throw new Refusal(t("No hand has ended at that table yet."));
  const { brief, rough } = unitsOf(session.view);
  let measure = /** @type {Measure} */ ("stacks");
  /** @type {string | null} */
  let singled = null;
  const measures = /** @type {[Measure, string][]} */ ([
    ["stacks", t("Stacks")],
    ["net", t("Won and lost")],
  ]);
  openDialog(table ? t("Stacks at table {table}", { table }) : t("Chart of stacks"), () => {
    /** @type {Line[]} */
    const lines = players.map((player, index) => ({
      id: player.player_id,
      values: player[measure],
      pen: {
        stroke: COLOURS[index % COLOURS.length],
        "stroke-dasharray": DASHES[Math.floor(index / COLOURS.length)],
        opacity: singled && singled !== player.player_id ? 0.15 : 1,
      },
    }));
    /** @param {Line} line */
    const key = ({ id, values, pen }) => {
      const last = values.filter((value) => value !== null).pop() ?? 0;
      return h(
        "button.small",
        { "aria-pressed": singled === id, onclick: () => (singled = singled === id ? null : id) },
        h("svg", { viewBox: "0 0 18 4", "aria-hidden": true }, h("path", { d: "M1 2h16", ...pen })),
        h("span.grow.named", session.fittedName(id)),
        measure === "net" ? signed(last, brief) : brief(last),
      );
    };
    return [
      tabs(tc("noun", "Measure"), measures, measure, (chosen) => (measure = chosen)),
      chart(hands, lines, rough),
      h("div.legend", lines.map(key)),
    ];
  });
}

/**
 * Add the starting stacks as hand 0, so that the chart shows the first hand's change.
 * @param {Api["Chart"]} night
 */
function fromTheStart({ hands, players }) {
  if (hands[0] !== 1) return { hands, players };
  /** @param {Api["ChartLine"]} player */
  const withStart = ({ player_id, stacks, net }) => {
    const [after, won] = [stacks[0], net[0]];
    const seated = after !== null && won !== null;
    return {
      player_id,
      stacks: [seated ? after - won : null, ...stacks],
      net: [seated ? 0 : null, ...net],
    };
  };
  return { hands: [0, ...hands], players: players.map(withStart) };
}

/** @typedef {{id: string, values: (number | null)[], pen: Json}} Line */

/**
 * Round numbers for the chart's horizontal lines, covering all the values.
 * @param {number[]} values
 */
function gridLines(values) {
  const [low, high] = [Math.min(...values), Math.max(Math.min(...values) + 4, ...values)];
  const power = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = power * ([1, 2, 5].find((factor) => (high - low) / (factor * power) <= 5) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

/** @param {number[]} hands @param {Line[]} lines @param {Units["rough"]} write */
function chart(hands, lines, write) {
  const grid = gridLines(lines.flatMap((line) => line.values.filter((value) => value !== null)));
  const [low, high] = [grid[0], grid[grid.length - 1]];
  const x = (/** @type {number} */ index) =>
    PLOT.left + ((PLOT.right - PLOT.left) * index) / Math.max(1, hands.length - 1);
  const y = (/** @type {number} */ value) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);
  /**
   * The line breaks at a null, where the player was not at the table.
   * @param {(number | null)[]} values
   */
  const path = (values) =>
    values
      .map((value, at) =>
        value === null
          ? ""
          : `${(values[at - 1] ?? null) === null ? "M" : "L"}${x(at)} ${y(value)}h0`,
      )
      .join("");
  const hand = hands[hands.length - 1] ?? 0;
  const lastHand = t("Hand {hand}", { hand });
  return h(
    "svg.chart",
    {
      viewBox: "0 0 360 222",
      role: "img",
      "aria-label": t("Each player’s chips, up to Hand {hand}", { hand }),
    },
    grid.map((value) => [
      h("path.grid", { d: `M${PLOT.left} ${y(value)}H${PLOT.right}` }),
      h("text", { x: PLOT.left - 6, y: y(value) + 4, "text-anchor": "end" }, write(value)),
    ]),
    h(
      "text",
      { x: PLOT.left, y: 218 },
      hands[0] ? t("Hand {hand}", { hand: hands[0] }) : tc("noun", "Start"),
    ),
    hands.length > 1 && h("text", { x: PLOT.right, y: 218, "text-anchor": "end" }, lastHand),
    lines.map(({ values, pen }) => h("path.line", { d: path(values), ...pen })),
  );
}
