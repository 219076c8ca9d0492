// Says by title, icon, sound and to screen readers that there is something to decide.

import { facts } from "./board.js";
import { all, byId, one } from "./dom.js";
import * as sounds from "./sounds.js";

let wasMine = true;
let said = "";

// The first of these that has grown gives a move its sound.
const SOUNDING = /** @type {const} */ (["conservation", "appeal", "building", "card", "money"]);

function tally() {
  /** @param {string} term */
  const total = (term) => all(`${one("#players") ? "#players" : ".dock"} [data-count][data-term="${term}"]`).reduce((sum, count) => sum + Number(count.dataset.value), 0);
  const building = all("#players .player").reduce((sum, player) => sum + Number(player.dataset.buildings), all(".zoos .tile").length);
  return { conservation: total("conservation"), appeal: total("appeal"), building, card: total("hand"), money: total("money"), wave: facts().wave };
}

let before = tally();

export function show() {
  const { title = "", icon = "", mine } = facts();
  const isMine = mine !== undefined;
  document.title = title;
  const link = one('link[rel="icon"]');
  if (link?.getAttribute("href") !== icon) link?.setAttribute("href", icon);
  const now = tally();
  const sound = now.wave && now.wave !== before.wave ? "wave" : SOUNDING.find((name) => now[name] > before[name]);
  if (sound) sounds.play(sound);
  if (isMine && !wasMine) sounds.play("turn");
  [wasMine, before] = [isMine, now];
  const sentence = byId("question").textContent ?? "";
  if (sentence !== said) byId("spoken").textContent = said = sentence;
}
