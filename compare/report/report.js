"use strict";

// Makes a table sort by a click on a heading. A long one shows only its first rows, since laying
// out tens of thousands takes a browser many seconds; sorting still covers them all.
function makeSortable(table) {
  const body = table.tBodies[0];
  const rows = [...body.rows, ...(table.querySelector("template")?.content.children ?? [])];
  const pageSize = body.rows.length;
  let shown = pageSize;
  const more = document.createElement("button");
  table.parentElement.after(more);

  function render() {
    body.replaceChildren(...rows.slice(0, shown));
    more.hidden = shown >= rows.length;
    more.textContent = `Showing ${shown} of ${rows.length} rows. Show more`;
  }

  function sortBy(heading) {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of table.tHead.rows[0].cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const isNumeric = heading.classList.contains("number");
    const keys = new Map(rows.map((row) => {
      const cell = row.cells[heading.cellIndex];
      return [row, isNumeric ? Number(cell.dataset.key) : cell.textContent];
    }));
    const compare = isNumeric ? (a, b) => a - b : new Intl.Collator("en", { numeric: true }).compare;
    // An empty cell is neither fast nor slow, and comes last in both directions.
    const isEmpty = (row) => row.cells[heading.cellIndex].textContent === "";
    rows.sort((a, b) => {
      if (isEmpty(a) || isEmpty(b)) return isEmpty(a) - isEmpty(b);
      return sign * compare(keys.get(a), keys.get(b));
    });
    render();
  }

  for (const heading of table.tHead.rows[0].cells) {
    heading.tabIndex = 0;
    heading.title = "Sort by this column";
    heading.addEventListener("click", () => sortBy(heading));
    heading.addEventListener("keydown", (event) => {
      if (event.key === "Enter") sortBy(heading);
    });
  }
  more.addEventListener("click", () => {
    shown += pageSize;
    render();
  });
  addEventListener("beforeprint", () => {
    body.replaceChildren(...rows);
    splitForPrint(table);
  });
  addEventListener("afterprint", render);
  render();
}

// Paper cannot scroll, so a wide table is printed in parts, each with the first column.
function splitForPrint(table) {
  const columnsPerPart = 13;
  const width = table.tHead.rows[0].cells.length;
  if (width <= columnsPerPart + 1 || table.hidden) return;
  const parts = [];
  for (let first = 1; first < width; first += columnsPerPart) {
    const part = table.cloneNode(true);
    for (const row of part.rows) {
      row.replaceChildren(row.cells[0], ...[...row.cells].slice(first, first + columnsPerPart));
    }
    parts.push(part);
  }
  table.hidden = true;
  table.after(...parts);
  addEventListener("afterprint", () => {
    parts.forEach((part) => part.remove());
    table.hidden = false;
  }, { once: true });
}

document.querySelectorAll("table").forEach(makeSortable);
addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details")) details.open = true;
});
