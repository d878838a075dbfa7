// Gives each [data-speak] a speaker button, if this device has a voice of its own for the words'
// language. A remote voice would send the child's words to another host.
"use strict";

{
  const stage = document.getElementById("stage");
  const readAloud = document.getElementById("read-aloud");
  const tag = (language) => language.toLowerCase().replace("_", "-");
  const wanted = tag(stage.dataset.language);
  const buttons = new Map();
  let voice;

  const speak = (text) => {
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  };

  const speakerFor = (source) => {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.className = "speaker emoji";
    button.textContent = "🔊";
    button.lang = document.documentElement.lang;
    button.setAttribute("aria-label", `${stage.dataset.listen}: ${source.textContent}`);
    button.addEventListener("click", () => speak(source.textContent));
    // A button may not sit inside another control.
    const control = source.closest("button, summary, .line");
    if (control) control.closest(".cell").append(button);
    else source.after(button);
    return button;
  };

  const decorate = () => {
    for (const [source, button] of buttons) {
      if (source.isConnected && voice) continue;
      button.remove();
      buttons.delete(source);
    }
    if (!voice) return;
    for (const source of stage.querySelectorAll("[data-speak]")) {
      if (!buttons.has(source)) buttons.set(source, speakerFor(source));
    }
  };

  const findVoice = () => {
    const fitting = speechSynthesis.getVoices().filter((each) => {
      return each.localService && tag(each.lang).split("-")[0] === wanted.split("-")[0];
    });
    const exact = fitting.find((each) => tag(each.lang) === wanted);
    voice = exact ?? fitting.find((each) => each.default) ?? fitting[0];
    stage.classList.toggle("has-voice", Boolean(voice));
    document.querySelectorAll(".needs-voice").forEach((element) => (element.hidden = !voice));
    decorate();
  };

  wordroom.speech = {
    // Reads out the words in these elements, if the player has asked for that.
    read(elements) {
      if (!voice || !readAloud?.checked) return;
      const sources = elements.map((each) => each.querySelector("[data-speak]") ?? each);
      const words = sources.filter((each) => "speak" in each.dataset).map((each) => each.textContent);
      if (words.length) speak(words.join(", "));
    },
  };

  if (window.speechSynthesis) {
    speechSynthesis.addEventListener("voiceschanged", findVoice);
    document.addEventListener("outbox:moved", decorate);
    findVoice();
  }

  readAloud?.addEventListener("change", () => {
    const body = new URLSearchParams({ read_aloud: readAloud.checked ? "on" : "off" });
    const headers = { "X-CSRFToken": wordroom.csrfToken() };
    // Offline, the choice still holds for this page.
    fetch(readAloud.dataset.url, { method: "POST", body, headers, redirect: "manual" }).catch(() => {});
  });
}
