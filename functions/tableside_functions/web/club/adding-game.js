/** Adding a finished game that this browser hosted, and saying who each player is. */
import { Refusal, request } from "../net/api.js";
import { knownGame, knownGames } from "../net/memory.js";
import { closeAllDialogs, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form, select } from "../ui/forms.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { openNewLinks } from "./adding-members.js";
import { line } from "./parts.js";
import { folded, moment } from "./words.js";

const NEW_MEMBER = "new";

/** @param {Club} club */
export function open(club) {
  const lines = knownGames()
    .filter(({ hostToken, gone, practice }) => hostToken && !gone && !practice)
    .map(({ id, name, firstSeenMs }) =>
      line(name ?? id, firstSeenMs && moment(firstSeenMs), h("span.tag", id), () =>
        openGame(club, id),
      ),
    );
  openDialog(t("Add a finished game"), () => [
    h(
      "p.muted",
      t("These were hosted from this browser. For another, use the device that hosted it."),
    ),
    lines.length ? h("ul.lines", lines) : h("p.empty", t("There are none.")),
  ]);
}

/** @param {Club} club @param {string} id */
export async function openGame(club, id) {
  const { hostToken } = knownGame(id);
  if (!hostToken) throw new Refusal(t("Only the game’s host can add it to a club."));
  /** @type {View} */
  const game = await request(`/games/${id}`, { visit: club.visit, token: hostToken });
  if (game.club_id === club.id) throw new Refusal(t("That game is in this club already."));
  if (game.club_id) throw new Refusal(t("That game belongs to another club."));
  if (game.status !== "finished") throw new Refusal(t("That game has not ended yet."));

  const players = game.players.filter(({ bot }) => !bot);
  const members = firstGuesses(club, players);
  /** @type {string[]} */
  const added = [];
  const submit = async () => {
    for (const { player_id, name } of players) {
      if (members[player_id] !== NEW_MEMBER) continue;
      const made = await club.actForMember({ type: "add_member", name });
      members[player_id] = made.id;
      added.push(made.id);
    }
    await club.ask("/games", { body: { game_id: id, host_token: hostToken, members } });
    await club.refresh();
    closeAllDialogs();
    toast(t("The game is in the club’s results."));
    if (added.length) openNewLinks(club, added);
  };
  openDialog(t("Who is who?"), () => {
    /** @type {[string | null, string][]} */
    const choices = club.view.members.map(({ member_id, name }) => [member_id, name]);
    choices.unshift([NEW_MEMBER, t("A new member")], [null, t("A guest, with no points")]);
    return form(
      t("Add the game"),
      submit,
      h(
        "p.muted",
        t("The places and the money of {game} will count in the club.", { game: game.name }),
      ),
      players.map(({ player_id, name }) =>
        select(name, choices, members[player_id], (chosen) => (members[player_id] = chosen)),
      ),
    );
  });
}

/**
 * A stranger is most likely a guest, except in a club that has only its founder.
 * @param {Club} club @param {Api["PlayerView"][]} players @returns {Record<string, string | null>}
 */
function firstGuesses({ view: { members } }, players) {
  const ids = new Map(members.map(({ member_id, name }) => [folded(name), member_id]));
  const stranger = members.length < 2 ? NEW_MEMBER : null;
  return Object.fromEntries(
    players.map(({ player_id, name }) => [player_id, ids.get(folded(name)) ?? stranger]),
  );
}
