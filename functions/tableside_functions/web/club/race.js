/** The race: each leader's points, night by night. */
import { h } from "../ui/dom.js";
import { shorten } from "../ui/names.js";
import { t, tc } from "../ui/words.js";
import { loaded, panel, table } from "./parts.js";
import { day, points } from "./words.js";

const [WIDTH, HEIGHT] = [280, 200];
const PLOT = { left: 28, right: 204, top: 10, bottom: 178 };
const LABEL_HEIGHT = 14;
const LABEL_LETTERS = 8;
const COLOURS = 9;

/** @param {Club} club */
export function racePanel(club) {
  const path = `/race?season=${club.season.season_id}`;
  /** @type {Api["Race"] | undefined} */
  const race = club.read(path).reply;
  if (race && !race.runners.length) return null;
  return panel(
    tc("chart of points", "The race"),
    loaded(club, path, (reply) => [
      chart(reply, club.followedId),
      key(club, reply),
      figures(reply),
    ]),
  );
}

/** A round step that parts the axis in at most five. @param {number} most */
function stepFor(most) {
  const power = 10 ** Math.floor(Math.log10(most / 5));
  return power * ([1, 2, 5].find((each) => each * power * 5 >= most) ?? 10);
}

/** Moves labels apart, and keeps them in the picture. @param {number[]} wanted From the top down. */
function spread(wanted) {
  let above = -Infinity;
  return wanted.map((y, at) => {
    const lowest = PLOT.bottom - (wanted.length - 1 - at) * LABEL_HEIGHT;
    return (above = Math.min(lowest, Math.max(y, above + LABEL_HEIGHT)));
  });
}

/** Each line ends in a name, so colour is never the only clue. @param {Api["Race"]} race @param {string} [followedId] */
function chart({ dates, runners, most_points: most }, followedId) {
  const step = stepFor(Math.max(most, 5));
  const steps = Math.max(1, Math.ceil(most / step));
  const x = (/** @type {number} */ night) =>
    PLOT.left + ((PLOT.right - PLOT.left) * night) / Math.max(1, dates.length - 1);
  // One night alone would be a dot, so its lines start from nothing.
  const start = dates.length > 1 ? [] : [0];
  const y = (/** @type {number} */ total) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * total) / (step * steps);
  const ends = runners.map((runner) => y(runner.points[dates.length - 1]));
  const labels = spread(ends);
  const names = runners.map(({ name }) => name);
  const isFollowing = runners.some(({ member_id }) => member_id === followedId);
  const [first, last] = [day(dates[0]), day(dates[dates.length - 1])];

  const grid = Array.from({ length: steps + 1 }, (_, at) => [
    h("path.grid", { d: `M${PLOT.left} ${y(at * step)}H${PLOT.right}` }),
    h("text", { x: PLOT.left - 4, y: y(at * step) + 3, "text-anchor": "end" }, points(at * step)),
  ]);
  const lines = runners.map((runner, at) =>
    h(
      `g.runner.colour-${at % COLOURS}`,
      { class: { faint: isFollowing && runner.member_id !== followedId } },
      h("polyline", {
        points: [...start, ...runner.points].map((p, n) => `${x(n)},${y(p)}`).join(" "),
      }),
      h("path", { d: `M${PLOT.right} ${ends[at]}l10 ${labels[at] - ends[at]}` }),
      h(
        "text",
        { x: PLOT.right + 12, y: labels[at] + 4 },
        shorten(runner.name, names, LABEL_LETTERS),
      ),
    ),
  );
  const label = t("A chart of the leaders’ points from {first} to {last}. Its figures follow.", {
    first,
    last,
  });
  return h(
    "svg.club-race",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    grid,
    dates.length > 1 && h("text", { x: PLOT.left, y: HEIGHT - 6 }, first),
    h("text", { x: PLOT.right, y: HEIGHT - 6, "text-anchor": "end" }, last),
    // The leader is drawn last, on top.
    lines.reverse(),
  );
}

/** @param {Club} club @param {Api["Race"]} race */
function key(club, { runners }) {
  const buttons = runners.map(({ member_id: id, name }, at) => {
    const isFollowed = id === club.followedId;
    const onclick = () => (club.followedId = isFollowed ? undefined : id);
    return h(
      "button.small",
      { "aria-pressed": isFollowed, onclick },
      h(`span.club-swatch.colour-${at % COLOURS}`),
      h("span.name", name),
    );
  });
  return h("div.row.club-chips", { role: "group", "aria-label": t("Pick out a line") }, buttons);
}

/** @param {Api["Race"]} race */
function figures({ dates, runners }) {
  const rows = dates.map((date, at) => [day(date), ...runners.map((r) => points(r.points[at]))]);
  return h(
    "details.club-wide",
    h("summary", t("The figures")),
    table(t("Points after each night"), [t("Date"), ...runners.map(({ name }) => name)], rows),
  );
}
