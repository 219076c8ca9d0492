// A card in the reference opens large, beside the same card in words.

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("enlarged"));

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target === dialog) dialog.close();
  const face = target.closest("[data-enlarges]")?.firstElementChild;
  if (!face) return;
  const picture = /** @type {Element} */ (face.cloneNode(true));
  picture.setAttribute("aria-hidden", "true");
  dialog.querySelector(".large")?.replaceChildren(picture);
  dialog.querySelector("p")?.replaceChildren(face.getAttribute("aria-label") ?? "");
  dialog.showModal();
});
