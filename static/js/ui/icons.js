const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";
const EYE = "M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7m10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6";
const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const SHIELD = "M12 3 4 6v6c0 4 3 7 8 9 5-2 8-5 8-9V6z";
const PERSON = "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M2 21c0-8 14-8 14 0";

/** Strokes on a grid of 24. */
export const ICONS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  chat: "M4 5h16v12H10l-4 4v-4H4z",
  check: "M5 13l5 5 9-11",
  clock: `${RING}m0 4v5l3 2`,
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-5-4 5 5 5-5M4 20h16",
  equal: "M6 9h12M6 15h12",
  exit: "M10 4H4v16h6m5-13 5 5-5 5m5-5H9",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  eye: EYE,
  eyeOff: `${EYE}M4 4l16 16`,
  history: "M4 9a8.5 8.5 0 1 1 0 6M3 4v5h5m4-1v4l3 2",
  invite: `${PERSON}m3-14v6m-3-3h6`,
  keyboard: "M2 6h20v12H2zm4 4h.1m3.9 0h.1m3.9 0h.1m3.9 0h.1M8 14h8",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  menu: "M4 6h16M4 12h16M4 18h16",
  muted: `${SPEAKER}m13 0 6 6m0-6-6 6`,
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14m8-14v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  people: `${PERSON}m0-17c4 1 4 7 0 8m3 4c2 1 3 3 3 5`,
  phone: "M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2m3 16h2",
  play: "M7 4v16l13-8z",
  plus: "M12 5v14M5 12h14",
  send: "M4 4l17 8-17 8 3-8zm3 8h7",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4m-4 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  shield: SHIELD,
  shieldCheck: `${SHIELD}M8.5 12l2.5 2.5 4.5-5`,
  shrink: "M4 9h5V4m6 0v5h5m0 6h-5v5m-6 0v-5H4",
  skip: "M3 6v12l8-6zm8 0v12l8-6zm10 0v12",
  sound: `${SPEAKER}m13 0c2 2 2 4 0 6m3-9c4 4 4 8 0 12`,
  step: "M6 5v14l10-7zm13 0v14",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8",
  warning: "M12 3 2 20h20zm0 7v4m0 3v.1",
};
