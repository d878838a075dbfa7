// The dictionary upload: refuses a file past the limit before it crosses the network.
"use strict";

{
  const input = document.querySelector("[data-most-bytes]");
  input.addEventListener("change", () => {
    const tooLarge = input.files[0]?.size > Number(input.dataset.mostBytes);
    input.setCustomValidity(tooLarge ? input.dataset.tooLarge : "");
    input.reportValidity();
  });

  input.form.addEventListener("submit", () => {
    const button = input.form.querySelector("[data-busy]");
    button.textContent = button.dataset.busy;
    wordroom.announce(button.dataset.busy);
  });
}
