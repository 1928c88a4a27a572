import { arrow, arrowhead, canvas, label, polar, shape } from "./shapes.js";

const [CENTRE, RING, TRACK] = [[240, 185], 120, 76];

/** @param {{ toys: { name: string, facesIn: boolean }[] }} setting */
export function draw({ toys }) {
  // The first is at the top, and the list goes on counter-clockwise.
  const angleOf = (/** @type {number} */ toy) => -Math.PI / 2 - (2 * Math.PI * toy) / toys.length;
  const figures = toys.map(({ name, facesIn }, toy) => {
    const at = (/** @type {number} */ radius) => polar(CENTRE, radius, angleOf(toy));
    const [[cx, cy], [x, y], look] = [at(RING), at(RING + 32), facesIn ? -10 : 10];
    const words = label(x, y, name);
    if (Math.abs(x - CENTRE[0]) > 1) words.style.textAnchor = x > CENTRE[0] ? "start" : "end";
    const gaze = shape("path", { d: arrow(at(RING - look), at(RING + look)), class: "line thin" });
    return shape("g", {}, shape("circle", { cx, cy, r: 17 }), gaze, words);
  });
  const jump = shape("path", { class: "arrow" });
  const picture = canvas(
    480,
    370,
    shape("circle", { cx: CENTRE[0], cy: CENTRE[1], r: RING, class: "dashed" }),
    ...figures,
    jump,
  );

  /** @param {{ at: number, from?: number, isClockwise?: boolean }} state */
  const show = ({ at, from = at, isClockwise }) => {
    figures.forEach((figure, toy) =>
      figure.setAttribute("class", `tile ${toy === at ? "now" : toy === from ? "done" : ""}`),
    );
    const [start, end] = [from, at].map(toy => polar(CENTRE, TRACK, angleOf(toy)));
    const passed = ((isClockwise ? from - at : at - from) + toys.length) % toys.length;
    const arc = `M${start} A${TRACK} ${TRACK} 0 ${Number(2 * passed > toys.length)} ${Number(isClockwise)} ${end}`;
    jump.setAttribute(
      "d",
      passed ? `${arc} ${arrowhead(end, angleOf(at) + (isClockwise ? 1.5 : -1.5))}` : "",
    );
  };
  return { picture, show };
}
