/** For the lobby's summary: any game but Hold'em, or a mix. */
import { tc } from "../../ui/words.js";
import { catalogueFor, OWN_ROTATION } from "./catalogue.js";
import { levelInWords } from "./staking.js";

/** @param {HoldemSession} session @returns {import("./summary.js").Played | null} */
export function gamesPlayed({ view: { settings }, visit }) {
  const catalogue = catalogueFor(visit);
  if (!catalogue) return null;
  const [variety, games] = [catalogue.varietyOf(settings), catalogue.gamesOf(settings)];
  const name = catalogue.varietyName(variety);
  const listed = `${variety === OWN_ROTATION ? tc("games that follow each other", "In turn") : name}: ${catalogue.listed(games)}`;
  const unlisted = settings.dealers_choice ? name : catalogue.title(games[0]);
  const staking = catalogue.stakingOf(games);
  return {
    title: settings.rotation?.length ? listed : unlisted,
    variants: games.map((game) => catalogue.variantOf(game)),
    ...(staking !== "blinds" && {
      ownStakes: (write) => levelInWords(staking, settings.levels[0], write),
    }),
  };
}
