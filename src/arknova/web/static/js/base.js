// What every page shares: the theme switch, and dialogs opened by `data-opens="ID"`.

const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");

function isDark() {
  return root.dataset.theme ? root.dataset.theme === "dark" : systemDark.matches;
}

function showTheme() {
  for (const button of document.querySelectorAll("[data-theme-switch]")) {
    button.setAttribute("aria-pressed", String(isDark()));
  }
}

function switchTheme() {
  const theme = isDark() ? "light" : "dark";
  root.dataset.theme = theme;
  showTheme();
  // The server sets the cookie: Safari forgets one set by a script after a week.
  const body = new URLSearchParams({ theme });
  fetch("/preferences", { method: "POST", body, keepalive: true }).catch(() => {});
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-theme-switch]")) switchTheme();
  const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
  const dialog = opens && document.getElementById(opens);
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
  target.closest("[data-closes]")?.closest("dialog")?.close();
});

// Changing the language comes back to the very same address, the part after "#" included.
document.addEventListener("submit", ({ target }) => {
  if (!(target instanceof HTMLFormElement) || !target.matches(".switches")) return;
  const next = /** @type {HTMLInputElement} */ (target.elements.namedItem("next"));
  if (next.value.split("?")[0] === location.pathname) next.value = location.pathname + location.search;
  // A page that has refused a form holds the link's secret only in that form.
  const field = document.querySelector("input[data-from-fragment]");
  const secret = field instanceof HTMLInputElement && field.value ? `#${field.value}` : "";
  if (field instanceof HTMLInputElement && field.form) next.value = new URL(field.form.action).pathname;
  next.value = next.value.split("#")[0] + (secret || location.hash);
});

systemDark.addEventListener("change", showTheme);
showTheme();
