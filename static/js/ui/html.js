export { html } from "htm/preact";

/** Joins the class names that apply. @param {...unknown} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
