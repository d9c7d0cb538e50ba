import { lazy } from "../../ui/lazy.js";

/** The fields that choose a form's variant. Their code is fetched when they are first drawn. */
export const VariantField = lazy(async () => (await import("./VariantChoice.js")).VariantChoice);
