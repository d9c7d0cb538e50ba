import { trend } from "../../poker/wording.js";
import { amount, signed } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { Name } from "../../ui/Name.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { PastHandItem, potOf } from "../panels/HandList.js";

/** @typedef {import("./types.js").Figures} Figures */
/** @typedef {import("./types.js").Night} Night */
/** @typedef {import("../types.js").Routes} Routes */
/** @typedef {{players: Record<string, Figures>, pots: import("../types.js").PastHand[], next: number | null}} Page */

const POTS_LISTED = 5;

/** The server goes through a page of hands at a time. @param {Routes} routes @param {number} night */
async function readPages(routes, night) {
  /** @type {Page[]} */
  const pages = [];
  while (pages.at(-1)?.next !== null)
    pages.push(await routes.get(`nights/${night}/review?after=${pages.at(-1)?.next ?? 0}`));
  return pages;
}

/** A seat that the host gave back was played under more than one id. @param {Page[]} pages @param {string[]} ids */
function figuresOf(pages, ids) {
  const parts = pages.flatMap(({ players }) => ids.flatMap((id) => players[id] ?? []));
  const sum = (/** @type {keyof Figures} */ key) => parts.reduce((total, part) => total + part[key], 0);
  const luck = Math.round(sum("luck"));
  return { hands: sum("hands"), allIns: sum("all_ins"), luck, skill: sum("net") - luck };
}

/** @param {{pages: Page[], night: Night, me?: string}} props */
function LuckAndSkill({ pages, night, me }) {
  const rows = night.ledger.map((result) => ({ ...result, ...figuresOf(pages, [result.id, ...result.earlier_ids]) }));
  const cell = (/** @type {number} */ chips) => html`<td class=${trend(chips, 0)}>${signed(chips)}</td>`;
  return html`<table class="data results" aria-label="Luck and skill">
      <thead><tr><th>Player</th><th>All-ins</th><th>Luck</th><th>Skill</th></tr></thead>
      <tbody>
        ${rows
          .filter(({ hands }) => hands > 0)
          .sort((one, other) => other.skill - one.skill)
          .map(
            ({ name, member, allIns, luck, skill }) => html`<tr class=${classes(member === me && "mine")}>
              <th scope="row"><div><${Name} name=${name} /></div></th><td>${amount(allIns)}</td>${cell(luck)}${cell(skill)}
            </tr>`,
          )}
      </tbody>
    </table>
    <small>${"Luck is the chips won above or below the odds, in all-ins whose cards were shown before the board was complete. Skill is the rest of the result, so it still holds the luck of the deal."}</small>`;
}

/**
 * What the night's hands show.
 * @param {{routes: Routes, night: Night, me?: string, version?: string, onReplay: (hand: number) => void}} props
 */
export function Review({ routes, night, me, version, onReplay }) {
  const fetched = useFetched(() => readPages(routes, night.number), [version]);
  const pages = fetched.reply;
  if (!pages || fetched.problem) return html`<${Pending} ...${fetched} />`;
  const pots = pages.flatMap((page) => page.pots).sort((one, other) => potOf(other) - potOf(one));
  if (pots.length === 0) return null;
  return html`<section class="column">
      <h3>Biggest pots</h3>
      <ul class="column past-hands">
        ${pots.slice(0, POTS_LISTED).map((hand) => html`<${PastHandItem} key=${hand.number} hand=${hand} me=${me} onOpen=${() => onReplay(hand.number)} />`)}
      </ul>
    </section>
    <section class="column"><h3>Luck and skill</h3><${LuckAndSkill} pages=${pages} night=${night} me=${me} /></section>`;
}
