/** Steps through any finished hand, with the cards that this viewer saw. */
import { Refusal } from "../../net/api.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { explain } from "../../ui/toast.js";
import { FULL_STOP, t, tc } from "../../ui/words.js";
import { openAdvice } from "./advice.js";
import { wholeNumber } from "./amounts.js";
import { STREET_NAMES } from "./beats.js";
import { stakes } from "./level.js";
import { tellMove } from "./news.js";
import { board, headline } from "./pieces.js";
import { withResult } from "./result.js";
import { emptyScene, emptySeat } from "./scene.js";
import { tiles } from "./tiles.js";
import { replacedByTyping } from "./typing.js";
import { unitsOf } from "./units.js";

/**
 * How one hand is drawn and told. `at` is the index of a step.
 * @typedef {object} Replay
 * @property {Child} heading
 * @property {(at: number) => Scene} sceneAt
 * @property {(scene: Scene) => Child} tiles
 * @property {(scene: Scene) => Child} centre
 * @property {(at: number) => string} tell
 */

const STREETS = Object.values(STREET_NAMES);

/**
 * @param {HoldemSession} session @param {number} [table] Of several.
 * @param {number} [first] The hand to open at, if not the latest.
 */
export async function openReplayer(session, table, first) {
  /** @param {number} number @returns {Promise<Api["ReplayPage"]>} */
  const read = (number) =>
    session.get(`/hands?from=${number}&to=${number}${table ? `&table=${table}` : ""}`);
  const isOnScreen = () => session.view.state.table === (table ?? null);
  let totalRead = isOnScreen() ? 0 : (await read(1)).total;
  const total = () => (isOnScreen() ? (session.view.state.last_hand?.hand_number ?? 0) : totalRead);
  if (!total()) throw new Refusal(t("No hand has ended at that table yet."));
  /** @type {Api["ReplayedHand"]} */
  let hand;
  /** @type {Replay} */
  let replay;
  let at = 0;
  let wanted = 0;
  let hasAdvice = false;

  /** @param {number} number */
  async function load(number) {
    wanted = number;
    const { hands, total: count, has_advice } = await read(number);
    [totalRead, hasAdvice] = [count, has_advice];
    if (!hands.length) throw new Refusal(t("That hand is still being stored. Try again."));
    const drawn = await replayOf(session, hands[0]);
    if (wanted === number) [hand, replay, at] = [hands[0], drawn, 0];
  }
  const onchange = (/** @type {Json} */ { target }) => {
    const number = wholeNumber(target.value);
    if (number && number <= total()) return load(number);
    return Promise.reject(
      new Refusal(t("The hands are numbered from 1 to {total}.", { total: total() })),
    );
  };
  /**
   * @param {string} label @param {string} text @param {string | false} whyNot
   * @param {() => unknown} act
   */
  const control = (label, text, whyNot, act) => {
    const onclick = whyNot ? () => explain(whyNot) : act;
    const props = { "aria-label": label, class: { unready: whyNot }, "data-repeats": true };
    return h("button", { ...props, onclick }, text);
  };

  await load(first ?? total());
  openDialog(table ? t("Replay, table {table}", { table }) : tc("noun", "Replay"), () => {
    const number = hand.hand_number;
    if (number > total())
      return h("p.empty", t("The host has taken back hand {number}.", { number }));
    const scene = replay.sceneAt(at);
    const last = hand.steps.length - 1;
    const isOver = at === last && t("This is the end of the hand.");
    return [
      h(
        "div.hand-picker",
        control(t("Earlier hand"), "‹", number === 1 && t("This is the first hand."), () =>
          load(number - 1),
        ),
        h(
          "label",
          tc("one deal", "Hand"),
          " ",
          h("input", {
            inputmode: "numeric",
            value: String(number),
            onchange,
            ...replacedByTyping(),
          }),
        ),
        h("span.muted", tc("hand 3 of 20", "of {total}", { total: total() })),
        control(t("Later hand"), "›", number === total() && t("No later hand has ended."), () =>
          load(number + 1),
        ),
      ),
      replay.heading,
      hasAdvice &&
        hand.players.some(({ player_id }) => player_id === session.view.you) &&
        h(
          "button.small.ask-advice",
          { onclick: () => openAdvice(session, number, table) },
          t("What would the Hard bot do?"),
        ),
      h("div.felt.replay", replay.tiles(scene)),
      h(
        "div.replay-steps.stack",
        h(
          "div.centre.replay",
          replay.centre(scene),
          h(
            "div.told",
            { role: "status" },
            isOver ? scene.remarks.join(FULL_STOP) : replay.tell(at),
          ),
        ),
        h(
          "div.row.fill",
          control(
            t("Step back"),
            tc("one step in a replay", "Back"),
            at === 0 && t("This is the start of the hand."),
            () => at--,
          ),
          control(t("Step forward"), tc("one step in a replay", "Forward"), isOver, () => at++),
          control(t("Result"), t("Result"), isOver, () => (at = last)),
        ),
      ),
    ];
  });
}

/**
 * Only a hand that needs them loads the pieces of the other games.
 * @param {HoldemSession} session @param {Api["ReplayedHand"]} hand @returns {Promise<Replay>}
 */
async function replayOf(session, hand) {
  const { game, bomb_pot, rabbit, seven_deuce, steps } = hand;
  const hasExtras =
    bomb_pot ||
    rabbit.length > 0 ||
    seven_deuce ||
    steps.some(({ type }) => type.startsWith("run_"));
  const isHoldem = game.variant === "holdem" && game.limit === "no_limit";
  if (session.view.state.game.plain && isHoldem && !hasExtras) return holdemReplay(session, hand);
  const { variantReplay } = await session.visit.unlessLeft(import("./variants/replayer.js"));
  return variantReplay(session, hand);
}

/** @param {HoldemSession} session @param {Api["ReplayedHand"]} hand @returns {Replay} */
function holdemReplay(session, hand) {
  return {
    heading: null,
    sceneAt: (at) => sceneAt(hand, at, session),
    tiles: (scene) => tiles(session, scene, scene.seats),
    centre: (scene) => [headline(scene), !session.view.state.real_cards && board(scene)],
    tell: (at) => tell(hand, at, session),
  };
}

/** @param {Api["ReplayedHand"]} hand @param {number} at @param {HoldemSession} session @returns {Scene} */
function sceneAt(hand, at, session) {
  const step = hand.steps[at];
  const seats = hand.players.map((player, index) => ({
    ...emptySeat(player.player_id, step.stacks[index]),
    bet: step.bets[index],
    cards: player.cards,
    idle: step.folded[index],
    moved: player.player_id === step.player_id,
    button: player.player_id === hand.button,
    note: step.folded[index]
      ? tc("poker move", "Fold")
      : step.stacks[index] || step.type === "result"
        ? ""
        : t("All in"),
  }));
  const scene = {
    ...emptyScene(session.view),
    seats,
    board: step.board,
    pots: step.pot ? [step.pot] : [],
  };
  if (step.type !== "result") return scene;
  const result = withResult(scene, hand, session);
  result.seats.forEach((seat, index) => (seat.cards = seats[index].cards));
  return result;
}

/** @param {Api["ReplayedHand"]} hand @param {number} at @param {HoldemSession} session */
function tell(hand, at, session) {
  const step = hand.steps[at];
  const units = unitsOf(session.view);
  const earlier = hand.steps.slice(0, at);
  if (step.type === "deal") return t("Blinds {stakes}", { stakes: stakes(hand, units) });
  if (step.type === "board") return STREETS[earlier.filter(({ type }) => type === "board").length];
  const opening = earlier[at - 1].bets.every((bet) => !bet);
  return tellMove(session.shortName(step.player_id), step, opening, units);
}
