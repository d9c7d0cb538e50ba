import { useEffect, useState } from "preact/hooks";
import { rulesFromQuery, rulesQuery } from "../blackjack/houseRules.js";
import { RulesFields } from "../blackjack/RulesFields.js";
import { Brand } from "../ui/Brand.js";
import { html } from "../ui/html.js";
import { BlackjackRules } from "./BlackjackRules.js";
import { HoldemRules } from "./HoldemRules.js";
import { Keys } from "./Keys.js";
import { PokerRules } from "./PokerRules.js";
import { Strategy } from "./Strategy.js";
import { VariantInPlay, Variants } from "./Variants.js";

const SECTIONS = {
  blackjack: "Blackjack",
  strategy: "Strategy",
  keys: "Keys",
  holdem: "Hold’em",
  poker: "Poker tournaments",
  variant: "Kinds of poker",
};

export function RulesPage() {
  const [options, setOptions] = useState(() => rulesFromQuery(location.search));
  /** @param {typeof options} changed */
  const change = (changed) => {
    setOptions(changed);
    history.replaceState(null, "", `?${rulesQuery(changed)}`);
  };
  // The browser looked for the link's section before it was drawn.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  return html`<header class="spread bar rules-bar"><${Brand} /><a class="button small" href="/">Lobby</a></header>
    <main class="column rules">
      <h1>How to play</h1>
      <${VariantInPlay} />
      <nav class="row" aria-label="Sections">
        ${Object.entries(SECTIONS).map(([id, text]) => html`<a class="button small" href="#${id}">${text}</a>`)}
      </nav>
      <section class="column" id="blackjack">
        <h2>Blackjack</h2>
        <${BlackjackRules} options=${options}>
          <div class="panel form"><${RulesFields} options=${options} onChange=${change} playOnly /></div>
        <//>
      </section>
      <section class="column" id="strategy"><h2>Strategy chart</h2><${Strategy} query=${rulesQuery(options)} /></section>
      <section class="column" id="keys"><h2>Keys at a Blackjack table</h2><${Keys} /></section>
      <section class="column" id="holdem"><h2>Hold’em with people</h2><${HoldemRules} /></section>
      <section class="column" id="poker"><h2>Poker tournaments</h2><${PokerRules} /></section>
      <section class="column" id="variant"><h2>Kinds of poker</h2><${Variants} /></section>
      <p class="muted"><a href="/static/licences.txt">Licences of the software in these pages</a></p>
    </main>`;
}
