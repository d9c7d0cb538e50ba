const parts = { alert: "", room: "" };

/** The tab's title is the room's name, after anything that wants attention. @param {Partial<typeof parts>} change */
export function setTitle(change) {
  Object.assign(parts, change);
  document.title = [parts.alert, parts.room, "Holecard"].filter(Boolean).join(" · ");
}
