// Says by title, icon, sound and to screen readers that there is something to decide.

import { facts } from "./board.js";
import { byId, one } from "./dom.js";
import { settings } from "./settings.js";

let wasMine = true;
let said = "";
/** @type {AudioContext | undefined} */
let audio;

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, pitch] of [587, 880].entries()) {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

export function show() {
  const { title = "", icon = "", mine } = facts();
  const isMine = mine !== undefined;
  document.title = title;
  const link = one('link[rel="icon"]');
  if (link?.getAttribute("href") !== icon) link?.setAttribute("href", icon);
  if (isMine && !wasMine && settings.sound) chime();
  wasMine = isMine;
  const sentence = byId("question").textContent ?? "";
  if (sentence !== said) byId("spoken").textContent = said = sentence;
}

// Hearing it once tells the person what to listen for, and lets the browser allow sound.
one('[data-setting="sound"]')?.addEventListener("change", () => settings.sound && chime());
