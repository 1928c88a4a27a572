import { canvas, label, shape } from "./shapes.js";

const [IN_A_ROW, WIDE, TALL] = [10, 52, 68];

/** @param {{ lamps: number[] }} setting */
export function draw({ lamps }) {
  const bulbs = lamps.map((lamp, at) => {
    const [x, y] = [((at % IN_A_ROW) + 0.5) * WIDE, Math.floor(at / IN_A_ROW) * TALL + 24];
    const ring = shape("circle", { cx: x, cy: y, r: 21, class: "arrow" });
    const bulb = shape("g", {}, shape("circle", { cx: x, cy: y, r: 16 }));
    return {
      ring,
      bulb,
      group: shape("g", {}, ring, bulb, label(x, y + 32, lamp, lamp > 9999 ? "small" : "")),
    };
  });
  const [columns, rows] = [Math.min(lamps.length, IN_A_ROW), Math.ceil(lamps.length / IN_A_ROW)];
  const picture = canvas(
    Math.max(columns, 1) * WIDE,
    Math.max(rows, 1) * TALL,
    ...bulbs.map(it => it.group),
  );

  /** @param {{ lit: number[], lamp?: number }} state */
  const show = ({ lit, lamp }) =>
    bulbs.forEach(({ ring, bulb }, at) => {
      bulb.setAttribute("class", `tile ${lit.includes(lamps[at]) ? "now" : "solid"}`);
      ring.classList.toggle("absent", lamps[at] !== lamp);
    });
  return { picture, show };
}
