// Sorts the class page's tables. The order is kept in the history, so that Back finds it again.

/** @typedef {[column: number, sign: number]} Order */

/**
 * A row with no score comes before 0.
 * @param {HTMLTableCellElement} a
 * @param {HTMLTableCellElement} b
 */
function compare(a, b) {
  const [first, second] = [a.textContent ?? "", b.textContent ?? ""];
  const score = (/** @type {string} */ text) => (Number.isNaN(+text) ? -1 : +text);
  return a.matches(".figure") ? score(first) - score(second) : first.localeCompare(second, document.documentElement.lang, { numeric: true });
}

/** @param {ParentNode} page */
export function makeSortable(page) {
  /** @type {Record<number, Order>} */
  const orders = history.state ?? {};
  const tables = [...page.querySelectorAll("table")].filter(it => it.matches(".sortable"));
  tables.forEach((table, place) => {
    const [headings, body] = [[...table.rows[0].cells], table.tBodies[0]];
    const rows = [...body.rows];
    const sort = (/** @type {Order} */ [column, sign]) => {
      headings.forEach(heading => (heading.ariaSort = null));
      headings[column].ariaSort = sign > 0 ? "ascending" : "descending";
      body.append(...[...rows].sort((a, b) => sign * compare(a.cells[column], b.cells[column])));
    };
    headings.forEach((heading, column) => {
      heading.onclick = () => {
        orders[place] = [column, heading.ariaSort === "ascending" ? -1 : 1];
        history.replaceState(orders, "");
        sort(orders[place]);
      };
    });
    if (orders[place]) sort(orders[place]);
  });
}
