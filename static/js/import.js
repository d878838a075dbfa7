// The import's table. The server redraws the result; what only changes a look is done here.
"use strict";

{
  const preview = document.getElementById("preview");

  preview?.addEventListener("change", ({ target }) => {
    const kind = target.name.split("-")[0];
    if (kind === "role") target.closest("th").dataset.role = target.value;
    if (kind === "kind") target.closest("tr").dataset.kind = target.value;
    if (kind === "row") target.closest("tr").toggleAttribute("data-unticked", !target.checked);
  });

  // The server holds nothing of the table, so a reload would lose what she has put right.
  let hasChanges = false;
  preview?.addEventListener("input", ({ target }) => (hasChanges ||= Boolean(target.closest("#grid"))));
  addEventListener("submit", () => (hasChanges = false));
  addEventListener("beforeunload", (event) => {
    if (hasChanges) event.returnValue = "Your changes to the table are not saved yet.";
  });

  // Enter goes down a column, as in a spreadsheet. It must not send the form.
  preview?.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key !== "Enter" || event.isComposing || !target.matches("#grid input")) return;
    event.preventDefault();
    const cell = target.closest("td");
    const below = cell?.parentElement.nextElementSibling?.cells[cell.cellIndex].querySelector("input");
    if (below) return below.focus();
    target.blur();
    target.focus();
  });

  // A table that is drawn again stays scrolled sideways as it was.
  let scrolled;
  const table = () => document.querySelector(".import-table");
  document.addEventListener("htmx:oobBeforeSwap", () => (scrolled = table()?.scrollLeft));
  document.addEventListener("htmx:oobAfterSwap", () => table()?.scrollTo({ left: scrolled }));
}
