// The on-screen pad and the buttons that are held, for fingers and for the mouse.

import { byId } from "./dom.js";

export function listenToTouch(controls) {
  const pad = byId("pad");
  whileHeld(pad, controls, (event) => directionAt(pad, event), (direction) => {
    for (const arm of pad.children) arm.classList.toggle("held", arm.dataset.direction === direction);
  });
  for (const button of [byId("rewind"), ...document.querySelectorAll("[data-command]")]) {
    const command = button.dataset.command ?? "rewind";
    whileHeld(button, controls, () => command, (held) => button.classList.toggle("held", Boolean(held)));
    button.addEventListener("click", (event) => {
      if (event.pointerType) return; // Otherwise it came from a key or a screen reader.
      controls.press(button, command);
      controls.release(button);
    });
  }
}

// A thumb may slide from one arm to the next without lifting.
function directionAt(pad, { clientX, clientY }) {
  const box = pad.getBoundingClientRect();
  const dx = clientX - box.x - box.width / 2;
  const dy = clientY - box.y - box.height / 2;
  if (Math.hypot(dx, dy) < box.width / 10) return undefined;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy > 0 ? "down" : "up";
}

function whileHeld(node, controls, commandAt, show) {
  function hold(pointer, command) {
    if (command) controls.press(pointer, command);
    else controls.release(pointer);
    show(command);
  }
  node.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    node.setPointerCapture(event.pointerId);
    hold(event.pointerId, commandAt(event));
  });
  node.addEventListener("pointermove", (event) => node.hasPointerCapture(event.pointerId) && hold(event.pointerId, commandAt(event)));
  for (const end of ["pointerup", "pointercancel", "lostpointercapture"]) node.addEventListener(end, (event) => hold(event.pointerId));
  node.addEventListener("contextmenu", (event) => event.preventDefault());
}
