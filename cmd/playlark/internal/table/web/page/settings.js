// The designer's controls for seats and parameters.

import { operate } from "./console.js";
import { button, html, part, refill } from "./dom.js";
import { seatChip } from "./header.js";
import { leaveMatch, noteMatch, otherMatches } from "./matches.js";
import { toast } from "./notices.js";

/** @import {Designer, Param, Reply, Seat, State} from "./types.js" */

/**
 * @param {string} name
 * @param {string[]} choices
 * @param {string} chosen
 */
function select(name, choices, chosen) {
  const options = [...new Set([...choices, chosen])].map((choice) => html("option", { value: choice, selected: choice === chosen }, choice));
  return html("select", { name, "aria-label": name }, ...options);
}

/**
 * Makes a control act when it is changed, and go back if that fails or is called off.
 * @template {HTMLInputElement | HTMLSelectElement} Control
 * @param {Control} control
 * @param {(control: Control) => Promise<Reply | undefined>} act
 */
function acting(control, act) {
  control.addEventListener("change", async () => {
    const reply = await act(control);
    if (!reply || reply.error) control.form?.reset();
    else if (reply.output) toast(reply.output);
  });
  return control;
}

/**
 * @param {string} className
 * @param {import("./dom.js").Child[]} children
 */
function row(className, ...children) {
  const form = html("form", { class: className }, ...children);
  form.addEventListener("submit", (event) => event.preventDefault());
  return form;
}

/**
 * @param {Seat} seat
 * @param {Designer} designer
 */
function seatRow(seat, { bots, links }) {
  const link = links[seat.name];
  const player = acting(select(`Player of ${seat.name}`, ["human", ...bots], seat.player), ({ value }) => operate("bot", { name: seat.name, value }));
  // Only a page on this machine, or behind HTTPS, has a clipboard.
  const copy = isSecureContext && button("Copy link", () => navigator.clipboard.writeText(link).then(() => toast(`Copied the link for ${seat.name}.`), () => toast(link)));
  return row("setting", html("span", {}, seatChip(seat)), player, copy, html("a", { href: link, target: "_blank", rel: "noopener" }, "Open"));
}

/**
 * @param {State} state
 * @param {Designer} designer
 */
export function showSeats({ seats }, designer) {
  const { least_players: least, most_players: most, seed } = designer;
  const counts = Array.from({ length: most - least + 1 }, (_, i) => String(least + i));
  const data = [seats.map(({ name, colour, player }) => [name, colour, player]), designer.bots, designer.links, counts, seed, designer.match];
  noteMatch(designer);
  refill(part("seats-tab"), data, () => [
    html("p", { class: "help" }, "A seat's link sees only what that seat may see, and answers only for it."),
    ...seats.map((seat) => seatRow(seat, designer)),
    html("h3", {}, designer.match ? `Match ${designer.match}` : "This match"),
    html("p", { class: "help" }, "Changing the players or the seed starts a new match."),
    most > least && row("setting", html("span", {}, "Players"), acting(select("Players", counts, String(seats.length)), ({ value }) => leaveMatch(`Start a new match for ${value}?`, "players", { number: value }))),
    row("setting", html("span", {}, "Seed"),
      acting(html("input", { name: "Seed", "aria-label": "Seed", inputmode: "numeric", value: seed }), ({ value }) => leaveMatch(`Start a new match with seed ${value}?`, "seed", { value })),
      button("Start again", () => leaveMatch("Start a new match?", "restart"))),
    otherMatches(),
  ]);
}

/** @param {Param} param */
function paramControl({ name, kind, value, choices }) {
  const named = { name, "aria-label": name };
  if (kind === "switch") {
    return acting(html("input", { ...named, type: "checkbox", checked: value.toLowerCase() === "true" }), ({ checked }) => operate("set", { name, value: String(checked) }));
  }
  const control = choices ? select(name, choices, value) : html("input", { ...named, type: kind === "number" ? "number" : "text", step: "any", value });
  return acting(control, (changed) => operate("set", { name, value: changed.value }));
}

/** @param {Param} param */
function paramRow(param) {
  const reset = param.set && button(`back to ${param.default}`, () => operate("unset", { name: param.name }), { class: "bare" });
  return row("setting", html("span", {}, html("b", {}, param.name), reset, html("small", {}, param.doc)), paramControl(param));
}

/** @param {Param[]} params */
export function showParams(params) {
  const help = params.length > 0 ? "A change reloads the rules, and the position stays." : "This game has no parameters. Declare one with param().";
  refill(part("params-tab"), params, () => [html("p", { class: "help" }, help), ...params.map(paramRow)]);
}
