// The frame around the three views: switching, undo and redo, the link, and the theme.

import { button, errorBox, fill, make, tabs } from "./dom.js";
import { fromLink, toLink } from "./store.js";
import { flip } from "./views/flip.js";
import { mastermind } from "./views/mastermind.js";
import { sherlock } from "./views/sherlock.js";

/**
 * @typedef {object} View
 * @property {string} title
 * @property {string} rules the game in two sentences
 * @property {import("./store.js").Store<any>} store
 * @property {HTMLElement} element
 * @property {() => unknown} draw
 */

/** @type {Map<string, View>} */
const views = new Map(Object.entries({ mastermind: mastermind(), sherlock: sherlock(), flip: flip() }));
const [viewHolder, tabHolder, toolHolder] = ["view", "views", "tools"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const notice = errorBox();
let [[name, view]] = views;

const undo = button("Undo", () => view.store.undo());
const redo = button("Redo", () => view.store.redo());
const copy = button("Copy link", async () => {
  await writeLink();
  copy.textContent = await navigator.clipboard.writeText(location.href).then(
    () => "Copied",
    () => "Copy the address",
  );
  setTimeout(() => (copy.textContent = "Copy link"), 1500);
});
const pressTab = tabs(tabHolder, Object.fromEntries([...views].map(([key, { title }]) => [key, title])), show);
fill(toolHolder, undo, redo, copy, button("Theme", switchTheme));

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.setItem("theme", (dataset.theme = dark ? "light" : "dark"));
}

async function writeLink() {
  const { state } = view.store;
  const link = await toLink(state);
  if (state === view.store.state) history.replaceState(null, "", `#${name}/${link}`);
}

let linkTimer = 0;
function refresh() {
  undo.disabled = view.store.past.length === 0;
  redo.disabled = view.store.future.length === 0;
  view.draw();
  // Browsers ration changes of address, and a slider makes many.
  clearTimeout(linkTimer);
  linkTimer = setTimeout(writeLink, 150);
}

/** @param {string} key */
function show(key) {
  const chosen = views.get(key);
  if (chosen) [name, view] = [key, chosen];
  notice.textContent = "";
  pressTab(name);
  document.title = `${view.title} - enigmi`;
  fill(viewHolder, notice, make("h2", "", view.title), make("p", "lead", view.rules), view.element);
  refresh();
}

async function followLink() {
  const [key, link] = location.hash.slice(1).split("/");
  const saved = link ? await fromLink(link) : {};
  views.get(key)?.store.restore(saved ?? {});
  show(key);
  if (!saved) notice.textContent = "This link is damaged or cut short, so its position could not be restored.";
}

views.forEach(({ store }) => store.listeners.push(refresh));
addEventListener("hashchange", followLink);
addEventListener("keydown", (event) => {
  // A box with text in it has its own undo.
  const typing =
    event.target instanceof HTMLTextAreaElement ||
    (event.target instanceof HTMLInputElement && event.target.type === "text" && event.target.value);
  const key = event.key.toLowerCase();
  if (typing || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo).click();
});
document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
await followLink();
