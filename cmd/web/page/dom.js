// Every word reaches the page as a text node, so that names from files stay text.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const filledFrom = new WeakMap();

/** Rebuilds a node's children only when what they show has changed, so that a click on one is not lost. */
export function fill(node, data, toChild) {
  const key = JSON.stringify(data);
  if (filledFrom.get(node) === key) return;
  filledFrom.set(node, key);
  node.replaceChildren(...data.flatMap(toChild));
}

/** Gives a canvas one pixel for each of the screen's, and returns its context, cleared. */
export function freshContext(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context.resetTransform();
  context.globalAlpha = 1;
  context.clearRect(0, 0, width, height);
  context.imageSmoothingEnabled = false;
  return context;
}

export function notify(text, { good = false } = {}) {
  setText(byId("notice-text"), text);
  byId("notice").classList.toggle("good", good);
  byId("notice").hidden = text === "";
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
