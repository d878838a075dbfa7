// A roster's form and its preview take turns. The form is only hidden, so its file can be read again.
"use strict";

{
  const form = document.getElementById("roster");
  const result = document.getElementById("roster-result");

  const zone = document.querySelector("[data-browser-zone] [name=time_zone]");
  const offers = (select, value) => [...select.options].some((option) => option.value === value);
  if (zone && offers(zone, wordroom.timeZone)) zone.value = wordroom.timeZone;

  result.addEventListener("htmx:afterSwap", () => {
    form.hidden = Boolean(result.querySelector("[data-preview]"));
    result.tabIndex = -1;
    result.focus();
  });

  result.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-roster-back]")) return;
    result.replaceChildren();
    form.hidden = false;
    form.elements.paste.focus();
  });

  // Columns chosen for one roster mean nothing for the next.
  form?.addEventListener("input", ({ target }) => {
    if (["paste", "file"].includes(target.name)) result.querySelector("details")?.remove();
  });
}
