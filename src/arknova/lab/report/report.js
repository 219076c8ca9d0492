// Sorts the report's tables by a click on a heading, and filters the long ones.

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

/** @param {HTMLTableElement} table @param {HTMLTableCellElement} heading */
function sort(table, heading) {
  const column = heading.cellIndex;
  const before = heading.getAttribute("aria-sort");
  const ascending = before ? before === "descending" : column === 0;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const rows = [...table.tBodies[0].rows].sort((one, other) => {
    const [a, b] = [one.cells[column], other.cells[column]];
    const order = column
      ? Number(a.dataset.value) - Number(b.dataset.value)
      : collator.compare(a.textContent ?? "", b.textContent ?? "");
    return ascending ? order : -order;
  });
  table.tBodies[0].append(...rows);
}

for (const section of document.querySelectorAll("section")) {
  const table = section.querySelector("table");
  if (!table) continue;
  for (const heading of table.rows[0].cells) {
    heading.querySelector("button")?.addEventListener("click", () => sort(table, heading));
  }
  const search = section.querySelector("input");
  search?.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    for (const row of table.tBodies[0].rows) {
      row.hidden = !row.cells[0].textContent?.toLowerCase().includes(wanted);
    }
  });
}
