// The list editor and the import box. Both work without this script.
"use strict";

{
  const byId = (id) => document.getElementById(id);
  const editor = byId("editor");
  const revision = () => editor.querySelector("[data-revision]")?.dataset.revision;

  // The server redraws the whole editor after a change. What is half typed must outlive that.
  let before;

  const isTypedIn = (draft) =>
    "refused" in draft.dataset ||
    [...draft.querySelectorAll("input:not([type=hidden]), textarea")].some(
      (field) => field.value !== field.defaultValue,
    );

  const remember = ({ detail }) => {
    const { elt, formData } = detail.requestConfig;
    const sender = elt.closest("[data-draft]")?.id;
    const drafts = [...editor.querySelectorAll("[data-draft]")];
    const box = sender && byId(`${sender}-box`);
    const sent = box && (formData.get(box.name) ?? "");
    before = {
      drafts: drafts.filter((draft) => draft.id !== sender && isTypedIn(draft)),
      // A quick typist is already on her next word when the answer comes.
      boxId: box?.id,
      typedSince: box && (box.value.startsWith(sent) ? box.value.slice(sent.length) : box.value),
      focused: document.activeElement,
      revision: revision(),
      scroll: scrollY,
    };
  };

  const restore = () => {
    for (const draft of before.drafts) {
      if (!byId(draft.id)) continue;
      draft.querySelector("[autofocus]")?.removeAttribute("autofocus");
      byId(draft.id).replaceWith(draft);
      htmx.process(draft);
    }
    if (before.typedSince && byId(before.boxId)) byId(before.boxId).value += before.typedSince;
    scrollTo(0, before.scroll);

    // Focus at once: waiting for htmx to settle would drop the keys pressed meanwhile.
    const wanted = editor.querySelector("[autofocus]");
    wanted?.removeAttribute("autofocus");
    const isStillTyping = editor.contains(before.focused) && before.focused.matches("input, textarea");
    (isStillTyping ? before.focused : wanted)?.focus();
    wanted?.closest(".list-form")?.scrollIntoView({ block: "nearest" });
    if (revision() !== before.revision && revision()) htmx.trigger("#check", "list-changed");
  };

  editor?.addEventListener("htmx:beforeSwap", remember);
  editor?.addEventListener("htmx:afterSwap", (event) => event.target === editor && restore());

  editor?.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") event.target.closest("form")?.querySelector("[data-cancels]")?.click();
    if (event.key === "Enter" && !event.shiftKey && event.target.matches(".list-add")) {
      event.preventDefault();
      event.target.form.requestSubmit();
    }
  });

  let pictureFieldId;
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.dataset.picks) {
      pictureFieldId = button.dataset.picks;
      const search = byId("picker-search");
      search.value = button.form.elements.text.value;
      byId("picker-results").replaceChildren();
      byId("picker").showModal();
      search.focus();
      search.select();
      htmx.trigger(search, "picker-opened");
    } else if (button && "picture" in button.dataset) {
      byId("picker").close();
      byId(pictureFieldId).value = button.dataset.picture;
      byId(pictureFieldId).focus();
    }
  });

  // Say that a file is too large before it crawls over the school's Wi-Fi.
  document.addEventListener("change", ({ target }) => {
    const most = Number(target.dataset.mostBytes);
    if (!most) return;
    const refusal = `This file is larger than the limit of ${most / 2 ** 20} MB. Split it.`;
    target.setCustomValidity(target.files[0]?.size > most ? refusal : "");
    target.reportValidity();
  });
}
