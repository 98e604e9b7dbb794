// What the Mastermind view keeps, and what the solver says about it.

import { randomSeed } from "../../controls.js";

/** @import { Ask } from "../../api.js" */
/** @import { Model } from "../../model.js" */
/** @import { Replies, RulesChoice } from "../../routes.js" */

const none = () => /** @type {string[]} */ ([]);

export const NO_VARIANTS = {
  noLeadingZero: false,
  noRepeatsInSecret: false,
  replies: "black-white",
  /** From a person's lists: the secrets, and what else may be guessed. */
  words: none(),
  otherWords: none(),
};
export const USUAL_RULES = { pegs: 5, colors: 10, repeats: true, symbols: "", literalSymbols: "", ...NO_VARIANTS };

/** For each mode, its fields when it is empty. None of them makes sense under other rules. */
export const EMPTY = {
  play: { guesses: none() },
  assist: { turns: none() },
  watch: { secret: "" },
  contest: { secrets: "" },
  tree: { path: none() },
};
export const NO_GAMES = { ...EMPTY.play, ...EMPTY.assist, ...EMPTY.watch, ...EMPTY.contest, ...EMPTY.tree };

export const START = {
  mode: "play",
  ...USUAL_RULES,
  ...NO_GAMES,
  seed: randomSeed(),
  adversary: false,
  padZeros: false,
};

/** @typedef {typeof START} State */
/** @typedef {typeof USUAL_RULES} Settings */
/** @typedef {Awaited<ReturnType<typeof evaluate>>} Result */
/** @typedef {Model<State, Result>} MastermindModel */
/** @typedef {{element: HTMLElement, draw: (state: State, result: Result) => void}} Mode */

/**
 * In a state that was saved without `literalSymbols`, `a-z` is three symbols and `red,sky` is seven.
 * @param {Record<string, unknown>} saved
 */
export function migrate(saved) {
  const { symbols } = saved;
  if ("literalSymbols" in saved || typeof symbols !== "string") return saved;
  const characters = [...symbols];
  if (new Set(characters).size < characters.length || /\s/.test(symbols)) return saved;
  if (symbols.includes(",")) return { ...saved, literalSymbols: symbols };
  return symbols.includes("-") ? { ...saved, symbols: characters.join(",") } : saved;
}

/**
 * @param {Settings} settings
 * @returns {RulesChoice}
 */
export function rulesOf(settings) {
  const { pegs, colors, repeats, symbols, noLeadingZero, noRepeatsInSecret, words, otherWords } = settings;
  const replies = /** @type {Replies} */ (settings.replies);
  if (words.length > 0) return { possible: words, allowed: otherWords.length > 0 ? otherWords : "none", replies };
  const filters = [noLeadingZero && "no-leading-zero", noRepeatsInSecret && "no-repeats"].filter(Boolean);
  const literalCount = symbols === settings.literalSymbols ? [...symbols].length : null;
  return {
    pegs,
    // Only the solver knows whether the symbols are letters or names, and so how many there are.
    colors: symbols ? literalCount : colors,
    repeats,
    symbols: symbols || null,
    possible: filters.join(",") || null,
    replies,
  };
}

/**
 * Only the mode that is shown has a result.
 * @param {State} state
 * @param {Ask} ask
 */
export async function evaluate(state, ask) {
  const { mode, seed, adversary, guesses, turns, secret, secrets, path } = state;
  const rules = rulesOf(state);
  const contest = { rules, text: secrets, pad_zeros: state.padZeros };
  return {
    presets: (await ask("mastermind/presets", {})).presets,
    game: await ask("mastermind/rules", { rules }),
    legend: await ask("mastermind/legend", { rules }),
    played: mode === "play" ? await ask("mastermind/play", { rules, seed, adversary, guesses }) : null,
    outlook: mode === "assist" ? await ask("mastermind/next", { rules, turns }) : null,
    solution: mode === "watch" && secret ? await ask("mastermind/watch", { rules, secret }) : null,
    contest: mode === "contest" && secrets ? await ask("mastermind/contest", contest) : null,
    subtree: mode === "tree" ? await ask("mastermind/tree", { rules, path }) : null,
  };
}
