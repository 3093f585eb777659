// The designer's tabs.

import { part } from "./dom.js";

const tabs = [...part("tabs").querySelectorAll("button")];

/** @param {string} id of a tab's panel */
export function openTab(id) {
  for (const tab of tabs) {
    const panel = part(tab.getAttribute("aria-controls") ?? "");
    tab.ariaSelected = String(panel.id === id);
    panel.hidden = panel.id !== id;
  }
  if (id === "log-tab" || id === "console-tab") part(id).scrollTop = part(id).scrollHeight;
}

for (const tab of tabs) tab.addEventListener("click", () => openTab(tab.getAttribute("aria-controls") ?? ""));
