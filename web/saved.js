// Where a view's state comes from when the page opens: this tab, a link, or the last visit.
//
// Each entry of the history names the *game* that it showed. An entry of the game in hand may lag behind it, and is
// passed over. Any other link wins, so Back from someone's link returns to one's own game.

import { Refusal } from "./api.js";
import { Complaint, randomSeed } from "./controls.js";
import { fromLink } from "./link.js";
import { keep, recall } from "./storage.js";

/** @import { View } from "./main.js" */
/** @import { Store } from "./storage.js" */

const DAMAGED = "This link is damaged or cut short, so its position could not be restored.";
const RESTORED = Symbol("the source of a state that nobody has played on");

/** @type {Map<string, number>} the game in hand, by view */
const games = new Map();

/** @type {(name: string) => string} */
const stateKey = (name) => `enigmi ${name}`;
/** @type {(name: string) => string} */
const gameKey = (name) => `enigmi game ${name}`;

/** @param {string} name */
export const gameOf = (name) => games.get(name) ?? Number(recall("sessionStorage", gameKey(name)));

/** @type {(name: string, state: object, source: unknown) => void} */
export function save(name, state, source) {
  const json = JSON.stringify(state);
  keep("sessionStorage", stateKey(name), json);
  keep("sessionStorage", gameKey(name), String(gameOf(name)));
  // A look at a link must not cost the game of the last visit.
  if (source !== RESTORED) keep("localStorage", stateKey(name), json);
}

/** @type {(store: Store, name: string) => Record<string, unknown> | null} */
function stored(store, name) {
  try {
    return JSON.parse(recall(store, stateKey(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Gives a view its state.
 * @param {string} name
 * @param {View} view
 * @param {{link: string | undefined, game: number | null}} entry of the history; one from outside names no game
 */
export async function restore(name, view, { link, game }) {
  const { model } = view;
  const isOtherGame = link && game !== gameOf(name);
  if (model.result && !isOtherGame) return;
  const inThisTab = isOtherGame ? null : stored("sessionStorage", name);
  const linked = link && !inThisTab ? await fromLink(link) : null;
  if (linked) games.set(name, game ?? randomSeed());
  const saved = inThisTab ?? linked ?? stored("localStorage", name) ?? {};
  if (linked || !model.result) await accept(view, model.stateFrom(view.migrate?.(saved) ?? saved));
  if (link && !inThisTab && !linked) model.complaint.show(DAMAGED);
}

/**
 * Keeps as much of a state as the solver will take.
 * @param {View} view
 * @param {Record<string, unknown>} state
 */
async function accept({ model, salvage, showRefused }, state) {
  const how = { complaint: new Complaint(), source: RESTORED };
  if (await model.propose(state, how)) return;
  const { error } = how.complaint;
  // Another state has taken its place.
  if (!error) return;
  if (!(error instanceof Refusal)) return model.complaint.show(error);
  for (const less of [...salvage(state), model.start]) {
    if (await model.propose(less, how)) break;
  }
  model.complaint.show(`Not all of this position could be restored: ${error.message}`);
  showRefused?.(state);
}
