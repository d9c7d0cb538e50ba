/**
 * Has each Python do `work`. The first is waited for, and the others join in once they have started.
 * @param {import("./Python.js").Python[]} pythons @param {(python: import("./Python.js").Python) => Promise<void>} work
 * @param {() => void} giveUp Called when one of them fails, so that the others take on no more.
 */
export async function shareOut([first, ...others], work, giveUp) {
  /** @type {Promise<void>[]} */
  const working = [];
  /** @param {import("./Python.js").Python} python */
  function enlist(python) {
    const its = work(python);
    its.catch(giveUp);
    working.push(its);
  }
  enlist(first);
  for (const python of others) python.prepare().then((started) => started && enlist(python));
  // The list may grow meanwhile.
  for (const its of working) await its;
}
