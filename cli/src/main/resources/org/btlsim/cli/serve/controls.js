import { byId, find, offer, repeat } from "./dom.js";
import { show, showAll } from "./fields.js";

/**
 * @typedef {object} Rail
 * @property {{name: string, btl: string, link: string, bandwidth: string, role: string}} shown
 * @property {string} colour
 * @property {number} step of the bandwidth's slider
 * @property {number} most
 *
 * @typedef {object} Controls
 * @property {string} release empty when btlsim chooses it
 * @property {string[]} releases
 * @property {string[]} btls
 * @property {string[]} parameters
 * @property {string} size
 * @property {number} bytes
 * @property {{hosts: string, rails: Rail[]}[]} groups
 * @property {{name: string, value: string}[]} settings
 */

/** @param {Controls} controls */
export function showControls(controls) {
  const release = find("#release", HTMLSelectElement);
  offer(release, ["", ...controls.releases], (name) => name || "newest with these BTLs");
  show(release, controls.release);
  offer(find("#parameters", HTMLDataListElement), controls.parameters);
  show(byId("size"), controls.size);
  show(byId("size-slider"), String(Math.log2(Math.max(1, controls.bytes))));
  byId("size-slider").setAttribute("aria-valuetext", controls.size);

  repeat(byId("groups"), "group", controls.groups, (section, group, index) => {
    section.dataset.group = String(index);
    showAll(section, { hosts: group.hosts });
    repeat(find(".rails", HTMLElement, section), "rail", group.rails, (card, rail, position) => {
      card.dataset.rail = String(position);
      showRail(card, rail, controls.btls);
    });
  });
  repeat(byId("settings"), "setting", controls.settings, (row, setting) => {
    row.dataset.name = setting.name;
    showAll(row, setting);
  });
}

/**
 * @param {HTMLElement} card
 * @param {Rail} rail
 * @param {string[]} btls
 */
function showRail(card, rail, btls) {
  card.style.setProperty("--rail", rail.colour);
  offer(find("select", HTMLSelectElement, card), btls);
  const slider = find("[type=range]", HTMLInputElement, card);
  Object.assign(slider, { min: rail.step, step: rail.step, max: rail.most });
  showAll(card, rail.shown);
}

/**
 * The edit that a control stands for: its `data-edit` and value, with the group, rail or name around it.
 * @param {HTMLElement} control
 * @returns {import("./server.js").Fields}
 */
export function editOf(control) {
  /** @type {import("./server.js").Fields} */
  const edit = { value: "value" in control ? String(control.value) : "" };
  for (const key of ["edit", "group", "rail", "name"]) {
    edit[key] = control.closest(`[data-${key}]`)?.getAttribute(`data-${key}`) ?? "";
  }
  return edit;
}
