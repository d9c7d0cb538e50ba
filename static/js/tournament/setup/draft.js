/** @typedef {import("../types.js").Options} Options */
/** @typedef {Pick<import("../../poker/variant/types.js").Variant, "has_blinds" | "can_raise" | "most_seats">} Described */
/** @typedef {"agents" | "chips" | "games" | "decision_seconds" | "small_blind" | "big_blind" | "ante" | "double_every"} Figure */
/** @typedef {Omit<Options, Figure> & Record<Figure, number | string> & {seed: string, described: Described}} Draft Options while they are typed. */

export const FIRST_DRAFT = {
  variant: /** @type {import("../../poker/variant/types.js").VariantOption} */ ("one-chip"),
  described: { has_blinds: false, can_raise: false, most_seats: 10 },
  agents: 6,
  chips: 100,
  games: 50,
  lineup: /** @type {string[]} */ ([]),
  remote: /** @type {string[]} */ ([]),
  seed: "",
  show_folded: false,
  decision_seconds: 5,
  small_blind: 1,
  big_blind: 2,
  ante: 0,
  double_every: 0,
};

/** @param {Draft} draft */
export const named = ({ lineup, remote }) => lineup.length + remote.length;

/**
 * The draft with another variant, at that variant's own stakes and with no more seats than it has.
 * @param {Draft} draft @param {Draft["variant"]} variant @param {import("../../poker/variant/types.js").Variant} described
 * @returns {Draft}
 */
export function withVariant(draft, variant, described) {
  const [small_blind, big_blind] = described.blinds;
  const agents = Math.min(Number(draft.agents), described.most_seats);
  return { ...draft, variant, described, agents, small_blind, big_blind, ante: described.ante };
}

/** The options that can change at any time. @param {Draft} draft */
export const remoteOptions = (draft) => ({
  show_folded: draft.show_folded,
  decision_seconds: Number(draft.decision_seconds),
});

/** What to send: only the fields that the form shows. @param {Draft} draft */
export function optionsOf(draft) {
  const { variant, described, lineup } = draft;
  const remote = draft.remote.map((name) => name.trim());
  const seed = draft.seed.trim();
  /** @param {Figure[]} names */
  const figures = (...names) => Object.fromEntries(names.map((name) => [name, Number(draft[name])]));
  return {
    variant,
    lineup,
    remote,
    ...figures("agents", "chips", "games"),
    ...(described.has_blinds && figures("small_blind", "big_blind")),
    ...(described.can_raise && figures("ante", "double_every")),
    // A null drops any seed that was chosen earlier, which remote seats would not allow.
    ...(remote.length > 0 ? { ...remoteOptions(draft), seed: null } : seed && { seed }),
  };
}
