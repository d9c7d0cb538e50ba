// Sounds are synthesised, so they cost no download.
import { recall, remember } from "./stored.js";

/** @type {AudioContext | undefined} */
let audio;
let silent = recall("muted") !== null;

export const muted = () => silent;

/** @param {boolean} mute */
export function setMuted(mute) {
  silent = mute;
  remember("muted", mute ? "yes" : null);
}

// A browser lets sound start only from a gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (silent || !window.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

/** @param {AudioContext} context @param {number} start @param {number} seconds @param {number} volume */
function fading(context, start, seconds, volume) {
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.006);
  level.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  level.connect(context.destination);
  return level;
}

/** @param {number[]} pitches in hertz @param {number} gap @param {number} seconds */
const notes = (pitches, gap, seconds) => (/** @type {AudioContext} */ context) => {
  pitches.forEach((frequency, index) => {
    const start = context.currentTime + index * gap;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    tone.connect(fading(context, start, seconds, 0.06));
    tone.start(start);
    tone.stop(start + seconds);
  });
};

/** @param {number} frequency @param {number} seconds */
const rustle = (frequency, seconds) => (/** @type {AudioContext} */ context) => {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency }))
    .connect(fading(context, context.currentTime, seconds, 0.18));
  noise.start();
};

const SOUNDS = {
  card: rustle(2600, 0.14),
  flip: rustle(1300, 0.2),
  chip: notes([2350, 2800], 0.045, 0.06),
  turn: notes([660, 880], 0.11, 0.4),
  win: notes([523, 659, 784, 1047], 0.08, 0.5),
  lose: notes([294, 233], 0.16, 0.45),
  tie: notes([440, 440], 0.14, 0.3),
};

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!silent && audio?.state === "running") SOUNDS[name](audio);
}
