// Shows what btlsim has worked out.
import { showFindings } from "./controls.js";
import { byId, repeat } from "./dom.js";
import { showAll } from "./fields.js";
import { offerDownloads } from "./figures.js";

/**
 * @typedef {object} Outcome
 * @property {string} title
 * @property {string} verdict
 * @property {import("./controls.js").Finding[]} findings
 * @property {string} result as HTML
 *
 * @typedef {object} Tuned
 * @property {string} command
 * @property {{setting: string, reason: string}[]} settings
 */

/** @param {Outcome} outcome */
export function showOutcome(outcome) {
  byId("title").textContent = outcome.title;
  byId("verdict").textContent = outcome.verdict;
  showFindings(byId("findings"), outcome.findings);
  // btlsim's templates have escaped every name in it.
  byId("result").innerHTML = outcome.result;
  offerDownloads(byId("result"));
}

/**
 * What tune has applied stays on the page until another scenario takes this one's place.
 * @param {Tuned | null} tuned
 */
export function showTuned(tuned) {
  byId("tuned").hidden = !tuned;
  byId("tuned-command").textContent = tuned?.command ?? "";
  byId("copy").textContent = "Copy";
  repeat(byId("tuned-settings"), "tuned-setting", tuned?.settings ?? [], showAll);
}

byId("copy").addEventListener("click", async () => {
  getSelection()?.selectAllChildren(byId("tuned-command"));
  await navigator.clipboard.writeText(byId("tuned-command").textContent ?? "");
  byId("copy").textContent = "Copied";
});
