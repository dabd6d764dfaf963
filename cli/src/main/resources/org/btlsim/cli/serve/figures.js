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

/**
 * Charts are drawn for the width of their column, and grow with the text when the page's font is large.
 * @param {Element} parent a grid of equal columns, or a plain block
 */
export function chartWidth(parent) {
  const style = getComputedStyle(parent);
  const pixels = parseFloat(style.gridTemplateColumns) || parent.clientWidth;
  return String(Math.round((pixels * 16) / parseFloat(style.fontSize)));
}
