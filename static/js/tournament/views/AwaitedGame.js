import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";

/** For a link to a game that has not been shown. There will be `games` at most. @param {{number: number, games: number}} props */
export function AwaitedGame({ number, games }) {
  const [text, action] =
    number > games
      ? [`This tournament has no game ${amount(number)}.`, "Close"]
      : [`Waiting for game ${amount(number)}. Its replay opens when it has been shown.`, "Stop waiting"];
  return html`<p class="awaited-game" role="status">${text} <a href="#">${action}</a></p>`;
}
