/** @typedef {import("../types.js").Options} Options */
/** @typedef {"agents" | "chips" | "games" | "decision_seconds" | "small_blind" | "big_blind" | "ante" | "double_every"} Figure */
/** @typedef {Omit<Options, Figure> & Record<Figure, number | string> & {seed: string}} Draft Options while they are typed. */

export const MOST_AGENTS = 10;

/** @type {Draft} */
export const FIRST_DRAFT = {
  variant: "one-chip",
  agents: 6,
  chips: 100,
  games: 50,
  lineup: [],
  remote: [],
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

/** The options that can change at any time. @param {Draft} draft */
export const remoteOptions = (draft) => ({
  show_folded: draft.show_folded,
  decision_seconds: Number(draft.decision_seconds),
});

/** What to send: only the fields that the form shows. @param {Draft} draft */
export function optionsOf(draft) {
  const { variant, lineup } = draft;
  const remote = draft.remote.map((name) => name.trim());
  const seed = draft.seed.trim();
  /** @param {Figure[]} names */
  const figures = (...names) => Object.fromEntries(names.map((name) => [name, Number(draft[name])]));
  return {
    variant,
    lineup,
    remote,
    ...figures("agents", "chips", "games"),
    ...(variant === "no-limit" && figures("small_blind", "big_blind", "ante", "double_every")),
    // A null drops any seed that was chosen earlier, which remote seats would not allow.
    ...(remote.length > 0 ? { ...remoteOptions(draft), seed: null } : seed && { seed }),
  };
}
