/** A device's own choice of language. It is a cookie, since the server writes the pages in it. */
import { select } from "./forms.js";
import { language, t } from "./words.js";

const A_YEAR_S = 365 * 24 * 3600;

/** Each is named in itself, for someone who cannot read the page as it is. @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toUpperCase() + name.slice(1);
}

/** @param {string} code Empty to follow the browser. */
function choose(code) {
  document.cookie = `language=${code}; path=/; max-age=${code ? A_YEAR_S : 0}; samesite=lax`;
  location.reload();
}

export function languageList() {
  const codes = document.documentElement.dataset.languages?.split(" ") ?? [];
  /** @type {[string, string][]} */
  const choices = codes.map((code) => [code, ownName(code)]);
  const chosen = /(^|; )language=/.test(document.cookie) ? language : "";
  return select(`🌐 ${t("Language")}`, [["", t("As the browser")], ...choices], chosen, choose);
}
