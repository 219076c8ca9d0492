// Keeps the members' answers in the lobby up to date. Declining changes nothing at the table.

async function refresh() {
  const response = await fetch(location.pathname);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [shown, now] = [document, page].map((each) => each.getElementById("answers"));
  if (shown && now && shown.innerHTML !== now.innerHTML) shown.replaceWith(now);
}

document.addEventListener("arknova:talk", () => refresh().catch(() => {}));

export {};
