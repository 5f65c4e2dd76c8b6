/** What the hard bot would have done in the player's seat, at each of their turns in one hand. */
import { cardRow } from "../../ui/cards.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { loadStyle } from "../../ui/styles.js";
import { t, tc } from "../../ui/words.js";
import { percent } from "./amounts.js";
import { STREET_NAMES } from "./beats.js";
import { unitsOf } from "./units.js";

/** @type {Record<string, string>} */
const STREETS = { preflop: t("Before the flop"), ...STREET_NAMES };

const NO_ANSWER = {
  not_dealt_in: t("You were not dealt into this hand."),
  other_game: t("No advice for this hand: the bot is trained only for no-limit Hold’em."),
  real_cards: t("No advice for this hand: real cards are not recorded."),
  bomb_pot: t("No advice for this hand: the bot is not trained for bomb pots."),
  cards_hidden: t("No advice for this hand: it was dealt before this device had the seat."),
  unusual_blinds: t("No advice here: the bot is not trained for a straddle or an extra blind."),
  rare_spot: t("No advice here: this came up too seldom in the bot’s training."),
};

/** @param {HoldemSession} session @param {number} hand @param {number} [table] Of several. */
export async function openAdvice(session, hand, table) {
  const { visit } = session;
  const style = loadStyle(visit, new URL("./advice.css", import.meta.url));
  const asked = session.get(`/advice?hand=${hand}${table ? `&table=${table}` : ""}`);
  /** @type {[Api["Advice"], unknown]} */
  const [advice] = await visit.unlessLeft(Promise.all([asked, style]));
  openDialog(
    t("Advice on hand {hand}", { hand }),
    () => sheet(advice, unitsOf(session.view)),
    () => h("button.primary", { onclick: closeDialog }, t("Got it")),
  );
}

/** @param {Api["Advice"]} advice @param {Units} units */
function sheet({ cards, no_answer, decisions, complete, ignores_prizes }, units) {
  if (no_answer) return h("p.empty", NO_ANSWER[no_answer]);
  if (!decisions.length) return h("p.empty", t("You had no decision to make in this hand."));
  return [
    h(
      "div.advised-seat",
      cardRow(cards ?? []),
      h("p", t("What the Hard bot would do with your cards, seeing only what you saw.")),
    ),
    decisions.map((decision) => advisedTurn(decision, units)),
    !complete && h("p.muted", t("The hand was long, so only your first turns are here.")),
    decisions.some(({ mix }) => mix.length > 1) &&
      h(
        "small",
        t(
          "Good players vary their play, so that nobody can read them. The percentages say how often the bot picks each move, not how often it wins.",
        ),
      ),
    ignores_prizes && h("small", t("This advice counts chips only, and not the prizes.")),
    h("small", t("The bot is strong, but not perfect, and knows nothing of these opponents.")),
  ];
}

/** @param {Api["AdvisedTurn"]} turn @param {Units} units */
function advisedTurn(turn, units) {
  const { street, board, pot, played, mix, no_answer } = turn;
  /** @param {Api["MoveShare"]} move */
  const row = (move) =>
    h(
      "li",
      { style: { "--share": move.share } },
      h("span.grow", moveName(move, turn, units)),
      h("b", move.share < 0.01 ? t("Under 1%") : percent(Math.round(100 * move.share))),
    );
  return h(
    "section.advised-turn",
    h("header", h("h3", STREETS[street]), board.length > 0 && cardRow(board)),
    h("small", t("Pot of {amount}", { amount: units.exact(pot) })),
    h("p", h("b", t("You: {move}", { move: moveName(played, turn, units) }))),
    no_answer
      ? h("p.muted", NO_ANSWER[no_answer])
      : [h("p", t("The bot, and how often:")), h("ul", mix.map(row))],
  );
}

/** @param {Api["AdvisedMove"]} move @param {Api["AdvisedTurn"]} turn @param {Units} units */
function moveName({ type, to, all_in }, { high_bet, to_call }, { exact }) {
  if (type === "fold") return tc("poker move", "Fold");
  if (type === "check") return tc("poker move", "Check");
  const amount = exact(to ?? to_call);
  if (type === "call") return t("Call {amount}", { amount });
  if (all_in) return t("All in for {amount}", { amount });
  return high_bet ? t("Raise to {amount}", { amount }) : t("Bet {amount}", { amount });
}
