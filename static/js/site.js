// What every page shares. Pages opt in with data attributes, as the CSP allows no inline script.
"use strict";

const wordroom = (window.wordroom = {});

{
  const live = document.getElementById("live");
  let hideToast;

  // Says something through the page's one live region, and with `toast` shows it too.
  wordroom.announce = (text, { toast = false } = {}) => {
    live.replaceChildren(document.createTextNode(text));
    live.classList.toggle("shown", toast);
    clearTimeout(hideToast);
    hideToast = setTimeout(() => live.classList.remove("shown"), 3000);
  };

  // Elements marked data-announce are read out once, when they arrive; "toast" shows them too.
  const announceArrivals = () => {
    const arrivals = [...document.querySelectorAll("[data-announce]")];
    if (!arrivals.length) return;
    const text = arrivals.map((element) => element.textContent.trim().replace(/\s+/g, " "));
    const toast = arrivals.some((element) => element.dataset.announce === "toast");
    arrivals.forEach((element) => element.removeAttribute("data-announce"));
    wordroom.announce(text.join(" ").trim(), { toast });
  };
  announceArrivals();
  document.addEventListener("htmx:afterSwap", announceArrivals);

  // Read from the cookie each time: signing in again in another tab changes the token.
  wordroom.csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
  document.addEventListener("htmx:configRequest", (event) => {
    event.detail.headers["X-CSRFToken"] = wordroom.csrfToken();
  });

  // A failed request must not pass in silence. Polls and the outbox retry, and say data-retries.
  for (const name of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
    document.addEventListener(name, (event) => {
      if (event.target.hasAttribute?.("data-retries")) return;
      const notice = document.getElementById("request-failed") ?? document.createElement("p");
      Object.assign(notice, { id: "request-failed", className: "notice error" });
      notice.textContent = document.body.dataset.failed;
      document.getElementById("main").prepend(notice);
      wordroom.announce(notice.textContent, { toast: true });
    });
  }
  document.addEventListener("htmx:afterRequest", (event) => {
    if (event.detail.successful) document.getElementById("request-failed")?.remove();
  });

  wordroom.timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  document.cookie = `timezone=${encodeURIComponent(wordroom.timeZone)}; path=/; max-age=31536000; samesite=lax`;

  // Pages are never stored, so Back to one that answered a form would ask to send the form again.
  if ("posted" in document.body.dataset) history.replaceState(null, "", location.href);

  // Back must ask the server again: someone else may be at the device by now.
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    document.body.hidden = true;
    location.reload();
  });

  const copy = async (button) => {
    const field = document.getElementById(button.dataset.copy);
    field.select();
    // Plain HTTP has no clipboard API.
    if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
    else document.execCommand("copy");
    button.textContent = button.dataset.copied;
    wordroom.announce(button.dataset.copied);
  };

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    if ("copy" in button.dataset) copy(button);
    if ("print" in button.dataset) print();
    if ("opens" in button.dataset) document.getElementById(button.dataset.opens).showModal();
    if ("closes" in button.dataset) button.closest("dialog").close();
  });

  document.addEventListener(
    "submit",
    (event) => {
      const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
      if (!question || confirm(question)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}
