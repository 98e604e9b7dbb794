// The frame around the three views: switching, undo and redo, the address, and the theme.

import { activity } from "./activity.js";
import { button, fill, keepingFocus, make, tabs } from "./dom.js";
import { toLink } from "./link.js";
import { gameOf, restore, save } from "./saved.js";
import { keep, recall } from "./storage.js";
import { flip } from "./views/flip/view.js";
import { mastermind } from "./views/mastermind/view.js";
import { sherlock } from "./views/sherlock/view.js";

/**
 * @typedef {object} View
 * @property {(saved: Record<string, unknown>) => Record<string, unknown>} [migrate] brings a saved state up to date
 * @property {string} title
 * @property {string} rules the game in two sentences
 * @property {import("./model.js").Model<any, any>} model
 * @property {HTMLElement} element
 * @property {(source: unknown) => void} draw shows what the model has accepted
 * @property {(state: any) => object[]} salvage what to try in place of a saved state that is refused
 * @property {(state: any) => void} [showRefused] puts its text where a person can mend it
 * @property {{undo: () => boolean, redo: () => boolean}} [typing] steps through refused text, if there is any
 */

/** Browsers ration changes of address, and a slider makes many. */
const ADDRESS_PAUSE_MS = 150;

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Record<string, View>} */
const views = { mastermind: mastermind(), sherlock: sherlock(), flip: flip() };
let name = "mastermind";
let addressTimer = 0;

const undoButton = button("Undo", () => travel("undo"));
const redoButton = button("Redo", () => travel("redo"));
const copyButton = button("Copy link", copyLink);
const titles = Object.fromEntries(Object.entries(views).map(([key, { title }]) => [key, title]));
const pressTab = tabs(part("views"), titles, switchTo);

/** @param {"undo" | "redo"} direction */
function travel(direction) {
  const { typing, model } = views[name];
  if (!typing?.[direction]()) model[direction]();
}

async function copyLink() {
  await writeAddress();
  try {
    await navigator.clipboard.writeText(location.href);
    copyButton.textContent = "Copied";
  } catch {
    copyButton.textContent = "Copy the address";
  }
  setTimeout(() => (copyButton.textContent = "Copy link"), 1500);
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  keep("localStorage", "theme", dataset.theme);
}

async function writeAddress() {
  const { model } = views[name];
  const { state } = model;
  if (!model.result) return;
  const address = location.href;
  const link = await toLink(state);
  const isStillShown = state === views[name].model.state && address === location.href;
  if (isStillShown) history.replaceState(gameOf(name), "", `#${name}/${link}`);
}

function refreshFrame() {
  const { model } = views[name];
  // A button that is disabled outright would drop the focus.
  undoButton.ariaDisabled = String(model.past.length === 0);
  redoButton.ariaDisabled = String(model.future.length === 0);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, ADDRESS_PAUSE_MS);
}

/** @param {string} key */
async function switchTo(key) {
  if (key === name) return;
  await writeAddress();
  history.pushState(null, "", `#${key}`);
  await followAddress();
}

/** @param {boolean} isReload */
async function followAddress(isReload = false) {
  clearTimeout(addressTimer);
  const [key, link] = location.hash.slice(1).split("/");
  if (Object.hasOwn(views, key)) name = key;
  const view = views[name];
  pressTab(name);
  document.title = `${view.title} - enigmi`;
  const heading = make("h2", "", view.title);
  const lead = make("p", "lead", view.rules);
  keepingFocus(() => fill(part("view"), heading, lead, view.model.complaint.element, view.element));
  // A reload loses the entry's state if that is being written just then.
  const game = history.state ?? (isReload ? gameOf(name) : null);
  await restore(name, view, { link, game });
  refreshFrame();
}

/** @param {KeyboardEvent} event */
function handleShortcut(event) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  // A box with text in it has its own undo, unless every edit of it is a change of state.
  const { target } = event;
  const isBox = target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
  if (isBox && target.value && !target.classList.contains("live")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redoButton : undoButton).click();
}

/** @type {EventTarget | null} */
let firstClicked = null;

/** @param {MouseEvent} event the second of a double click is dropped if the first has moved something else under it */
function dropStrayClick(event) {
  if (event.detail <= 1) firstClicked = event.target;
  if (event.target === firstClicked) return;
  event.preventDefault();
  event.stopPropagation();
}

for (const [key, { model, element, draw }] of Object.entries(views)) {
  element.hidden = true;
  model.onBusy = (isBusy) => (element.ariaBusy = String(isBusy));
  model.onAccept = (source) => {
    element.hidden = false;
    keepingFocus(() => draw(source));
    save(key, model.state, source);
    if (key === name) refreshFrame();
  };
}
fill(part("tools"), undoButton, redoButton, copyButton, button("Theme", switchTheme));
document.body.append(activity);
document.documentElement.dataset.theme = recall("localStorage", "theme") ?? "";
addEventListener("popstate", () => followAddress());
addEventListener("click", dropStrayClick, { capture: true });
addEventListener("keydown", handleShortcut);
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
await followAddress(arrival?.type === "reload");
