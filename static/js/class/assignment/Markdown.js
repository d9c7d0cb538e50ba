// A teacher's text. Only the elements named here are made, so HTML in it stays text and nothing is fetched.
import { Lexer } from "marked";
import { useMemo } from "preact/hooks";
import { html } from "../../ui/html.js";
import { Output } from "../../ui/Output.js";

/** @type {Record<string, string>} */
const TAGS = { paragraph: "p", blockquote: "blockquote", list_item: "li", strong: "b", em: "em", del: "s" };

/** @param {import("marked").Token[]} tokens @returns {import("preact").ComponentChild[]} */
const drawAll = (tokens) => /** @type {import("marked").MarkedToken[]} */ (tokens).map(draw);

/** @param {string} tag @param {import("marked").Tokens.TableCell[]} cells */
const row = (tag, cells) => html`<tr>${cells.map(({ tokens }) => html`<${tag}>${drawAll(tokens)}<//>`)}</tr>`;

/** @param {import("marked").MarkedToken} token */
function draw(token) {
  const inside = "tokens" in token && token.tokens ? drawAll(token.tokens) : "text" in token ? token.text : token.raw;
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "br":
    case "hr":
      return html`<${token.type} />`;
    case "heading":
      return html`<h3>${inside}</h3>`;
    case "code":
      return html`<${Output} label="Code in the text" text=${token.text} />`;
    case "codespan":
      return html`<code>${inside}</code>`;
    case "list":
      return html`<${token.ordered ? "ol" : "ul"} class="bullets" start=${token.start || undefined}>${drawAll(token.items)}<//>`;
    case "table":
      return html`<table class="data">
        <thead>${row("th", token.header)}</thead><tbody>${token.rows.map((cells) => row("td", cells))}</tbody>
      </table>`;
    case "link":
    case "image":
      if (!/^(https?:\/\/|mailto:)/i.test(token.href)) return inside;
      return html`<a href=${token.href} target="_blank" rel="noreferrer">${token.text ? inside : token.href}</a>`;
    default:
      return TAGS[token.type] ? html`<${TAGS[token.type]}>${inside}<//>` : inside;
  }
}

/** A first heading that only repeats the `title` is left out. @param {{text: string, title: string}} props */
export function Markdown({ text, title }) {
  const tokens = useMemo(() => Lexer.lex(text), [text]);
  const repeats = tokens[0]?.type === "heading" && tokens[0].text === title;
  return html`<div class="task-text" dir="auto">${drawAll(tokens.slice(+repeats))}</div>`;
}
