/** The board. Each player's stones have a shape and a number, as well as a colour. */
import { h } from "../../ui/dom.js";
import { explain } from "../../ui/toast.js";
import { t, tc } from "../../ui/words.js";
import { includes, ownerOf, where, whyNotNow } from "./words.js";

/**
 * @typedef {object} Picking Makes the cells buttons.
 * @property {number} number The player's number, to draw their stone on each picked cell.
 * @property {Cell[]} picked
 * @property {(cell: Cell) => unknown} tap
 * @property {BoardFocus} focus The board is one stop for the Tab key; the arrows move within it.
 */

/**
 * @typedef {object} Marks
 * @property {Cell[]} [legal]
 * @property {Cell[]} [latest] Those of the move that the caption tells.
 * @property {Cell[]} [missed] Those played since the player's last turn.
 */

const OUTLINES = [
  "M50 8a42 42 0 1 0 .01 0z",
  "M14 14h72v72H14z",
  "M50 4 96 50 50 96 4 50z",
  "M50 6 95 88H5z",
  "M27 11h46l22 39-22 39H27L5 50z",
];
const TRIANGLE = 4;

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {number} number */
export function stone(number) {
  return h(
    "svg.stone",
    { key: number, class: `player-${number}`, viewBox: "0 0 100 100", "aria-hidden": true },
    h("path", { d: OUTLINES[number - 1] }),
    h("text", { x: 50, y: number === TRIANGLE ? 79 : 68 }, number),
  );
}

/** @param {StonesSession} session @param {Marks} marks @param {Picking} [picking] */
export function board(session, { legal = [], latest = [], missed = [] }, picking) {
  const { view } = session;
  const [stopRow, stopColumn] = picking?.focus.cell ?? legal[0] ?? [0, 0];

  /** @param {number} owner @param {Cell} cell */
  function square(owner, cell) {
    const marks = {
      taken: owner > 0,
      last: includes(latest, cell),
      missed: includes(missed, cell),
      legal: includes(legal, cell),
      picked: includes(picking?.picked ?? [], cell),
    };
    const shown = picking && marks.picked ? picking.number : owner;
    const label = [
      shown
        ? t("{cell}: player {number}, {name}", {
            cell: where(cell),
            number: shown,
            name: session.nameOf(ownerOf(view, shown)),
          })
        : t("{cell}: empty", { cell: where(cell) }),
      marks.last ? tc("cell in Stones", "last move") : marks.missed && tc("cell in Stones", "new"),
      marks.picked ? tc("cell in Stones", "chosen") : marks.legal && tc("cell in Stones", "legal"),
    ]
      .filter(Boolean)
      .join(", ");
    const content = shown > 0 && stone(shown);
    if (!picking) {
      return h("div.cell", { role: "cell", class: marks, "aria-label": label }, content);
    }
    const props = {
      class: marks,
      tabindex: cell[0] === stopRow && cell[1] === stopColumn ? 0 : -1,
      "aria-label": label,
      "aria-disabled": !marks.legal && !marks.picked,
      onfocus: () => (picking.focus.cell = cell),
      onclick: () => picking.tap(cell),
      onkeydown: (/** @type {KeyboardEvent} */ event) => moveFocus(event, cell),
    };
    return h("div", { role: "gridcell" }, h("button.cell", props, content));
  }

  return h(
    "div.stones-board",
    {
      role: picking ? "grid" : "table",
      "aria-label": tc("Stones", "Board"),
      onclick: picking ? null : () => explain(whyNotNow(session)),
    },
    view.state.board.map((owners, row) =>
      h(
        "div",
        { role: "row" },
        owners.map((owner, column) => square(owner, [row, column])),
      ),
    ),
  );
}

/** @param {KeyboardEvent} event @param {Cell} from */
function moveFocus(event, [row, column]) {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const rows = /** @type {Element} */ (event.target).closest(".stones-board")?.children;
  rows?.[row + arrow[0]]?.children[column + arrow[1]]?.querySelector("button")?.focus();
}
