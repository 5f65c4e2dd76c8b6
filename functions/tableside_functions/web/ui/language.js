/** A device's own choice of language. */
import { chosenLanguage, rememberLanguage } from "../net/memory.js";
import { select } from "./forms.js";
import { t } from "./words.js";

/** Each is named in itself, for someone who cannot read the page as it is. @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toUpperCase() + name.slice(1);
}

/** @param {string} code Empty to follow the browser. */
function choose(code) {
  rememberLanguage(code);
  location.reload();
}

export function languageList() {
  const codes = document.documentElement.dataset.languages?.split(" ") ?? [];
  /** @type {[string, string][]} */
  const choices = codes.map((code) => [code, ownName(code)]);
  return select(
    `🌐 ${t("Language")}`,
    [["", t("As the browser")], ...choices],
    chosenLanguage(),
    choose,
  );
}
