/** The sheet for one player: out and by whom, a rebuy, the add-on, and putting things right. */
import { Refusal } from "../../net/api.js";
import { PagedList } from "../../net/paged-list.js";
import { closeAllDialogs, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { select, toggle } from "../../ui/forms.js";
import { FULL_STOP, t, tc, tn } from "../../ui/words.js";
import { money } from "../holdem/amounts.js";
import { meet } from "../holdem/field/names.js";
import { tool } from "../holdem/host-actions.js";
import { openMove } from "./moves.js";
import { nameplate, where } from "./seat.js";
import { undoLabel } from "./undo.js";

/** The button under the choice of winners: with some chosen, and with none. */
const OUT = {
  chosen: tc("knocked out", "Out"),
  // Translators: the player is out, and the host does not know who knocked them out.
  unknown: t("Out: don’t know"),
};
const REBUY = {
  chosen: tc("button", "Rebuy"),
  // Translators: the player rebuys, and the host does not know who won their bounty.
  unknown: t("Rebuy: don’t know"),
};

/** @param {Night} night @param {Entrant} row */
export function openEntrant(night, row) {
  const { session, shell } = night;
  const { player_id } = row;
  const more = () => {
    // A large field's view may leave this player out.
    meet(night.poker, row);
    Object.assign(session.others.get(player_id) ?? {}, { left: row.left });
    return shell.openPlayer(player_id);
  };
  if (session.view.status === "waiting" && !row.table) return more();
  /** @param {string} type @param {Json} [fields] */
  const record = (type, fields) =>
    session.hostAct({ type, player_id, ...fields }).then(closeAllDialogs);
  /** @type {string | null} */
  let same_hand = null;
  const winners = winnerChoice(night, row, OUT, (by) => record("knock_out", { by, same_hand }));
  const rebuy = () => {
    if (row.out || !session.view.settings.bounty) return record("rebuy_player");
    const choice = winnerChoice(night, row, REBUY, (by) => record("rebuy_player", { by }));
    return openDialog(t("Who won the bounty?"), choice);
  };
  /** @param {string} label @param {string} type */
  const priced = (label, type) => {
    const price = session.hostLegal(type)?.price;
    return price ? `${label}, ${money(price)}` : label;
  };

  // The question takes room from the names, so it comes first only where it decides a prize.
  const { prize_pool, tournament } = session.view.state;
  const { remaining, paid_places, hand_for_hand } = tournament;
  const orderIsPaid = !!prize_pool && (hand_for_hand || remaining <= paid_places);

  return openDialog(row.name, () => {
    const knockOut = !row.out && session.hostLegal("knock_out");
    const order =
      knockOut &&
      knockOut.after &&
      sameHand(knockOut.after, same_hand, (chosen) => (same_hand = chosen));
    const undo = row.undo && undoLabel(session, row.undo);
    return [
      h(
        "div.menu",
        tool(row.may_rebuy, priced(tc("button", "Rebuy"), "rebuy_player"), rebuy),
        tool(row.may_add_on, priced(t("Add-on"), "add_on_player"), () => record("add_on_player")),
      ),
      knockOut && [
        orderIsPaid && order,
        // Translators: a heading above the names of the other players.
        h("h3", t("Knocked out by")),
        winners(),
        !orderIsPaid && order,
      ],
      h("p.muted", [facts(row), closedWindow(session, row)].filter(Boolean).join(FULL_STOP)),
      h(
        "div.menu",
        tool(row.table && session.hostLegal("move_player"), tc("move a player", "Move"), () =>
          openMove(night, row),
        ),
        undo && tool(true, undo, () => record("undo")),
        tool(true, t("More…"), more),
      ),
    ];
  });
}

/** @param {Entrant} row */
function facts(row) {
  const standing = row.left
    ? t("Has left")
    : row.out
      ? tc("knocked out", "Out")
      : row.table && where(row);
  return [
    standing,
    row.rebuys && tn("{count} rebuy", "{count} rebuys", row.rebuys),
    row.added_on && tc("has bought the add-on", "added on"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Why a button that the host may be looking for is missing. @param {ClockSession} session @param {Entrant} row */
function closedWindow({ view: { settings, state } }, row) {
  const { rebuy_levels, add_on_level } = settings;
  const rebuys = rebuy_levels > 0 && state.level > rebuy_levels;
  const addOns = add_on_level > 0 && state.level > add_on_level && !row.added_on && !row.out;
  if (rebuys && addOns)
    return t("It is too late for rebuys and add-ons, unless you change Settings.");
  if (rebuys) return t("It is too late for rebuys, unless you change Settings.");
  return addOns && t("It is too late for add-ons, unless you change Settings.");
}

/**
 * @param {string} other Who was knocked out last.
 * @param {string | null} chosen @param {(chosen: string | null) => unknown} choose
 */
function sameHand(other, chosen, choose) {
  /** @type {[string | null, string][]} */
  const choices = [
    [null, t("No, or began it with more chips")],
    ["shorter", t("Yes, and began it with fewer")],
    ["tied", t("Yes, level or at another table: a tie")],
  ];
  return select(
    t("Out in the same hand as {name}? Say so first.", { name: other }),
    choices,
    chosen,
    choose,
  );
}

/**
 * The others in the hand. One tap chooses, unless the pot was split.
 * @param {Night} night @param {Entrant} row @param {typeof OUT} labels
 * @param {(by: string[]) => Promise<void>} done @returns {() => Child}
 */
function winnerChoice({ session, entrants }, row, labels, done) {
  /** @type {PagedList<Api["EntrantsPage"]>} */
  const source = entrants.isWhole
    ? entrants
    : new PagedList(session, "/entrants", { table: row.table });
  /** @type {Set<string> | null} */
  let sharing = null;
  const tap = (/** @type {string} */ id) =>
    sharing ? sharing.delete(id) || sharing.add(id) : done([id]);
  const finish = async () => {
    if (sharing?.size === 0) throw new Refusal(t("Tap each player who shared the pot."));
    return done([...(sharing ?? [])]);
  };
  return () => {
    const here = (source.rows() ?? []).filter(({ table }) => table === row.table);
    // If an earlier knockout in this hand broke the table, its winner has a seat elsewhere by now.
    const moved = session.view.state.moves_to_call.filter(({ table }) => table !== row.table);
    const others = [...here, ...moved.map((each) => ({ ...each, seat: null }))].filter(
      ({ player_id }) => player_id !== row.player_id,
    );
    /** @param {(typeof others)[0]} other */
    const button = (other) =>
      h(
        "button.entrant",
        {
          key: other.player_id,
          "aria-pressed": sharing?.has(other.player_id),
          onclick: () => tap(other.player_id),
        },
        nameplate(other, others),
      );
    return [
      h(
        "div.menu",
        others.map(button),
        h(
          "button",
          { class: { primary: sharing }, onclick: finish },
          sharing ? labels.chosen : labels.unknown,
        ),
      ),
      others.length > 1 &&
        toggle(t("The pot was split"), Boolean(sharing), (on) => (sharing = on ? new Set() : null)),
    ];
  };
}
