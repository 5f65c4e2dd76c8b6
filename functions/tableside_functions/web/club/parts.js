/** What several of a club's screens draw with. */
import { h } from "../ui/dom.js";
import { field, select } from "../ui/forms.js";
import { t } from "../ui/words.js";
import { folded } from "./words.js";

/** @param {string} title @param {...Child} content */
export const panel = (title, ...content) =>
  h("section.panel.stack", { key: title }, h("h2", title), content);

/** @param {string} label @param {() => unknown} onclick @param {string} [look] */
export const button = (label, onclick, look) =>
  h("button", { key: label, type: "button", class: look, onclick }, label);

/**
 * A handler that fetches a sheet's module and opens it, so that members load no admin's tools.
 * @template {unknown[]} Rest
 * @param {Club} club @param {() => Promise<{open: (club: Club, ...rest: Rest) => unknown}>} load
 * @param {Rest} rest
 */
export function opens(club, load, ...rest) {
  return async () => void (await (await club.visit.unlessLeft(load())).open(club, ...rest));
}

/**
 * Draws a reply, or says why there is none.
 * @param {Club} club @param {string} path @param {(reply: any) => Child} draw
 * @param {() => Promise<unknown>} [fetch]
 */
export function loaded(club, path, draw, fetch) {
  const { reply, problem } = club.read(path, fetch);
  if (problem) return [h("p.problem", problem), button(t("Try again"), () => club.readAgain(path))];
  return reply === undefined ? h("p.empty", t("Loading…")) : draw(reply);
}

/**
 * Likewise a list that comes in pages, with a button for the next.
 * @param {Club} club @param {string} path @param {(page: any) => Child[]} lines
 * @param {string} empty
 */
export function pagedLines(club, path, lines, empty) {
  const wanted = club.pagesShown.get(path) ?? 1;
  /** @param {number} from @param {number} count @returns {Child} */
  const page = (from, count) =>
    loaded(club, `${path}${path.includes("?") ? "&" : "?"}from=${from}`, (reply) => [
      reply.total ? h("ul.lines", lines(reply)) : h("p.empty", empty),
      reply.next_from &&
        (count < wanted
          ? page(reply.next_from, count + 1)
          : button(t("Show more"), () => club.pagesShown.set(path, wanted + 1))),
    ]);
  return page(1, 1);
}

/**
 * A line of a list: a name, a note under it, and something at its end.
 * @param {string} name @param {Child} note @param {Child} [end] @param {() => unknown} [onclick]
 */
export function line(name, note, end, onclick) {
  const content = [h("span.grow.club-words", h("span.name", name), note && h("small", note)), end];
  const tappable = onclick && h("button.club-line", { type: "button", onclick }, content);
  return h("li", { key: name }, tappable ?? content);
}

/** @param {string} caption @param {string[]} headings @param {Child[][]} rows The first cell names its row. */
export function table(caption, headings, rows) {
  return h(
    "div.club-table",
    { role: "group", "aria-label": caption, tabindex: 0 },
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h(
        "tbody",
        rows.map(([first, ...rest]) =>
          h(
            "tr",
            h("th", { scope: "row" }, first),
            rest.map((cell) => h("td", cell)),
          ),
        ),
      ),
    ),
  );
}

/** Unless there is only one. @param {Club} club */
export function seasonPicker(club) {
  /** @type {[string, string][]} */
  const choices = club.view.seasons.map(({ season_id, name }) => [season_id, name]);
  const choose = (/** @type {string} */ id) => (club.chosenSeasonId = id);
  return choices.length > 1 && select(t("Season"), choices, club.season.season_id, choose);
}

/**
 * A field that keeps what is typed in `draft[name]`.
 * @param {string} label @param {Json} draft @param {string} name @param {Json} [props] @param {Child} [hint]
 */
export function draftField(label, draft, name, props, hint) {
  const oninput = (/** @type {Json} */ { target }) => (draft[name] = target.value);
  return field(label, { name, value: draft[name], oninput, ...props }, hint);
}

/** @template {{name: string}} T @param {T[]} people @param {string} typed */
export const matching = (people, typed) =>
  people.filter(({ name }) => folded(name).includes(folded(typed)));

/** The same file can be chosen again, once it is mended. @param {string} label @param {(content: Blob, name: string) => unknown} chosen */
export function fileButton(label, chosen) {
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const file = target.files?.[0];
    if (!file) return;
    const content = new Blob([await file.arrayBuffer()]);
    target.value = "";
    await chosen(content, file.name);
  };
  const browse = (/** @type {Json} */ { target }) => target.nextElementSibling.click();
  return [
    h("button", { type: "button", onclick: browse }, label),
    h("input", { type: "file", hidden: true, onchange }),
  ];
}
