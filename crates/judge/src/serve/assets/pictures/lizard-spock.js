import { arrow, canvas, label, polar, shape, tile } from "./shapes.js";

/** So many gestures of a cycle are in sight. */
const IN_SIGHT = 6;

/** @param {{ names: string[], wins: number[][], cycles: number[][] }} setting */
export function draw({ names, wins, cycles }) {
  const places = names.map((_, at) =>
    polar([160, 138], 104, ((2 * at) / names.length - 0.5) * Math.PI),
  );
  const arrows = wins.map(([winner, loser]) =>
    shape("path", { d: arrow(places[winner], places[loser], 35) }),
  );
  const gestures = places.map(([cx, cy], at) =>
    shape("g", {}, shape("circle", { cx, cy, r: 31 }), label(cx, cy, names[at], "small")),
  );
  const [scores, strips] = [label(390, 140, "", "huge"), shape("g")];
  const picture = canvas(
    480,
    350,
    ...arrows,
    ...gestures,
    label(390, 100, "A : B", "large faded"),
    scores,
    strips,
  );

  /** @param {{ score: number[], round?: number }} state */
  const show = ({ score, round }) => {
    const shown = round === undefined ? [] : cycles.map(cycle => cycle[round % cycle.length]);
    arrows.forEach((it, at) =>
      it.setAttribute(
        "class",
        wins[at].every(end => shown.includes(end)) ? "arrow" : "line thin faded",
      ),
    );
    gestures.forEach((it, at) =>
      it.setAttribute("class", `tile ${shown.includes(at) ? "now" : ""}`),
    );
    scores.textContent = score.join(" : ");
    const strip = (/** @type {number[]} */ cycle, /** @type {number} */ player) => {
      const [now, top] = [round === undefined ? -1 : round % cycle.length, 274 + 38 * player];
      const first = Math.max(0, Math.min(now - 2, cycle.length - IN_SIGHT));
      const tiles = cycle.slice(first, first + IN_SIGHT).map((gesture, at) => {
        const cell = tile([30 + 72 * at, top, 68, 32], names[gesture]);
        cell.set(first + at === now ? "small now" : "small");
        return cell.group;
      });
      return [
        label(12, top + 16, "AB"[player], "strong"),
        ...tiles,
        label(470, top + 16, first + IN_SIGHT < cycle.length ? "…" : ""),
      ];
    };
    strips.replaceChildren(...cycles.flatMap(strip));
  };
  return { picture, show };
}
