import { useLayoutEffect, useState } from "preact/hooks";
import { listed } from "../../poker/wording.js";
import { Card } from "../../ui/Card.js";
import { submitted } from "../../ui/Form.js";
import { amount, isolated } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { IconButton } from "../../ui/Icon.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { replayLink } from "../views/useReplayLink.js";

const PAGE = 10;

/** @param {number} number */
const pageOf = (number) => Math.floor((number - 1) / PAGE) * PAGE;

/** @param {{game: import("../../poker/types.js").Game, current: boolean}} props */
function Entry({ game, current }) {
  const won = new Set(game.pots.flatMap(({ winners }) => winners));
  const winners = game.seats.filter(({ seat }) => won.has(seat)).map(({ agent }) => isolated(agent));
  const chips = game.pots.reduce((sum, pot) => sum + pot.chips, 0);
  return html`<li>
    <a href=${replayLink(game.number)} aria-current=${current && "true"}>
      <b><span class="visually-hidden">Game </span>${amount(game.number)}</b>
      <span class="game-result">
        <span class="block one-line">${listed(winners)}</span> <small class="block one-line">${amount(chips)} ${game.showdown ? "at showdown" : "by default"}</small>
      </span>
      <span class="game-board" aria-hidden="true">${game.board.map((card) => html`<${Card} card=${card} />`)}</span>
    </a>
  </li>`;
}

/** @param {HTMLFormElement} form */
function goToGame(form) {
  location.hash = replayLink(Number(new FormData(form).get("game")));
}

/**
 * The finished games, a page at a time, starting with the page that holds game `around`.
 * @param {{routes: import("../types.js").Routes, played: number, current?: number, around?: number}} props
 */
export function GameList({ routes, played, current, around = current ?? 1 }) {
  const [after, setAfter] = useState(pageOf(around));
  useLayoutEffect(() => setAfter(pageOf(around)), [around]);
  const last = Math.min(after + PAGE, played);
  /** @type {import("../../ui/useFetched.js").Fetched<{games: import("../../poker/types.js").Game[]}>} */
  const fetched = useFetched(() => routes.get(`games?after=${after}&limit=${last - after}`), [after, last]);
  return html`<div class="game-list">
    <div class="row game-pages">
      <${IconButton} icon="back" label="Earlier games" off=${after === 0} onClick=${() => setAfter(after - PAGE)} />
      <span>${amount(after + 1)}–${amount(last)}</span>
      <${IconButton} icon="next" label="Later games" off=${last === played} onClick=${() => setAfter(after + PAGE)} />
      <form class="spread" onSubmit=${submitted(goToGame)}>
        <input name="game" type="number" min="1" max=${played} required aria-label="Game number" placeholder="Game" />
        <button class="button small">Go</button>
      </form>
    </div>
    <${Pending} ...${fetched} />
    ${
      fetched.reply &&
      !fetched.problem &&
      html`<ol>${fetched.reply.games.map((game) => html`<${Entry} key=${game.number} game=${game} current=${game.number === current} />`)}</ol>`
    }
  </div>`;
}
