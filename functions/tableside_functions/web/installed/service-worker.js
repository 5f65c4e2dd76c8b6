/**
 * Puts a pushed message into words, and opens its game when it is tapped. It caches nothing.
 *
 * Not every browser runs a worker as a module, so it imports nothing. It is served as
 * /installed/LANGUAGE/service-worker.js, with its text already translated.
 */
(() => {
  /**
   * @typedef {object} Pushed
   * @property {"turn" | "reminder" | "start" | "move"} occasion
   * @property {string} game_id
   * @property {string} name
   * @property {number | null} [deadline_ms]
   * @property {number} [table]
   * @property {number | null} [seat]
   */

  /** A nearer deadline is a shot clock, whose time of day would tell nobody anything. */
  const FAR_DEADLINE_MS = 10 * 60_000;

  /** @type {any} `tsc` has the types of a page, which cannot be loaded with those of a worker. */
  const worker = self;
  const language = location.pathname.split("/")[2];
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

  /** @param {string} text @param {Json} [values] */
  const t = (text, values = {}) => text.replace(/\{(\w+)\}/g, (_, key) => values[key]);

  /** @param {number} ms */
  const when = (ms) =>
    new Date(ms).toLocaleString(locale, {
      weekday: "short",
      day: "numeric",
      month: "short",
      hour: "numeric",
      minute: "2-digit",
    });

  /** @param {Pushed} pushed */
  function headline({ occasion }) {
    if (occasion === "start") return t("The game has begun");
    if (occasion === "move") return t("You have a new seat");
    return occasion === "reminder" ? t("It’s still your turn") : t("It’s your turn");
  }

  /** @param {Pushed} pushed */
  function detail({ occasion, deadline_ms, table, seat }) {
    if (table && seat) return t("Go to table {table}, seat {seat}.", { table, seat });
    if (table) return t("Go to table {table}.", { table });
    const isFar =
      deadline_ms && (occasion === "reminder" || deadline_ms - Date.now() > FAR_DEADLINE_MS);
    // Translators: {time} is a weekday, a date and a time of day.
    return isFar ? t("Your time runs out: {time}", { time: when(deadline_ms) }) : "";
  }

  /** @param {string} id @returns {Promise<any[]>} */
  async function windowsOf(id) {
    /** @type {{url: string}[]} */
    const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    return windows.filter(({ url }) =>
      new URL(url).pathname.toUpperCase().startsWith(`/PLAY/${id}`),
    );
  }

  /** @param {Pushed} pushed */
  async function show(pushed) {
    const tag = pushed.game_id;
    const isInUse = (await windowsOf(tag)).some((each) => each.focused);
    await worker.registration.showNotification(headline(pushed), {
      body: [pushed.name, detail(pushed)].filter(Boolean).join("\n"),
      tag,
      renotify: true,
      silent: isInUse,
      lang: language,
      icon: "/installed/icon-192.png",
      badge: "/installed/badge-96.png",
      data: tag,
    });
    // Safari ends a subscription whose messages show nothing, so even this one had to be shown.
    if (isInUse)
      for (const shown of await worker.registration.getNotifications({ tag })) shown.close();
  }

  /** @param {Notification} notification */
  async function openGame(notification) {
    notification.close();
    const [already] = await windowsOf(notification.data);
    const openNew = () => worker.clients.openWindow(`/play/${notification.data}`);
    await (already ? already.focus().catch(openNew) : openNew());
  }

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("push", (/** @type {Json} */ push) =>
    push.waitUntil(show(push.data.json())),
  );
  worker.addEventListener("notificationclick", (/** @type {Json} */ tap) =>
    tap.waitUntil(openGame(tap.notification)),
  );
})();
