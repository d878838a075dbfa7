// No move is lost, doubled or reordered. Each waits here, and in the browser's storage, until the
// server echoes its id; only the first in line is ever on its way.
"use strict";

{
  const element = document.getElementById("outbox");
  const key = `wordroom:outbox:${element.dataset.game}`;
  const LONGEST_WAIT_MS = 3000;

  // Another tab may share the stored list, so change it entry by entry. Storage may be off or full.
  const stored = () => {
    try {
      return JSON.parse(localStorage.getItem(key)) ?? [];
    } catch {
      return [];
    }
  };
  const store = (moves) => {
    try {
      if (moves.length) localStorage.setItem(key, JSON.stringify(moves));
      else localStorage.removeItem(key);
    } catch {
      // The moves still wait in this page.
    }
  };

  const queue = stored();
  let sending = false;
  let failures = 0;
  let retry;

  const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

  const showTrouble = (text) => {
    if (text && text !== element.textContent) wordroom.announce(text);
    element.textContent = text;
    element.hidden = !text;
  };

  const sendFirst = () => {
    if (sending || !queue.length) return;
    sending = true;
    clearTimeout(retry);
    const values = { ...queue[0].values, move_id: queue[0].id, seen: element.dataset.seen };
    htmx.ajax("POST", element.dataset.url, { source: element, swap: "none", values }).catch(() => {});
  };

  const accept = (xhr) => {
    const move = queue.shift();
    store(stored().filter(({ id }) => id !== move.id));
    element.dataset.seen = xhr.getResponseHeader("X-Moves") ?? element.dataset.seen;
    failures = 0;
    showTrouble("");
    tell("outbox:changed", queue);
    tell("outbox:moved", { values: move.values, verdict: xhr.getResponseHeader("X-Verdict") });
  };

  const waitBeforeRetry = (xhr) => {
    showTrouble(xhr.status === 423 ? element.dataset.paused : element.dataset.waiting);
    const asked = 1000 * Number(xhr.getResponseHeader("Retry-After"));
    const wait = asked || Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures);
    failures += 1;
    return wait * (0.75 + Math.random() / 2); // so that a class does not return all at once
  };

  element.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    if (xhr.getResponseHeader("HX-Redirect")) return; // off to sign in; the moves stay stored
    let wait = 0;
    if (xhr.getResponseHeader("X-Move-Id") === queue[0].id) accept(xhr);
    // The CSRF cookie is gone, or the game is: loading the page mends the one and explains the other.
    else if ([403, 404].includes(xhr.status) && failures > 1) return location.reload();
    else wait = waitBeforeRetry(xhr);
    // htmx holds the element until this event is over.
    setTimeout(() => {
      sending = false;
      if (wait) retry = setTimeout(sendFirst, wait);
      else sendFirst();
    });
  });

  // Plain HTTP has no crypto.randomUUID.
  const newId = () =>
    [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

  wordroom.outbox = {
    queue,
    send(values) {
      const move = { id: newId(), values };
      queue.push(move);
      store([...stored(), move]);
      tell("outbox:changed", queue);
      if (!failures) sendFirst();
    },
  };

  addEventListener("online", sendFirst);
  document.addEventListener("DOMContentLoaded", () => {
    tell("outbox:changed", queue);
    sendFirst();
  });
}
