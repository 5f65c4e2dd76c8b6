/** The home page: create a game, join one, practise, or go back to an earlier one. */
import { TITLES, UNDEALT } from "../games/registry.js";
import { Refusal, request } from "../net/api.js";
import { prefer } from "../net/memory.js";
import { cardRow } from "../ui/cards.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, tabs, typed } from "../ui/forms.js";
import { languageList } from "../ui/language.js";
import { toasts } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { optionLists, presetButtons, varietyList } from "./choice-fields.js";
import { create, createPractice, hostsPage } from "./create.js";
import { GameChoice } from "./game-choice.js";
import { clubPanel, yourClubs } from "./your-clubs.js";
import { YourGames } from "./your-games.js";

/** @typedef {{visit: Visit, choice: GameChoice, games: YourGames, creating: boolean}} Home */

/** @param {Visit} visit */
export async function open(visit) {
  const games = new YourGames(visit, hostsPage);
  /** @type {Home} */
  const home = { visit, choice: new GameChoice(visit), games, creating: false };
  await home.choice.chooseKind(Object.keys(TITLES)[0]);
  return () => [toasts(!dialogIsOpen()), h("main.scrolls", render(home))];
}

/**
 * Create a game and go to it. Taps are ignored meanwhile, so that a double tap makes one game.
 * @param {Home} home @param {"play" | "table"} page @param {() => Promise<string | null>} make
 */
async function createAndGo(home, page, make) {
  if (home.creating) return;
  home.creating = true;
  try {
    const id = await home.visit.unlessLeft(make());
    if (id) home.visit.goTo(`/${page}/${id}`);
  } finally {
    home.creating = false;
  }
}

/** @param {Visit} visit @param {FormData} data */
async function join(visit, data) {
  const entered = typed(data, "code").normalize("NFKC");
  const code = entered.replace(/^.*\/(play|table|clock)\/|[#?].*$|[\s/-]/g, "").toUpperCase();
  if (!/^[A-Z0-9]{6}$/.test(code)) throw new Refusal(t("A code is six letters and digits."));
  await request(`/games/${code}`, { visit });
  // An app on a home screen has no address bar, so this is where a link to a seat is pasted.
  visit.goTo(`/play/${code}${entered.match(/#\S+/)?.[0] ?? ""}`);
}

/** @param {Home} home */
function hostPanel(home) {
  const { choice } = home;
  const { kind, setup, settings } = choice;
  const host = (/** @type {Json} */ chosen) =>
    createAndGo(home, hostsPage(), () => create(home.visit, kind, choice.name, chosen));
  const dealt = Object.entries(TITLES).filter(([each]) => each !== UNDEALT);
  const large = setup.forLargeGroup;
  const isDealt = kind !== UNDEALT;
  return h(
    "section.panel.stack.host-panel",
    h("h2", isDealt ? t("Host a game") : t("Host a night with real chips")),
    isDealt
      ? tabs(t("Game"), dealt, kind, (chosen) => choice.chooseKind(chosen))
      : h("p.muted", t("You deal. This keeps the clock, the seats and the money.")),
    varietyList(choice),
    presetButtons(choice),
    h(
      "div.columns",
      field(t("Name of the game"), {
        name: "name",
        placeholder: choice.defaultName,
        oninput: (/** @type {Json} */ { target }) => (choice.typedName = target.value),
      }),
      optionLists(choice),
    ),
    h(
      "div.row.fill",
      (setup.loadEditor ?? setup.loadHouseRules) &&
        h("button", { onclick: () => choice.customise(host) }, t("Customise")),
      h(
        "button.primary",
        { onclick: () => host(settings), "aria-busy": home.creating },
        t("Create game"),
      ),
    ),
    h(
      "div.row.fill",
      large &&
        h(
          "button.quiet.small",
          { onclick: () => choice.customise(host, large.settings) },
          large.label,
        ),
      h(
        "button.quiet.small",
        { onclick: () => choice.chooseKind(isDealt ? UNDEALT : dealt[0][0]) },
        isDealt ? t("Playing with real chips?") : t("Play on phones instead"),
      ),
    ),
  );
}

/** @param {Home} home */
function practise(home) {
  prefer(home.choice.setup.practice?.preferences ?? {});
  return createAndGo(home, "play", () => createPractice(home.visit, home.choice.practice));
}

/** @param {Home} home */
function render(home) {
  const { title, variety, presetName } = home.choice;
  const yours = [yourClubs(), home.games.render()].filter(Boolean);
  return h(
    "div.home",
    { class: { returning: yours.length } },
    h(
      "header.hero",
      h("div.fan", { "aria-hidden": true }, cardRow([null, "Kh", "As"])),
      h("h1", "tableside"),
      h("p", t("The dealer for your game night. Phones hold the cards; any screen is the table.")),
    ),
    yours.length > 0 && h("div.stack.yours", yours),
    h(
      "section.panel.stack.join-panel",
      h("h2", t("Join a game")),
      "standalone" in navigator &&
        navigator.standalone === true &&
        h(
          "p.muted",
          t("Already playing in the browser? Paste your own link here to bring your seat."),
        ),
      form(
        t("Join"),
        (data) => join(home.visit, data),
        field(t("Game code"), {
          name: "code",
          class: "code",
          autocapitalize: "characters",
          autocorrect: "off",
          spellcheck: "false",
        }),
      ),
    ),
    hostPanel(home),
    home.choice.setup.practice &&
      h(
        "section.panel.stack",
        h("h2", t("On your own?")),
        h(
          "p.muted",
          t(
            "Learn {game} or warm up, with nothing at stake. It is set up as you chose: {preset}.",
            { game: variety?.name ?? title, preset: presetName },
          ),
        ),
        h("button", { onclick: () => practise(home) }, t("Practise against bots")),
      ),
    clubPanel(home.visit),
    languageList(),
  );
}
