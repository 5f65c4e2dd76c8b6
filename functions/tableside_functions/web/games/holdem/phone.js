/** The phone: a small copy of the table above, and the player's cards and buttons below. */
import { prefer, preferences } from "../../net/memory.js";
import { h } from "../../ui/dom.js";
import { toggle } from "../../ui/forms.js";
import { onDemand } from "../../ui/on-demand.js";
import { countdown, ordinal } from "../../ui/text.js";
import { rich, t } from "../../ui/words.js";
import { priceOf } from "./amounts.js";
import { offered } from "./betting.js";
import {
  commentary,
  commonScreen,
  ownStyle,
  sharedMenu,
  withField,
  withVariants,
} from "./common.js";
import { beginnerSwitch, guideButtons } from "./help.js";
import { holdUp, levelStrip } from "./level.js";
import { awardButton, undoFreshAward, waitingCorrections } from "./mistakes.js";
import { MoveControls } from "./moves.js";
import { tellNews } from "./news.js";
import { dealInBrief, offers, seatMenu } from "./offers.js";
import { ownSeat } from "./own-seat.js";
import { Peek } from "./peek.js";
import { centre } from "./pieces.js";
import { Playback } from "./playback.js";
import { entryFor } from "./scene.js";
import { tiles } from "./tiles.js";
import { unitsOf } from "./units.js";

/** @param {HoldemSession} session @returns {Promise<GameScreen<HoldemView>>} */
export async function createScreen(session) {
  const playback = new Playback(session);
  const isStyled = ownStyle(session, "phone.css");
  /** @type {PhoneParts} */
  const parts = {
    playback,
    controls: new MoveControls(session),
    peek: new Peek(),
    strip: () => levelStrip(session, playback, false),
    tellNews,
    tiles,
    centre,
    ownSeat,
  };
  const isCash = () => session.view.state.format === "cash";
  const cashEntry = onDemand(
    session.visit,
    async () => new (await import("./buying.js")).EntryForm(session),
  );
  // Fetched first, so that the form for joining is never shown without its amount.
  if (isCash()) await session.visit.unlessLeft(import("./buying.js"));
  const coach = onDemand(session.visit, () => import("./coach.js"));
  const coaching = () => preferences.beginner && coach()?.coaching(session, playback.told);
  const variants = () => import("./variants/phone.js");
  const screen = await withVariants(session, parts, variants, {
    ...commonScreen(session, playback),
    onView(previous) {
      playback.follow(previous);
      parts.tellNews(session, previous);
      parts.controls.follow(previous);
    },
    render: () => isStyled() && render(session, parts, coaching),
    menu: () => menu(session),
    whileWaiting: () => h("div.stack", ownEntry(session), beginnerSwitch(session)),
    joinFields: () => (isCash() ? cashEntry()?.fields() : entryPrice(session.view)),
    joinOptions: (data) => (isCash() && cashEntry()?.options(data)) || {},
  });
  return withField(session, playback, screen);
}

/** @param {HoldemView} view */
function entryPrice(view) {
  const { entry } = view.state;
  return entry && h("p.price", unitsOf(view).purchase(entry.chips, entry.price));
}

/** In the lobby: what the player's seat costs. @param {HoldemSession} session */
function ownEntry(session) {
  const { view } = session;
  const change = offered(session, "change_buy_in");
  // `state.entry` is null at a full table, so a tournament's price comes from the settings.
  const stack = view.settings.starting_stack;
  const bounty = view.state.has_money ? view.settings.bounty : 0;
  const { chips, price } = change ?? { chips: stack, price: priceOf(view, stack) + bounty };
  const onclick = async () =>
    (await session.visit.unlessLeft(import("./buying.js"))).openBuyIn(session);
  return [
    h(
      "p.price",
      t("You start with {purchase}", { purchase: unitsOf(view).purchase(chips, price) }),
    ),
    change && h("button", { onclick }, t("Change amount")),
  ];
}

/** @param {HoldemSession} session */
function menu(session) {
  return [
    seatMenu(session),
    sharedMenu(session),
    guideButtons(session),
    beginnerSwitch(session),
    toggle(t("Keep my cards face up"), preferences.faceUp, (faceUp) => prefer({ faceUp })),
  ];
}

/**
 * @param {HoldemSession} session
 * @param {PhoneParts} parts
 * @param {() => Child} coach
 */
function render(session, parts, coach) {
  const { playback, controls, peek } = parts;
  const { state, you } = session.view;
  const scene = playback.scene();
  const { suspense } = playback;
  const coaching = coach();
  const at = scene.seats.findIndex((seat) => seat.id === you);
  const mine = scene.seats[at];
  // Clockwise from the player's left, which is the order in which they act.
  const others = [...scene.seats.slice(at + 1), ...scene.seats.slice(0, Math.max(0, at))];
  return h(
    "div.holdem-phone",
    {
      class: { crowded: others.length > 3, "between-hands": !scene.street, ...parts.look?.(scene) },
    },
    h(
      "div.overview",
      parts.strip(scene),
      h(
        "div.felt",
        seats(session, scene, others, parts),
        h("div.centre", parts.centre(scene, state)),
        commentary(playback, scene),
        waitingCorrections(session) || undoFreshAward(session),
      ),
    ),
    h(
      "div.dock",
      !suspense && !controls.raising && coaching && h("div.scrolls.advice-box", coaching),
      mine && parts.ownSeat(session, scene, mine, peek),
      session.myTurn ? dealInBrief(session) : !suspense && [offers(session), awardButton(session)],
      controls.render(suspense ? meanwhile(scene) : status(session)),
    ),
  );
}

/**
 * If a screen is too short for them all, it keeps to the seat that matters most.
 * @param {HoldemSession} session @param {Scene} scene @param {SceneSeat[]} others
 * @param {PhoneParts} parts
 */
function seats(session, scene, others, parts) {
  const [bettor] = [...others].sort((a, b) => b.bet - a.bet);
  const watched = others.find((seat) => seat.won || seat.moved || seat.acting) ?? bettor;
  const onscroll = (/** @type {Json} */ { target }) =>
    target.toggleAttribute("data-above", target.scrollTop > 8);
  const onmount = () =>
    document
      .querySelector(`.seats [data-seat="${watched?.id}"]`)
      ?.scrollIntoView({ block: "nearest" });
  return h(
    "div.scrolls.seats",
    { tabindex: 0, role: "group", "aria-label": t("The table"), onscroll },
    parts.tiles(session, scene, others),
    // Made afresh whenever there is a reason to scroll.
    h("span", { key: `${watched?.id} ${scene.street} ${session.myTurn}`, onmount }),
  );
}

/** While the end of a hand is being shown. @param {Scene} scene */
const meanwhile = ({ seats }) =>
  seats.some((seat) => seat.chance !== null) ? t("All in: here come the cards") : "…";

/** @param {HoldemSession} session @returns {Child} */
function status(session) {
  const { to_act, you, state, status: gameStatus } = session.view;
  const place = session.player(you)?.place;
  if (gameStatus === "finished") return t("That was the last hand");
  if (gameStatus === "paused") return t("Paused");
  const own = entryFor(state.seats, you);
  if (state.format !== "cash" && own?.status === "busted") {
    return place ? t("You are out, in {place} place", { place: ordinal(place) }) : t("You are out");
  }
  if (to_act && state.table && own?.status === "waiting") return t("Waiting to be dealt in");
  if (to_act) return t("Waiting for {name}", { name: session.shortName(to_act) });
  return (
    holdUp(session) ??
    rich(t("Next hand in {time}"), { time: countdown(session, state.next_hand_ms ?? 0) })
  );
}
