/** The host's log, which everybody can read. */
import { openDialog } from "../ui/dialog.js";
import { h, redraw } from "../ui/dom.js";
import { say } from "../ui/message.js";
import { locale, t } from "../ui/words.js";

const PAGE_ENTRIES = 200;

/** @param {Session} session */
export function openLog(session) {
  /** @type {Api["LogEntry"][]} */
  const entries = [];
  let loading = false;
  /** The view's latest entry when the log was last read. Each of several tables numbers its own. */
  let readAt = -1;
  const time = new Intl.DateTimeFormat(locale, { hour: "numeric", minute: "2-digit" });

  const latest = () => Math.max(0, ...session.view.log.map(({ number }) => number));

  async function loadMore() {
    loading = true;
    const asOf = latest();
    /** @type {Api["Log"]} */
    const page = await session.get(`/log?from=${entries.length + 1}`);
    entries.push(...page.entries);
    if (page.entries.length < PAGE_ENTRIES) readAt = asOf;
    loading = false;
    redraw();
  }

  openDialog(t("Host’s log"), () => {
    const behind = readAt !== latest();
    if (behind && !loading) loadMore();
    return [
      h("p.muted", t("Everything the host does is listed here, for everyone to see.")),
      h(
        "ol.lines.log",
        entries
          .map(({ number, at_ms, message }) =>
            h(
              "li",
              { key: number },
              h("small", time.format(at_ms)),
              h("span.grow", say(message, session.view)),
            ),
          )
          .reverse(),
      ),
      !behind && !entries.length && h("p.empty", t("Nothing yet.")),
    ];
  });
}
