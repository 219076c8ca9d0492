// Shows which club a link invites to. The server tells only those who have the link's secret.

const form = /** @type {HTMLFormElement} */ (document.getElementById("join"));

async function showClub() {
  const invitation = location.hash.slice(1) || String(new FormData(form).get("invitation"));
  if (!invitation) return;
  const response = await fetch(form.action.replace(/join$/, "name"), { method: "POST", body: new URLSearchParams({ invitation }) });
  const { name, detail } = await response.json();
  for (const [id, text] of [["club-name", name], ["wrong-link", detail]]) {
    const place = document.getElementById(id);
    if (place) Object.assign(place, { textContent: text ?? "", hidden: !text });
  }
}

addEventListener("hashchange", showClub);
showClub();

export {};
