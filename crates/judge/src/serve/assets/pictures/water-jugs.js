import { message } from "../words.js";
import { arrow, arrowhead, canvas, label, shape, tile } from "./shapes.js";

const [FLOOR, TALLEST, WIDE] = [200, 140, 96];
const LEFTS = [104, 280];
/** So many distances of the search are in sight. */
const COLUMNS = 6;

/** @param {{ capacities: number[], target: number, larger: number, layers: number[][][], path: number[][] }} setting */
export function draw({ capacities, target, larger, layers, path }) {
  const heightOf = (/** @type {number} */ amount) => (TALLEST * amount) / capacities[larger];
  const jugs = capacities.map((capacity, jug) => {
    const [left, top] = [LEFTS[jug], FLOOR - Math.max(heightOf(capacity), 4)];
    const water = shape("rect", { x: left, y: -1, width: WIDE, height: 1, class: "water moving" });
    const outline = shape("path", {
      d: `M${left} ${top} V${FLOOR} h${WIDE} V${top}`,
      class: "line",
    });
    const words = label(left + WIDE / 2, FLOOR + 18, "");
    return { water, words, middle: left + WIDE / 2, group: shape("g", {}, water, outline, words) };
  });
  const [flow, search, mark] = [shape("path", { class: "arrow" }), shape("g"), shape("g")];
  if (target <= capacities[larger]) {
    const [left, y] = [LEFTS[larger], FLOOR - heightOf(target)];
    const words = label(
      larger ? left + WIDE + 48 : left - 48,
      y,
      message("target {target}", { target }),
      "small",
    );
    mark.append(shape("path", { d: `M${left - 6} ${y} h${WIDE + 12}`, class: "dashed" }), words);
  }
  const picture = canvas(480, 360, ...jugs.map(jug => jug.group), mark, flow, search);

  /** @param {string} action Such as `pour A B`. */
  const flowOf = action => {
    const [verb, from, to] = action.split(" ");
    const [x, other] = [from, to].map(name => jugs[name === "A" ? 0 : 1].middle);
    if (verb === "pour")
      return `M${x} 52 C${x} 4 ${other} 4 ${other} 52 ${arrowhead([other, 52], Math.PI / 2)}`;
    return verb === "fill" ? arrow([x, 12], [x, 52]) : arrow([x, 52], [x, 12]);
  };
  /** @param {{ reach: number, moves: number | null, action?: string }} state */
  const show = ({ reach, moves, action }) => {
    const plan = [[0, 0], ...path];
    jugs.forEach(({ water, words }, jug) => {
      const level = plan[moves ?? 0][jug];
      water.style.transform = `translateY(${FLOOR}px) scaleY(${heightOf(level)})`;
      words.textContent = `${"AB"[jug]}: ${level} / ${capacities[jug]}`;
    });
    flow.setAttribute("d", action ? flowOf(action) : "");
    const first = Math.max(0, Math.min((moves ?? reach) - 3, reach + 1 - COLUMNS));
    const columns = layers
      .slice(first, Math.min(reach + 1, first + COLUMNS))
      .flatMap((states, column) => {
        const distance = first + column;
        const tiles = states.map((levels, row) => {
          const state = tile(
            [column * 80 + 2, 268 + row * 30, 76, 26],
            `(${levels.join(capacities[larger] > 99 ? "," : ", ")})`,
          );
          const isOnPath = moves !== null && `${plan[distance]}` === `${levels}`;
          const isNow = moves === null ? distance === reach : isOnPath && distance === moves;
          state.set(`small ${isNow ? "now" : isOnPath ? "right" : "done"}`);
          return state.group;
        });
        return [
          label(column * 80 + 40, 254, message("moves: {distance}", { distance }), "small faded"),
          ...tiles,
        ];
      });
    search.replaceChildren(...columns);
  };
  return { picture, show };
}
