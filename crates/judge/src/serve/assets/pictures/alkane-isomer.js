import { canvas, label, shape } from "./shapes.js";

/** @param {{ bonds: number[][], chain: number[] }} setting */
export function draw({ bonds, chain }) {
  const places = new Map(
    chain.map((carbon, at) => [carbon, [240 + 80 * (at - (chain.length - 1) / 2), 135]]),
  );
  // With six carbons, a branch of the main chain is one carbon. A second one goes below.
  for (const [stem, branch] of bonds
    .flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ])
    .filter(([, end]) => !chain.includes(end))) {
    const [x] = places.get(stem) ?? [];
    places.set(branch, [
      x,
      [...places.values()].some(it => it[0] === x && it[1] === 55) ? 215 : 55,
    ]);
  }
  const lines = bonds.map(bond =>
    shape("path", { d: `M${bond.map(carbon => places.get(carbon)).join(" L")}` }),
  );
  const carbons = [...places].map(([carbon, [x, y]]) => {
    const count = label(x + 24, y - 24, "", "count");
    return {
      carbon,
      count,
      group: shape("g", {}, shape("circle", { cx: x, cy: y, r: 22 }), label(x, y, `C${carbon}`)),
    };
  });
  const bottom = Math.max(...[...places.values()].map(([, y]) => y));
  const title = label(240, bottom + 50, "", "large");
  const picture = canvas(
    480,
    bottom + 72,
    ...lines,
    ...carbons.flatMap(it => [it.group, it.count]),
    title,
  );

  /** @param {{ counted: number, counts: number[], name?: string }} state */
  const show = ({ counted, counts, name }) => {
    const current = name ? -1 : counted - 1;
    lines.forEach((line, at) =>
      line.setAttribute("class", at === current ? "arrow" : at < counted ? "line" : "dashed"),
    );
    for (const { carbon, count, group } of carbons) {
      const isFork = name && counts[carbon] > 2;
      group.setAttribute(
        "class",
        `tile ${isFork ? "right" : bonds[current]?.includes(carbon) ? "now" : ""}`,
      );
      count.textContent = `${counts[carbon]}`;
    }
    title.textContent = name ?? "";
  };
  return { picture, show };
}
