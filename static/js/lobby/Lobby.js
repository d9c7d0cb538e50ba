import { useState } from "preact/hooks";
import { DEFAULTS } from "../blackjack/houseRules.js";
import { RulesFields } from "../blackjack/RulesFields.js";
import { takeKeyFromLink, teacherKey } from "../net/teacherKey.js";
import { NewTable } from "../room/NewTable.js";
import { Brand } from "../ui/Brand.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { lazy } from "../ui/lazy.js";
import { boot } from "../ui/page.js";
import { useListener } from "../ui/useListener.js";
import { HeroArt } from "./HeroArt.js";
import { JoinForm } from "./JoinForm.js";
import { PlayNow } from "./PlayNow.js";
import { RoomList } from "./RoomList.js";
import { usePublicRooms } from "./usePublicRooms.js";
import { useRecentRooms } from "./useRecentRooms.js";

const HostHoldem = lazy(() => import("../holdem/lobby/HostHoldem.js").then((module) => module.HostHoldem));
const HostTournament = lazy(() => import("./HostTournament.js").then((module) => module.HostTournament));
const HostClass = lazy(() => import("../class/teacher/HostClass.js").then((module) => module.HostClass));

/** @param {{icon: string, title: string, text: string, onClick: () => void}} props */
function Way({ icon, title, text, onClick }) {
  return html`<div class="panel way">
    <span class="disc way-icon"><${Icon} name=${icon} /></span>
    <span>
      <button aria-describedby="way-${icon}" onClick=${onClick}>${title}</button><small id="way-${icon}">${text}</small>
    </span>
  </div>`;
}

export function Lobby() {
  const forKey = boot.rooms_need_key ? "" : "class";
  const [dialog, setDialog] = useState(() => (takeKeyFromLink() ? forKey : ""));
  const [, redraw] = useState({});
  // A link that differs only after the # does not load the page again.
  useListener(["hashchange"], () => {
    if (takeKeyFromLink()) setDialog(forKey);
    redraw({});
  });
  const mayHost = !boot.rooms_need_key || teacherKey() !== "";
  const { rooms, problem } = usePublicRooms();
  const recent = useRecentRooms();
  const close = () => setDialog("");
  return html`<header class="spread bar lobby-bar">
      <${Brand} /><a class="button quiet" href="/rules"><${Icon} name="book" />Rules</a>
    </header>
    <main class="column lobby">
      <div class="hero felt rail">
        <div class="hero-text">
          <h1>Blackjack and hold’em, with friends or bots.</h1>
          <p>No account, no money, and a shuffle that you can check.</p>
          ${mayHost ? html`<${PlayNow} />` : html`<p>Only this server’s host can make rooms. Join by their link or code.</p>`}
        </div>
        <${HeroArt} />
      </div>
      <div class="ways">
        ${
          mayHost &&
          html`<${Way} icon="invite" title="Host a table" text="Blackjack, for up to six." onClick=${() => setDialog("table")} />
        <${Way} icon="people" title="Host hold’em" text="Friends or agents, up to ten." onClick=${() => setDialog("holdem")} />
        <${Way} icon="trophy" title="Watch a tournament" text="Agents play, with cards on show." onClick=${() => setDialog("tournament")} />`
        }
        <div class="panel column by-code"><h2>Join by code</h2><${JoinForm} /></div>
        <${Way} icon="pencil" title="Write an agent" text="Python in your browser. Nothing to install." onClick=${() => location.assign("/workshop")} />
        ${mayHost && html`<${Way} icon="book" title="Make a class" text="Hand-ins, a ladder and grades." onClick=${() => setDialog("class")} />`}
      </div>
      <section class="column" aria-labelledby="public-rooms">
        <h2 id="public-rooms">Public rooms</h2>
        ${problem && html`<p class="error">${problem}</p>`}
        ${rooms?.length === 0 && html`<p class="no-rooms muted">None right now.${mayHost && " Host a table and list it, and it appears here."}</p>`}
        ${rooms?.length ? html`<${RoomList} rooms=${rooms} />` : null}
      </section>
      ${
        recent.length > 0 &&
        html`<section class="column" aria-labelledby="recent-rooms"><h2 id="recent-rooms">Your recent rooms</h2><${RoomList} rooms=${recent} /></section>`
      }
    </main>
    ${dialog === "table" && html`<${NewTable} title="Host a table" kind="blackjack" defaults=${DEFAULTS} Fields=${RulesFields} close=${close} />`}
    ${dialog === "holdem" && html`<${HostHoldem} close=${close} />`}
    ${dialog === "class" && html`<${HostClass} close=${close} />`}
    ${dialog === "tournament" && html`<${HostTournament} rooms=${rooms ?? []} close=${close} />`}`;
}
