// What the boss key shows in place of the game, its title and its icon.
import { byId, element } from "./dom.js";

const ITEMS = "Rent Salaries Utilities Insurance Travel Printing Postage Software Training Cleaning";
const COLUMNS = ["Item", "Q1", "Q2", "Q3", "Q4", "Year"];

const icon = (/** @type {string} */ shapes) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">${shapes}</svg>`,
  )}`;
const BOAT = icon('<path d="M0 11h16v5H0z" fill="#5f9fb5"/><path d="M1 7h14l-3 6H4z" fill="#8a5a36"/>');
const GRID = icon('<path d="M1 1h14v14H1zM1 6h14M1 10h14M6 1v14" fill="#fff" stroke="#287048"/>');

export function makeSpreadsheet() {
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b);
  const items = ITEMS.split(" ");
  const figures = items.map((_, row) => {
    const quarters = [1, 2, 3, 4].map((q) => 900 + ((row * 37 + 11) % 53) * 90 + ((row + 3) * q * 71) % 400);
    return [...quarters, sum(quarters)];
  });
  figures.push(figures[0].map((_, column) => sum(figures.map((row) => row[column]))));
  const rows = [
    COLUMNS,
    ...figures.map((row, at) => [items[at] ?? "Total", ...row.map((n) => n.toLocaleString("en"))]),
    ...Array.from({ length: 24 }, () => COLUMNS.map(() => "")),
  ];
  const heading = (/** @type {string} */ text) => element("th", {}, text);
  byId("cells").append(
    element("tr", {}, element("td"), ...[..."ABCDEF"].map(heading)),
    ...rows.map((row, at) =>
      element("tr", {}, heading(String(at + 1)), ...row.map((cell) => element("td", {}, cell))),
    ),
  );
}

/** @param {boolean} shown @param {string} gameTitle */
export function showSpreadsheet(shown, gameTitle) {
  byId("spreadsheet").hidden = !shown;
  byId("game").hidden = shown;
  document.title = shown ? "Quarterly budget" : gameTitle;
  const href = shown ? GRID : BOAT;
  if (byId("icon").getAttribute("href") !== href) byId("icon").setAttribute("href", href);
}
