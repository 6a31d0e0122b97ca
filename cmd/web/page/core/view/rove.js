/**
 * Makes a group of buttons one stop of the Tab key, within which the arrow keys move. Its buttons have a tabIndex of -1.
 * @param {HTMLElement} group
 */
export function rove(group) {
  const buttons = () => [...group.querySelectorAll("button")];
  group.tabIndex = 0;
  group.addEventListener("focusin", ({ target }) => {
    group.tabIndex = -1; // Or Shift+Tab would stop at the group, and be sent back in.
    if (target !== group || !group.matches(":focus-visible")) return;
    const marked = buttons().find((button) => button.matches("[aria-current=true], [aria-selected=true], [aria-pressed=true]"));
    (marked ?? buttons()[0])?.focus();
  });
  group.addEventListener("focusout", () => (group.tabIndex = 0));
  group.addEventListener("keydown", (event) => {
    const all = buttons();
    const index = all.findIndex((button) => button === event.target);
    if (index < 0 || !/^(Arrow|Home|End)/.test(event.key) || event.altKey) return;
    event.preventDefault();
    const next = event.key === "Home" ? all[0] : event.key === "End" ? all.at(-1) : buttonBeside(all[index], all, event.key.slice("Arrow".length).toLowerCase());
    next?.focus();
  });
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement[]} all In reading order.
 * @param {string} direction
 */
export function buttonBeside(from, all, direction) {
  const index = all.indexOf(from);
  if (direction === "up") return nearestInNextRow(from, all.slice(0, index).reverse()) ?? all[index - 1];
  if (direction === "down") return nearestInNextRow(from, all.slice(index + 1)) ?? all[index + 1];
  if (direction === "left") return all[index - 1];
  return direction === "right" ? all[index + 1] : undefined;
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement[]} onward
 */
function nearestInNextRow(from, onward) {
  const here = from.getBoundingClientRect();
  const beyond = onward.map((button) => ({ button, box: button.getBoundingClientRect() }))
    .filter(({ box }) => box.top >= here.bottom || box.bottom <= here.top);
  const row = beyond.filter(({ box }) => Math.abs(box.top - beyond[0].box.top) < 10);
  return row.sort((a, b) => Math.abs(a.box.left - here.left) - Math.abs(b.box.left - here.left))[0]?.button;
}
