// Says by title, icon, sound and to screen readers that there is something to decide.

import { facts } from "./board.js";
import { byId, one } from "./dom.js";
import * as sounds from "./sounds.js";

let wasMine = true;
let said = "";

export function show() {
  const { title = "", icon = "", mine } = facts();
  const isMine = mine !== undefined;
  document.title = title;
  const link = one('link[rel="icon"]');
  if (link?.getAttribute("href") !== icon) link?.setAttribute("href", icon);
  if (isMine && !wasMine) sounds.play("turn");
  wasMine = isMine;
  const sentence = byId("question").textContent ?? "";
  if (sentence !== said) byId("spoken").textContent = said = sentence;
}
