// Short tunes for right, wrong and winning, made in the browser so that nothing is downloaded.
// Every board gets them from what its answer shows: a .good, .bad or .near verdict, or a .won ending.
// Any other element can ask for one with data-sound, and a script with wordroom.sound(name).
"use strict";

{
  const button = document.getElementById("sounds");
  // Each note is its pitch in hertz, its start and its length in seconds.
  const TUNES = {
    right: [[659, 0, 0.14], [988, 0.09, 0.26]],
    wrong: [[262, 0, 0.16], [220, 0.13, 0.24]],
    won: [[523, 0, 0.16], [659, 0.12, 0.16], [784, 0.24, 0.16], [1047, 0.38, 0.6], [784, 0.38, 0.6]],
  };
  const CUES = { won: "#ending .won", right: "#verdict .good", wrong: "#verdict :is(.bad, .near)" };
  const isOn = () => button.getAttribute("aria-pressed") === "true";
  let audio;

  // Opening the speakers is slow, so it is done while she reads the board, and not at her first tap.
  const open = () => {
    if (isOn()) audio ??= window.AudioContext && new AudioContext();
  };
  addEventListener("load", () => setTimeout(open, 100));

  // Browsers let sound start only from a tap or a key, and an answer comes later than that.
  const wake = () => {
    open();
    if (isOn() && audio?.state !== "running") audio?.resume().catch(() => {});
  };
  for (const name of ["click", "keydown"]) addEventListener(name, wake, true);

  wordroom.sound = (name) => {
    if (!isOn() || !audio) return;
    for (const [frequency, delay, length] of TUNES[name] ?? []) {
      const [note, volume, at] = [audio.createOscillator(), audio.createGain(), audio.currentTime + delay];
      note.type = "triangle";
      note.frequency.value = frequency;
      volume.gain.setValueAtTime(0, at);
      volume.gain.linearRampToValueAtTime(0.2, at + 0.015);
      volume.gain.exponentialRampToValueAtTime(0.001, at + length);
      note.connect(volume).connect(audio.destination);
      note.start(at);
      note.stop(at + length);
    }
  };

  const heard = new WeakSet();
  const newCues = () => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => !heard.has(each));
    const shown = Object.entries(CUES).flatMap(([name, selector]) => all(selector).map((each) => [each, name]));
    const cues = [...all("[data-sound]").map((each) => [each, each.dataset.sound]), ...shown];
    cues.forEach(([each]) => heard.add(each));
    return cues.map(([, name]) => name);
  };
  newCues();
  document.addEventListener("outbox:moved", ({ detail }) => {
    const names = newCues();
    if (detail.verdict) wordroom.sound(names.includes("won") ? "won" : names[0]);
  });

  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", !isOn());
    wake();
    wordroom.sound("right");
    // Offline, the choice still holds for this page.
    wordroom.outbox.ask(button.dataset.url, new URLSearchParams({ sounds: isOn() ? "on" : "off" }));
  });
}
