import { download, find } from "./dom.js";

/**
 * Gives each chart a button that saves it, for slides.
 * @param {Element} parent
 */
export function offerDownloads(parent) {
  for (const figure of parent.querySelectorAll("figure")) {
    const chart = find("svg", SVGSVGElement, figure);
    const title = find("title", SVGTitleElement, chart).textContent ?? "";
    const name = `${title.toLowerCase().replaceAll("'", "").replace(/\W+/g, "-")}.svg`;
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Save" });
    button.ariaLabel = `Save as SVG: ${title}`;
    button.onclick = () => download(name, new Blob([new XMLSerializer().serializeToString(chart)]));
    figure.append(button);
  }
}
