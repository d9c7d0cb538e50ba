export { hideCards as cover } from "./hideCards.js";
