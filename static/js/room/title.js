/** The tab's title is the room's name, after anything that wants attention. @param {{alert?: string, room?: string}} change */
export function setTitle(change) {
  const parts = Object.assign(/** @type {HTMLElement} */ (document.querySelector("title")).dataset, change);
  document.title = [parts.alert, parts.room, "Holecard"].filter(Boolean).join(" · ");
}
