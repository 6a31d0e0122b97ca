// Every word reaches the page as a text node, so that names from files stay text.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byIdAs(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => byIdAs(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {HTMLElement} node
 * @param {Record<string, string>} data
 */
export function setData(node, data) {
  for (const [name, value] of Object.entries(data)) {
    if (node.dataset[name] !== value) node.dataset[name] = value;
  }
}

/**
 * @param {string} id
 * @param {(event: MouseEvent) => void} act
 */
export const onClick = (id, act) => byId(id).addEventListener("click", act);

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Rebuilds a node's children only when what they show has changed, so that a click on one is not lost.
 * The focus stays at its place among them.
 * @template T
 * @param {Element} node
 * @param {T[]} data
 * @param {(item: T, index: number) => Node | Node[]} toChild
 */
export function fill(node, data, toChild) {
  const key = JSON.stringify(data);
  if (filledFrom.get(node) === key) return;
  filledFrom.set(node, key);
  const focused = [...node.children].findIndex((child) => child === document.activeElement);
  node.replaceChildren(...data.flatMap(toChild));
  const heir = node.children[focused];
  if (heir instanceof HTMLElement) heir.focus();
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  context.imageSmoothingEnabled = false;
  return context;
}

/**
 * Gives a canvas one pixel for each of the screen's, and returns its context, cleared.
 * @param {HTMLCanvasElement} canvas
 */
export function freshContext(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.reset();
  context.imageSmoothingEnabled = false;
  return context;
}

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));

/**
 * @param {number} count
 * @param {string} noun
 * @param {string} [plural]
 */
export const counted = (count, noun, plural = `${noun}s`) => `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

/** @param {number} frames */
export const secondsOf = (frames) => `${(frames / 60).toFixed(1)} seconds`;

/**
 * Turns a declared name, such as "don-medusa", into words.
 * @param {string} name
 */
export const spoken = (name) => name.replaceAll(/[-_]/g, " ");

/** @param {string} text */
export const capitalised = (text) => text.replace(/^./u, (first) => first.toUpperCase());

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {number} value
 * @param {number} lowest
 * @param {number} highest
 */
export const clamp = (value, lowest, highest) => Math.min(Math.max(value, lowest), highest);
