import { h } from "./element.js";

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => import("./element.js").Child | import("./element.js").Child[]} cell
 * @property {(a: Row, b: Row) => number} [compare] makes the column sortable
 * @property {boolean} [right]
 */

/**
 * @template Row
 * @param {Row[]} rows
 * @param {Column<Row>[]} columns
 * @param {string} emptyText
 * @param {Column<Row>} [sortedBy]
 * @returns {HTMLElement}
 */
export function table(rows, columns, emptyText, sortedBy) {
  if (rows.length === 0) return h("p", { class: "empty" }, emptyText);

  /** @param {Column<Row>} column */
  function header(column) {
    const click = () => element.replaceWith(table(rows.toSorted(column.compare), columns, emptyText, column));
    const attributes = { class: column.right && "right", "aria-sort": column === sortedBy && "ascending" };
    return h("th", attributes, column.compare ? h("button", { type: "button", click }, column.title) : column.title);
  }
  /** @param {Row} row */
  const cells = (row) => columns.map((column) => h("td", { class: column.right && "right" }, column.cell(row)));

  const body = rows.map((row) => h("tr", {}, cells(row)));
  const element = h("table", {}, h("thead", {}, h("tr", {}, columns.map(header))), h("tbody", {}, body));
  return element;
}
