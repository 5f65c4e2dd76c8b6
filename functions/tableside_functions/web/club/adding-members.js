/** Adding members, several at once, and handing out their links. */
import { Refusal } from "../net/api.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { t, tc } from "../ui/words.js";
import { openMembersLink } from "./links.js";
import { line } from "./parts.js";
import { listed } from "./words.js";

/** A pasted list may be numbered or have bullets. @param {string} text */
const namesIn = (text) =>
  text
    .split(/[\n,;\t，、]/)
    .map((name) => name.replace(/^\s*(\d+[.)]|[-*•])\s+/, "").trim())
    .filter(Boolean);

/** @param {Club} club */
export function open(club) {
  /** @type {{text: string, added: string[], taken: string[]}} */
  const draft = club.drafts.open("members", { text: "", added: [], taken: [] });
  const submit = async () => {
    const names = namesIn(draft.text);
    if (!names.length) throw new Refusal(t("Type at least one name."));
    while (names.length) {
      // The box keeps those who are not in yet, so a refusal is about its first name.
      draft.text = names.join("\n");
      const name = String(names.shift());
      await club.actForMember({ type: "add_member", name }).then(
        ({ id }) => draft.added.push(id),
        (error) => {
          if (error.code !== "name_taken") throw error;
          draft.taken.push(name);
        },
      );
    }
    club.drafts.drop("members");
    closeDialog();
    openNewLinks(club, draft.added, draft.taken);
  };
  const oninput = (/** @type {Json} */ { target }) => (draft.text = target.value);
  const box = { rows: 5, autocapitalize: "words", spellcheck: "false", oninput };
  openDialog(t("Add members"), () =>
    form(
      t("Add"),
      submit,
      h(
        "label.field",
        h("span", t("Names, one on each line or with commas between")),
        h("textarea", { ...box, value: draft.text }),
      ),
      draft.added.length > 0 && h("small", t("The names that came before these have been added.")),
    ),
  );
}

/**
 * @param {Club} club @param {string[]} ids Of members who have just been added.
 * @param {string[]} [taken] Names that were left out.
 */
export function openNewLinks(club, ids, taken = []) {
  const shown = new Set();
  /** @param {Api["MemberView"]} member */
  const link = ({ member_id: id, name }) =>
    line(name, "", h("span.tag", shown.has(id) ? tc("a link", "Shown") : t("Show link")), () => {
      shown.add(id);
      openMembersLink(club, name, String(club.tokens.get(id)));
    });
  /** A link that was made before a reload cannot be shown. @param {Api["MemberView"]} member */
  const hasNewLink = ({ member_id: id }) => ids.includes(id) && club.tokens.has(id);
  openDialog(t("Send each their link"), () => [
    taken.length > 0 &&
      h(
        "p.advice",
        t(
          "Left out, as already in the club: {names}. For another person of the same name, add an initial.",
          { names: listed(taken) },
        ),
      ),
    // Translators: "Club" is the last tab of a club’s page.
    h("p.muted", t("You can also do this later: tap a name under Club.")),
    h("ul.lines", club.view.members.filter(hasNewLink).map(link)),
  ]);
}
