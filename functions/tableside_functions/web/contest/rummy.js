/** Rummy's table screen, with every hand laid out below it. */
import { loadScreen } from "../games/registry.js";
import { fan, nameTag } from "../games/rummy/felt.js";
import { h } from "../ui/dom.js";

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
  return h(
    "ul.open-hands",
    Object.entries(session.shown[0].cards).map(([id, cards = []]) =>
      h("li", nameTag(session, id), fan(cards)),
    ),
  );
}
