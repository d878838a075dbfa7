// The picture pad. It keeps the first two taps in the page, so that only the third is a request.
"use strict";

for (const pad of document.querySelectorAll("[data-picture-pad]")) {
  const slots = [...pad.querySelectorAll("[data-slot]")];
  const buttons = [...pad.querySelectorAll("button[name=picture]")];
  let tapped = slots
    .map((slot) => buttons.find((button) => button.value === slot.querySelector("input")?.value))
    .filter(Boolean);

  const draw = () => {
    for (const button of buttons) button.setAttribute("aria-pressed", tapped.includes(button));
    slots.forEach((slot, index) => {
      const button = tapped[index];
      if (!button) return slot.replaceChildren();
      const face = Object.assign(document.createElement("span"), { className: "emoji" });
      face.textContent = button.textContent;
      const field = Object.assign(document.createElement("input"), { type: "hidden" });
      slot.replaceChildren(face, Object.assign(field, { name: button.name, value: button.value }));
    });
  };

  // After a while a tap counts again, in case the request was lost.
  let sentAt = -Infinity;
  pad.addEventListener("click", (event) => {
    const button = event.target.closest("button[name=picture]");
    if (!button) return;
    event.preventDefault();
    if (event.timeStamp - sentAt < 5000) return;
    if (tapped.length < slots.length) {
      tapped = tapped.includes(button) ? tapped.filter((b) => b !== button) : [...tapped, button];
      draw();
    }
    if (tapped.length === slots.length) {
      sentAt = event.timeStamp;
      pad.submit();
    }
  });
}
