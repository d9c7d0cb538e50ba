import { recall } from "../ui/stored.js";

const ANIMALS = ["Badger", "Falcon", "Fox", "Heron", "Lynx", "Otter", "Panda", "Raven", "Tiger", "Wolf"];
export const SUGGESTION = `Lucky ${ANIMALS[Math.floor(Math.random() * ANIMALS.length)]}`;

/** The name that this person last used, or one made up for them. */
export const usualName = () => recall("name") ?? SUGGESTION;
