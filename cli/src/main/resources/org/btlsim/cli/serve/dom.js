/**
 * The element that a selector names, which must be there and of that type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return find(`#${id}`, HTMLElement);
}

/**
 * Gives a parent one copy of a template for each item. Copies are reused, so that focus and a drag survive.
 * @template T
 * @param {Element} parent
 * @param {string} templateId
 * @param {T[]} items
 * @param {(copy: HTMLElement, item: T, index: number) => void} fill
 */
export function repeat(parent, templateId, items, fill) {
  const template = find("*", HTMLElement, find(`#${templateId}`, HTMLTemplateElement).content);
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) parent.append(template.cloneNode(true));
  for (const [index, item] of items.entries()) fill(/** @type {HTMLElement} */ (parent.children[index]), item, index);
}

/**
 * Replaces the options of a list, unless they are the same: that would close it.
 * @param {HTMLSelectElement | HTMLDataListElement} list
 * @param {string[]} values
 * @param {(value: string) => string} [label]
 */
export function offer(list, values, label = (value) => value) {
  if (Array.from(list.options, (option) => option.value).join() !== values.join()) {
    list.replaceChildren(...values.map((value) => new Option(label(value), value)));
  }
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}
