/** Importing past results from a spreadsheet, after a look at what was understood. */
import { newRequestId, Refusal } from "../net/api.js";
import { closeAllDialogs, openDialog } from "../ui/dialog.js";
import { h, redraw } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { toast } from "../ui/toast.js";
import { t, tc } from "../ui/words.js";
import { button, fileButton, table } from "./parts.js";
import { day, listed, money, said } from "./words.js";

/** @type {Record<string, string>} What each column was taken for. */
const MEANINGS = {
  date: t("Date"),
  name: t("Player"),
  place: tc("finishing position", "Place"),
  buy_in: t("Buy-in"),
  paid_in: t("Paid in"),
  paid_out: tc("amount won", "Won"),
  knockouts: t("Knockouts"),
  entrants: t("Entrants"),
  title: tc("of a game night", "Title"),
  game: t("Game of the night"),
};

/** What a spreadsheet saves as plain CSV depends on the language of the computer. */
const ENCODINGS = {
  cp1252: t("English or Western European"),
  cp1250: t("Central European"),
  cp1251: t("Cyrillic"),
  gb18030: t("Simplified Chinese"),
  big5: t("Traditional Chinese"),
  cp932: t("Japanese"),
  cp949: t("Korean"),
  mac_roman: t("An older Mac"),
};

/**
 * @typedef {object} Upload
 * @property {Blob} body
 * @property {string} name
 * @property {URLSearchParams} query
 * @property {Api["ImportPreview"]} [preview]
 * @property {Refusal} [refusal]
 */

/** @param {Club} club */
export function open(club) {
  /** @type {Upload | undefined} */
  let upload;
  /** @param {Blob} body @param {string} name @param {Record<string, string>} [answers] */
  const look = async (body, name, answers) => {
    const query = new URLSearchParams(answers);
    /** @type {Upload} */
    const own = (upload = { body, name, query });
    redraw();
    try {
      own.preview = await club.ask(`/imports/preview?${query}`, { body });
      query.set("request_id", newRequestId());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      own.refusal = error;
    }
  };
  openDialog(t("Import results"), () => {
    if (!upload) return [introduction(), fileButton(t("Choose a CSV file"), look)];
    const { body, name, query, preview, refusal } = upload;
    const answered = Object.fromEntries(query);
    return [
      h("h3.name", name),
      refusal && refused(refusal, (answer) => look(body, name, { ...answered, ...answer })),
      preview && understood(club, upload, preview),
      !refusal && !preview && h("p.empty", t("Reading…")),
      fileButton(t("Choose a file again"), look),
    ];
  });
}

function introduction() {
  const headings = [
    // Translators: only Date, Datum, Fecha, Data or 日期 is understood in a file.
    tc("heading in a CSV file", "Date"),
    // Translators: only Name, Nombre, Nom, Nome or 姓名 is understood in a file.
    tc("heading in a CSV file", "Name"),
    // Translators: only Place, Platz, Puesto, Posição or 名次 is understood in a file.
    tc("heading in a CSV file", "Place"),
  ];
  const example = [
    ["2026-01-31", t("Ann"), "1"],
    ["2026-01-31", t("Bob"), "2"],
  ];
  return [
    h("p", t("Save your spreadsheet as CSV, with a row for each player on each night.")),
    table(t("An example"), headings, example),
    h(
      "small",
      // Translators: keep the four headings in English, as the file must have them.
      t("It can also have Buy-in, Paid in, Paid out and Knockouts. You see it all first."),
    ),
  ];
}

/** @param {Refusal} refusal @param {(answer: Record<string, string>) => unknown} settle */
function refused({ code, message }, settle) {
  if (code === "unknown_encoding") {
    return [
      h("p.advice", { role: "alert" }, message),
      h("p", t("Or choose the language of the computer that saved it, and then check the names.")),
      Object.entries(ENCODINGS).map(([encoding, name]) => button(name, () => settle({ encoding }))),
    ];
  }
  if (code !== "ambiguous_date") {
    return [h("p.problem", { role: "alert" }, message), h("p.muted", t("Nothing was imported."))];
  }
  return [
    h("p.advice", { role: "alert" }, message),
    button(t("Day first: 01/02 is 1 February"), () => settle({ dates: "day_first" })),
    button(t("Month first: 01/02 is January 2"), () => settle({ dates: "month_first" })),
  ];
}

/** @param {Club} club @param {Upload} upload @param {Api["ImportPreview"]} preview */
function understood(club, { body, query }, preview) {
  const { results, known, first_date, last_date, new_members: newMembers, nights } = preview;
  if (!first_date || !last_date) {
    return h("p", t("The club already has every night in this file, so there is nothing to add."));
  }
  const submit = async () => {
    /** @type {Api["Imported"]} */
    const added = await club.ask(`/imports?${query}`, { body });
    await club.refresh();
    closeAllDialogs();
    toast(
      t("Nights imported: {nights}. New members: {members}.", {
        nights: added.results,
        members: added.members,
      }),
    );
  };
  return form(
    tc("verb", "Import"),
    submit,
    h(
      "p",
      t("Nights to add: {count}, from {first} to {last}.", {
        count: results,
        first: day(first_date),
        last: day(last_date),
      }),
    ),
    known > 0 && h("p", t("Nights left out because the club has them: {count}.", { count: known })),
    newMembers.length > 0 && [
      h("p", t("New members: {names}.", { names: listed(newMembers) })),
      h("small", t("If one person is spelt in two ways, merge the two afterwards.")),
    ],
    preview.notes.map((note) => h("p.advice", said(note))),
    h(
      "div",
      night(nights[0]),
      results > 1 &&
        h(
          "details",
          h("summary", t("The other nights")),
          nights.slice(1).map(night),
          nights.length < results && h("small", t("Only the first nights are shown here.")),
        ),
      columns(preview),
    ),
    h("small", t("These count in the standings. Their money is taken as settled long ago.")),
  );
}

/** @param {Api["ImportPreview"]} preview */
function columns({ columns: read, ignored_columns: ignored }) {
  const rows = [
    ...Object.entries(read).map(([field, heading]) => [heading, MEANINGS[field] ?? field]),
    ...ignored.map((heading) => [heading, t("Ignored")]),
  ];
  return h(
    "details",
    h("summary", t("How the columns were read")),
    table(t("Columns"), [t("In the file"), t("Read as")], rows),
  );
}

/** @param {Api["PreviewNight"]} night */
function night({ date, title, entrants, rows }) {
  const amount = (/** @type {number | null} */ cents) => (cents === null ? "–" : money(cents));
  const cells = rows.map((row) => [
    h("span.name", row.name),
    row.place ?? "–",
    amount(row.paid_in),
    amount(row.paid_out),
  ]);
  return h(
    "div.club-night",
    h("b.club-facts", h("span", day(date)), title && h("span", title)),
    table(
      day(date),
      [t("Player"), tc("finishing position", "Place"), t("Paid in"), tc("amount won", "Won")],
      cells,
    ),
    entrants > rows.length && h("small", t("Entrants: {count}", { count: entrants })),
  );
}
