/** The HTTP API. A request that may have been lost is sent again, unchanged. */
import { learnFields, say } from "../ui/message.js";
import { t } from "../ui/words.js";
import { isTranslating, learnWords } from "./catalogue.js";

const TIMEOUT_MS = 8000;
const UPLOAD_TIMEOUT_MS = 60_000;
const RETRY_DELAYS_MS = [300, 700, 1500, 3000, 5000, 5000, 5000];
/** Trying again does not mend these, so the player is told at once. */
const UP_TO_THE_HOST = ["disk_full", "damaged_game", "damaged_store", "newer_version"];

/** Why something could not be done, in words for the player. */
export class Refusal extends Error {
  /** @param {string} detail @param {string} [code] @param {number} [status] */
  constructor(detail, code = "invalid", status = 0) {
    super(detail);
    this.code = code;
    this.status = status;
  }

  /** @type {Api["MessageJson"] | undefined} The server's reason, if the refusal is its own. */
  reason;

  /** Words it for this game, which may show chips as money. @param {View} view */
  wordFor(view) {
    if (this.reason) this.message = say(this.reason, view);
  }
}

/**
 * @typedef {object} Options
 * @property {Json} [body] Makes it a POST. A `Blob` is sent as it is.
 * @property {string} [token]
 * @property {Record<string, string>} [headers]
 * @property {boolean} [once] Do not retry a failure.
 * @property {number} [retryUntil] Do not retry after this time, by `Date.now()`.
 * @property {Visit} [visit] Stop retrying when this is over, and ignore the reply.
 */

/**
 * @param {string} path Under /api/v1. @param {Options} [options]
 * @returns {Promise<{status: number, headers: Headers, blob: Blob}>}
 */
export function send(path, options = {}) {
  return duringVisit(options, sendWithRetries(path, options));
}

/** @param {string} path @param {Options} options */
async function sendWithRetries(path, options) {
  const delays = [...RETRY_DELAYS_MS];
  const { retryUntil = Infinity } = options;
  for (;;) {
    const reply = await attempt(path, options).catch(() => null);
    if (reply && reply.status < 400) return reply;
    if (reply && reply.status < 500 && reply.status !== 429) throw await refusalIn(reply);
    const refusal = reply?.status === 503 ? await refusalIn(reply) : null;
    if (refusal && UP_TO_THE_HOST.includes(refusal.code)) throw refusal;
    // A player who is between two tables is not offline, and has a seat again in a moment.
    if (options.once && refusal?.code !== "changing_tables") break;
    const delay = delays.shift();
    if (delay === undefined || Date.now() + delay > retryUntil) break;
    await duringVisit(options, new Promise((done) => setTimeout(done, delay)));
    // A timer stops while a phone is locked, so the wait may have been far longer.
    if (Date.now() > retryUntil) break;
  }
  throw new Refusal(t("The server is not answering. Check the connection."), "offline");
}

/** @param {string} path @param {Options} [options] @returns {Promise<any>} The reply's JSON. */
export async function request(path, options = {}) {
  const text = (await send(path, options)).blob.text();
  return JSON.parse(await duringVisit(options, text));
}

/** @template T @param {Options} options @param {Promise<T>} promise */
const duringVisit = ({ visit }, promise) => visit?.unlessLeft(promise) ?? promise;

/** @param {string} path @param {Options} options */
async function attempt(path, { body, token, headers }) {
  const abort = new AbortController();
  const isFile = body instanceof Blob;
  const timer = setTimeout(() => abort.abort(), isFile ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
  try {
    const reply = await fetch(`/api/v1${path}`, {
      method: body ? "POST" : "GET",
      body: isFile ? body : body && JSON.stringify(body),
      headers: {
        ...headers,
        ...(body && { "Content-Type": `application/${isFile ? "octet-stream" : "json"}` }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      signal: abort.signal,
    });
    // The body is read here, so that a reply which breaks off halfway is retried too.
    const blob = await reply.blob();
    if (isTranslating && blob.type.includes("json") && blob.size) {
      await learnWords(JSON.parse(await blob.text()), reply.ok ? "view" : "other");
    }
    return { status: reply.status, headers: reply.headers, blob };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {{status: number, blob: Blob}} reply */
async function refusalIn({ status, blob }) {
  /** @type {Partial<Api["Problem"]>} */
  const { message, code } = blob.type.includes("json") ? JSON.parse(await blob.text()) : {};
  // When API Gateway itself refuses, its `message` is a plain string.
  if (!message?.template)
    return new Refusal(t("The server refused ({status}).", { status }), code, status);
  await learnFields(JSON.stringify(message));
  return Object.assign(new Refusal(say(message), code, status), { reason: message });
}

/** A random id. `crypto.randomUUID` would do, but does not exist over plain HTTP. */
export function newRequestId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
