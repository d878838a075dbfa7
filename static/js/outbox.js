// No move is lost, doubled or reordered. Each waits in the browser's storage, under its player's
// id, until the server echoes it. Any page of hers sends it, and says so if it could not count.
"use strict";

{
  const notice = document.getElementById("waiting-moves");
  const player = notice.dataset.owner;
  const board = document.getElementById("outbox")?.dataset.game;
  const MOVES = "wordroom:outbox:";
  const NOTES = `wordroom:notes:${player}`;
  const MOST_AT_ONCE = 100;
  const LONGEST_WAIT_MS = 3000;
  const PATIENCE_MS = 10000;
  const FRESH_MS = 2000;
  const DAY_MS = 86400000;

  // Another tab may share a stored list, so change it entry by entry. Storage may be off or full.
  const stored = (key) => {
    try {
      return JSON.parse(localStorage.getItem(key)) ?? [];
    } catch {
      return [];
    }
  };
  const store = (key, entries) => {
    try {
      if (entries.length) localStorage.setItem(key, JSON.stringify(entries));
      else localStorage.removeItem(key);
      return true;
    } catch {
      return false;
    }
  };
  const storedGames = () => {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(MOVES));
      return keys.map((key) => key.slice(MOVES.length));
    } catch {
      return [];
    }
  };

  // Bad news stays, on each of her pages, until she has pressed OK.
  const show = (note) => {
    notice.firstElementChild.textContent = notice.getAttribute(`data-says-${note}`);
    notice.classList.replace(...(note === "saved" ? ["warning", "success"] : ["success", "warning"]));
    notice.hidden = false;
    wordroom.announce(notice.firstElementChild.textContent);
    if (note === "saved") store(NOTES, []);
  };
  const tell = (note) => {
    if (note === "saved" && stored(NOTES).length) return;
    store(NOTES, [note]);
    if (board || !document.querySelector("[data-shows-games]")) show(note);
    else location.reload();
  };
  notice.lastElementChild.addEventListener("click", () => {
    store(NOTES, []);
    notice.hidden = true;
  });

  // Gives the answer's status, headers and text, or a status of 0 if none came in time.
  const ask = async (url, body, patience = PATIENCE_MS) => {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), patience);
    const headers = { "HX-Request": "true", "HX-Current-URL": location.href, "X-CSRFToken": wordroom.csrfToken() };
    try {
      const answer = await fetch(url, { method: body ? "POST" : "GET", body, headers, signal: abort.signal });
      return { status: answer.status, header: (name) => answer.headers.get(name), html: await answer.text() };
    } catch {
      return { status: 0, header: () => null, timedOut: abort.signal.aborted };
    } finally {
      clearTimeout(timer);
    }
  };

  const formOf = ({ id, values }) => {
    const fields = Object.entries(values).flatMap(([name, all]) => [all].flat().map((one) => [name, one]));
    return new URLSearchParams([...fields, ["move_id", id]]);
  };

  // Plain HTTP has no crypto.randomUUID.
  const newId = () =>
    [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

  const lines = [];
  const warnBeforeSignOut = () => {
    const form = document.querySelector(".who form");
    if (lines.some((line) => line.queue.length)) form?.setAttribute("data-confirm", notice.dataset.leaving);
    else form?.removeAttribute("data-confirm");
  };

  // One game's waiting moves. Only one request is ever on its way, and it starts with the oldest.
  // `page` hears of each answer: `moved(moves, answer)`, or `stalled(answer, failures)`.
  const lineFor = (game, page) => {
    const key = MOVES + game;
    const queue = stored(key).filter(({ owner = player }) => owner === player);
    let waited = queue.length > 0;
    let failures = 0;
    let patience = PATIENCE_MS;
    let retry;

    const remove = (moves) => {
      queue.splice(0, moves.length);
      store(key, stored(key).filter(({ id }) => !moves.some((move) => move.id === id)));
      warnBeforeSignOut();
    };

    // A move that has not waited goes by itself, and so is never taken as a late one.
    const request = (moves, alone) => {
      const body = alone ? formOf(moves[0]) : new URLSearchParams(moves.map((move) => ["move", formOf(move)]));
      if (!alone) body.set("player", player);
      if (page.seen) body.set("seen", page.seen());
      return ask(`/games/${game}/${alone ? "move" : "moves"}/`, body, patience);
    };

    const accept = (moves, answer) => {
      const verdicts = answer.header("X-Verdict").split(" ");
      const judged = moves.map(({ values }, place) => ({ values, verdict: verdicts[place] }));
      remove(moves);
      [waited, failures, patience] = [false, 0, PATIENCE_MS];
      const missed = judged.some(({ values, verdict }) => verdict === "finished" && !values.action);
      if (missed && answer.header("X-Status") === "finished") tell("missed");
      page.moved(judged, answer);
    };

    const drop = () => {
      // A move with no owner was stored by an earlier version, and may be another player's.
      if (!queue[0].owner) return queue.splice(0);
      remove([...queue]);
      tell("gone");
      page.gone?.();
    };

    const sendLater = (answer) => {
      const asked = 1000 * Number(answer.header("Retry-After"));
      const wait = asked || Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures);
      // A server that is too busy to answer is not helped by being asked again as soon.
      if (answer.timedOut) patience = Math.min(2 * patience, 4 * PATIENCE_MS);
      failures += 1;
      retry = setTimeout(send, wait * (0.75 + Math.random() / 2)); // a class must not return at once
    };

    const send = async () => {
      if (line.sentAt || !queue.length) return;
      clearTimeout(retry);
      const moves = queue.slice(0, MOST_AT_ONCE);
      const alone = moves.length === 1 && !waited;
      line.sentAt = performance.now();
      const answer = await request(moves, alone);
      const fresh = performance.now() - line.sentAt < FRESH_MS && queue.length === 1;
      line.sentAt = 0;
      waited = true;
      const metTheEnd = answer.header("X-Verdict") === "finished" && answer.header("X-Round") === "ended";
      if (alone && (answer.status === 404 || (metTheEnd && !fresh))) return send();
      if (answer.header("X-Move-Id") === moves[moves.length - 1].id) accept(moves, answer);
      else if (answer.status === 404) drop();
      else return page.stalled(answer, failures) && sendLater(answer);
      send();
    };

    // Sending waits until the tap has been drawn, or until her next move if that comes first.
    const add = (values) => {
      if (!failures) send();
      const move = { id: newId(), values, owner: player, at: Date.now() };
      queue.push(move);
      line.isKept = store(key, [...stored(key), move]);
      warnBeforeSignOut();
      if (!failures) setTimeout(send);
    };

    const line = { queue, add, send, sentAt: 0, isKept: true };
    lines.push(line);
    addEventListener("online", send);
    return line;
  };

  wordroom.outbox = { ask, lineFor };

  const elsewhere = {
    moved: () => lines.every((line) => !line.queue.length) && tell("saved"),
    stalled: (answer) => !answer.header("HX-Redirect") && ![403, 409].includes(answer.status),
  };
  const isOthers = ({ owner, at }) => owner && owner !== player && Date.now() - at < DAY_MS;
  const games = storedGames().filter((game) => game !== board);
  const [note] = stored(NOTES);
  if (note) show(note);
  else if (!board && games.some((game) => stored(MOVES + game).some(isOthers))) show("others");
  if (player) games.forEach((game) => lineFor(game, elsewhere));
  document.addEventListener("DOMContentLoaded", () => {
    warnBeforeSignOut();
    lines.forEach((line) => line.send());
  });
}
