import { byId, find, offer, repeat } from "./dom.js";
import { show, showAll } from "./fields.js";

/**
 * @typedef {{severity: string, message: string}} Finding
 * @typedef {{name: string, value: string, findings: Finding[]}} Setting
 *
 * @typedef {object} Rail
 * @property {Record<string, string>} shown the text of each field
 * @property {string[]} fields those of the optional fields that count for this rail
 * @property {Finding[]} findings
 * @property {string} colour
 * @property {number} step of the bandwidth's slider
 * @property {number} most
 *
 * @typedef {object} Controls
 * @property {string} name
 * @property {string} release empty when btlsim chooses it
 * @property {string} ucx empty when the scenario names none
 * @property {{findings: Finding[]}} engine why the job does not run on the UCX that is named
 * @property {string[]} ucxVersions
 * @property {string[]} releases
 * @property {string[]} btls
 * @property {string[]} parameters
 * @property {string} size
 * @property {number} bytes
 * @property {{hosts: string, rails: Rail[], settings: Setting[]}[]} groups
 * @property {Setting[]} settings
 */

/** @param {Controls} controls */
export function showControls(controls) {
  const release = find("#release", HTMLSelectElement);
  offer(release, ["", ...controls.releases], (name) => name || "newest with these BTLs");
  show(release, controls.release);
  const ucx = find("#ucx", HTMLSelectElement);
  offer(ucx, ["", ...controls.ucxVersions], (name) => name || "not named");
  show(ucx, controls.ucx);
  showFindings(byId("ucx-findings"), controls.engine.findings);
  show(byId("scenario-name"), controls.name);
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
    showSettings(find(".settings", HTMLElement, section), group.settings);
  });
  showSettings(byId("settings"), controls.settings);
}

/**
 * @param {Element} list
 * @param {Setting[]} settings
 */
function showSettings(list, settings) {
  repeat(list, "setting", settings, (row, { name, value, findings }) => {
    row.dataset.name = name;
    showAll(row, { name, value });
    showFindings(find(".findings", HTMLElement, row), findings);
  });
}

/**
 * @param {Element} list
 * @param {Finding[]} findings
 */
export function showFindings(list, findings) {
  repeat(list, "finding", findings, (item, finding) => {
    item.className = finding.severity;
    showAll(item, finding);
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
  for (const field of card.querySelectorAll("[data-field]")) {
    field.toggleAttribute("hidden", !rail.fields.includes(field.getAttribute("data-field") ?? ""));
  }
  showFindings(find(".findings", HTMLElement, card), rail.findings);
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
