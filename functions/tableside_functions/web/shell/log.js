/** The host's log, which everybody can read. */
import { openDialog } from "../ui/dialog.js";
import { h, redraw } from "../ui/dom.js";
import { say } from "../ui/message.js";

/** @param {Session} session */
export function openLog(session) {
  /** @type {Api["LogEntry"][]} */
  const entries = [];
  let loading = false;
  const time = new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" });

  async function loadMore() {
    loading = true;
    /** @type {Api["Log"]} */
    const page = await session.get(`/log?from=${entries.length + 1}`);
    entries.push(...page.entries);
    loading = page.entries.length === 0;
    redraw();
  }

  openDialog("Host’s log", () => {
    const behind = session.view.log.some((entry) => entry.number > entries.length);
    if (behind && !loading) loadMore();
    return [
      h("p.muted", "Everything the host does is listed here, for everyone to see."),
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
      !behind && !entries.length && h("p.empty", "Nothing yet."),
    ];
  });
}
