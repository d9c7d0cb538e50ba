import { html } from "../../ui/html.js";
import { Name as SharedName } from "../../ui/Name.js";

/** @param {{text: string}} props */
export const Name = ({ text }) => html`<${SharedName} name=${text} />`;
