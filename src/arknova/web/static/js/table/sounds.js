// The table's few sounds, synthesised in the browser.

import { settings } from "./settings.js";

/** @typedef {[pitch: number, start: number, length: number, volume: number]} Note */

/** @satisfies {Record<string, {wave: OscillatorType, notes: Note[]}>} */
const SOUNDS = {
  turn: { wave: "sine", notes: [[587, 0, 0.6, 0.15], [880, 0.13, 0.6, 0.15]] },
  money: { wave: "sine", notes: [[1976, 0, 0.09, 0.03], [2637, 0.06, 0.2, 0.03]] },
  building: { wave: "triangle", notes: [[196, 0, 0.07, 0.16], [147, 0.08, 0.12, 0.16]] },
  card: { wave: "triangle", notes: [[330, 0, 0.05, 0.05], [440, 0.04, 0.06, 0.04]] },
  appeal: { wave: "triangle", notes: [[523, 0, 0.2, 0.06], [659, 0.08, 0.3, 0.06]] },
  conservation: { wave: "triangle", notes: [[392, 0, 0.3, 0.06], [523, 0.09, 0.3, 0.06], [659, 0.18, 0.3, 0.06], [784, 0.27, 0.6, 0.06]] },
  wave: { wave: "sine", notes: [[262, 0, 0.4, 0.06], [220, 0.14, 0.4, 0.06], [175, 0.28, 0.6, 0.06]] },
};

/** @type {AudioContext | undefined} */
let audio;

/** Safari lets only a click or a key start the sound, so each of them does. */
function wake() {
  if (!settings.sound && !settings.moveSounds) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!settings[name === "turn" ? "sound" : "moveSounds"]) return;
  // Other browsers allow it without a click, on a site where the person has clicked before.
  wake();
  if (!audio || (audio.state !== "running" && name !== "turn")) return;
  const { wave, notes } = SOUNDS[name];
  for (const [frequency, after, length, loudness] of notes) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { frequency, type: wave });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

for (const type of ["click", "keydown", "touchend"]) addEventListener(type, wake, true);
// Hearing it once tells the person what to listen for.
document.addEventListener("change", ({ target }) => {
  const setting = target instanceof HTMLElement && target.dataset.setting;
  if (setting === "sound") play("turn");
  if (setting === "moveSounds") play("conservation");
});
