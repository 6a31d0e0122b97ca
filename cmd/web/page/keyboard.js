const commands = new Map(Object.entries({
  arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
  w: "up", s: "down", a: "left", d: "right",
  " ": "shoot", e: "power", r: "rewind",
}));
const actions = new Map(Object.entries({
  z: "undo", y: "redo", backspace: "restart", p: "play", ",": "back", ".": "forward",
  n: "next", b: "previous", enter: "onward",
}));
const repeating = new Set(["undo", "redo", "back", "forward"]);

// A control that has the focus keeps the keys that work it.
function belongsToFocus({ target }, key) {
  if (target.matches("textarea")) return true;
  if (target.matches("button")) return key === " " || key === "enter";
  return target.matches("input") && key.startsWith("arrow");
}

export function listenToKeyboard(controls, act) {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (key === "escape") return document.activeElement.blur();
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToFocus(event, key)) return;
    if (!commands.has(key) && !actions.has(key)) return;
    event.preventDefault();
    if (event.repeat && !repeating.has(actions.get(key))) return;
    if (actions.has(key)) return act(actions.get(key));
    document.activeElement.blur(); // Whoever has begun to play wants Space to shoot.
    controls.press(event.code, commands.get(key));
  });
  addEventListener("keyup", (event) => controls.release(event.code));
  addEventListener("blur", () => controls.releaseAll());
  // After a click the keys go back to the game.
  addEventListener("click", (event) => event.detail > 0 && document.activeElement.matches("button") && document.activeElement.blur());
}
