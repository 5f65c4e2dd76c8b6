/** Choosing the size of a bet: by preset, by slider or by typing. */
import { h } from "../../ui/dom.js";
import { explain } from "../../ui/toast.js";
import { t, tc } from "../../ui/words.js";
import { replacedByTyping } from "./typing.js";

const GROWTH_PER_STOP = 1.1;

/**
 * The slider's amounts: round numbers, closest together at the low end, where most bets are.
 * @param {Json} raise @param {number} chip
 */
function sliderStops({ min, max }, chip) {
  const stops = [min];
  for (let to = min; to < max; stops.push(to)) {
    const unit = chip * 10 ** Math.max(0, Math.floor(Math.log10(to / chip / 4)));
    to = Math.min(max, Math.ceil((to * GROWTH_PER_STOP) / unit) * unit);
  }
  return stops;
}

/**
 * @param {object} betting
 * @param {Json} betting.raise The entry in `legal`.
 * @param {Units} betting.units
 * @param {TypedAmount} betting.size
 * @param {string} betting.limit
 * @param {string} betting.verb
 * @param {boolean} betting.isBet Nobody has bet yet.
 * @param {number} betting.allIn The player's total if they put in everything.
 * @param {number} betting.called Their total if they only called.
 * @param {number} betting.pot The pot after that call.
 * @param {number} betting.chip The smallest step of the slider.
 * @param {Child} betting.clock
 * @param {() => unknown} betting.back
 * @param {(to: number) => unknown} betting.send
 */
export function raisePanel(betting) {
  const { raise, units, size, verb, allIn, called, pot, chip, clock, back, send } = betting;
  const isPotLimit = betting.limit === "pot_limit";
  const text = size.text ?? units.asTyped(raise.min);
  const to = units.parse(text) ?? NaN;
  const allowed = to >= raise.min && to <= raise.max;
  const amount = allowed ? units.exact(to) : "";
  const label = betting.isBet ? t("Bet {amount}", { amount }) : t("Raise to {amount}", { amount });
  const stops = sliderStops(raise, chip);
  const range = units.askBetween(units.exact(raise.min), units.exact(raise.max));

  /** @param {string} name @param {number} wanted */
  const preset = (name, wanted) => {
    const amount = Math.min(raise.max, Math.max(raise.min, Math.round(wanted)));
    const onclick = () => (size.text = units.asTyped(amount));
    return h("button.small", { type: "button", "aria-pressed": amount === to, onclick }, name);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return allowed ? send(to) : explain(range);
  };
  return h(
    "form.raise",
    { onsubmit },
    h(
      "div.sizes",
      preset(tc("smallest bet", "Min"), raise.min),
      raise.max < allIn
        ? [preset(t("½ pot"), (called + raise.max) / 2), preset(tc("poker", "Pot"), raise.max)]
        : [
            preset(t("½ pot"), called + pot / 2),
            !isPotLimit && preset(tc("poker", "Pot"), called + pot),
            preset(t("All in"), raise.max),
          ],
    ),
    h(
      "div.amount",
      h("input", {
        type: "range",
        "aria-label": tc("of a bet", "Size"),
        "aria-valuetext": text,
        max: stops.length - 1,
        value: String(stops.filter((stop) => stop <= to).length - 1),
        onmount: (/** @type {HTMLElement} */ slider) => slider.focus(),
        oninput: (/** @type {Json} */ { target }) =>
          (size.text = units.asTyped(stops[target.value])),
      }),
      h("input", {
        type: "text",
        inputmode: units.inputmode,
        autocomplete: "off",
        "aria-label": t("Amount"),
        "aria-invalid": !allowed,
        value: text,
        ...replacedByTyping((typed) => (size.text = typed)),
      }),
    ),
    !allowed && h("p.problem", { role: "status" }, range),
    h(
      "div.moves",
      h("button", { type: "button", onclick: back }, `${t("Back")} `, h("small", clock)),
      h(
        "button.primary.wide",
        { class: { unready: !allowed } },
        allowed ? (to === allIn ? t("All in for {amount}", { amount }) : label) : verb,
      ),
    ),
  );
}
