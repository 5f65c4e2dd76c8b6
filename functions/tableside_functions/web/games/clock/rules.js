/** How a night with real chips is run. */
import { h } from "../../ui/dom.js";
import { t, tc } from "../../ui/words.js";

const SECTIONS = [
  [
    t("The night"),
    t(
      "You play with your own cards and chips. This keeps the blind clock, the seats and the money, and only the host needs a phone. The clock runs on even if the server is away.",
    ),
  ],
  [
    t("Seats"),
    t(
      "Seats are drawn over the fewest tables that hold everyone. When one table has two more players than another, its player who is due the big blind moves to the free seat that the big blind will reach first, never the small blind. Nobody moves during a hand, and a table that is three short waits.",
    ),
    t(
      "The highest table is broken as soon as the others can seat its players, who draw new seats. Nobody is dealt in between the button and the small blind. The final table is drawn afresh.",
    ),
  ],
  [
    tc("knocked out", "Going out"),
    t(
      "Tell the host who is out, and who won their last chips. That player wins any bounty, and a split pot divides it. Of two who go out in one hand at one table, the one who began it with more finishes higher.",
    ),
    t(
      "Near the prizes, play goes hand for hand: no table deals until all have finished. Those who go out in the same hand at different tables tie, and share their prizes.",
    ),
  ],
  [
    t("Buying chips"),
    t(
      "While rebuys are open, a player with no chips can buy a new starting stack from the host. The add-on is sold once to each player, in its level and the break after it.",
    ),
  ],
  [
    tc("heading", "Ending"),
    t(
      "The last player with chips wins. Those who are left can instead agree a deal on their chip counts. The ledger then says who pays whom. The host can undo any knockout or purchase, and everyone can read the log.",
    ),
  ],
];

export const howToPlay = () =>
  SECTIONS.map(([title, ...paragraphs]) => [h("h3", title), paragraphs.map((p) => h("p", p))]);
