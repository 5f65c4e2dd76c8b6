/** Rummy's table screen, with every hand and score laid out in place of its list of players. */
import { loadScreen } from "../games/registry.js";
import { fan, nameTag } from "../games/rummy/felt.js";
import { signed } from "../games/rummy/words.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/words.js";

/** @type {Featuring} */
export async function feature(session) {
  session.routes[`/deals/${session.view.state.deal_number}`] = () => dealSoFar(session);
  const screen = await loadScreen(session, "table");
  return {
    ...screen,
    // The score sheet would ask for the earlier deals.
    results: undefined,
    render: (shell) => [screen.render(shell), hands(session)],
  };
}

/** A view has only the last few moves. @param {FeaturedSession<RummyView>} session */
function dealSoFar({ shown }) {
  const all = shown.reverse().flatMap(({ view }) => /** @type {RummyView} */ (view).state.moves);
  return { moves: [...new Map(all.map((move) => [move.number, move])).values()] };
}

/** @param {FeaturedSession<RummyView>} session */
function hands(session) {
  const [{ seats }, { cards }] = [session.view.state, session.shown[0]];
  return h(
    "ul.open-hands",
    { style: { "--seats": String(seats.length) } },
    seats.map(({ player_id: id, total, melded }) =>
      h(
        "li",
        { class: { acting: id === session.view.to_act } },
        h("div", nameTag(session, id), h("b", signed(total), melded > 0 && ` +${number(melded)}`)),
        fan(cards[id] ?? []),
      ),
    ),
  );
}
