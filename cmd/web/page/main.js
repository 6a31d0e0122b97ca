// Wires the page together. No module here knows a rule of any game: they send commands, and show states.

import { Controls } from "./controls.js";
import { byId, counted, notify } from "./dom.js";
import { listenToEditor, setSource, spread } from "./editor.js";
import { download, listenForFiles, stemOf } from "./files.js";
import { listenToInspector } from "./inspector.js";
import { listenToKeyboard } from "./keyboard.js";
import { addCard, isCleared } from "./picker.js";
import { Player } from "./player.js";
import { session } from "./session.js";
import { icon, sprite } from "./sprites.js";
import { listenToTimeline } from "./timeline.js";
import { listenToTouch } from "./touch.js";

const rooms = await (await fetch("rooms.json")).json();
const controls = new Controls();
const player = new Player(controls);
const tabs = [...byId("tabs").children];

const actions = {
  undo: () => player.jump("undo"),
  redo: () => player.jump("redo"),
  restart: () => player.jump("restart"),
  back: () => player.seek(player.game.frame - 1),
  forward: () => player.clock.forward(),
  play: () => player.clock.toggle(),
  watch: () => player.watch(),
  solution: () => (player.watchSolution(), showStage()),
  next: () => chooseNeighbour(1),
  previous: () => chooseNeighbour(-1),
  onward: () => player.game.state.phase === "cleared" && chooseNeighbour(1),
};

// On a phone the panes are below the stage, and on its side the header leaves too little height for the pad.
const showStage = () => document.documentElement.scrollHeight > innerHeight && byId("stage").scrollIntoView({ block: "end" });

function showPane(id) {
  for (const tab of tabs) {
    const pane = byId(tab.getAttribute("aria-controls"));
    tab.ariaSelected = pane.id === id;
    pane.hidden = pane.id !== id;
  }
}

function choose(room) {
  history.replaceState(null, "", room.solution ? `#${room.name}` : location.pathname + location.search);
  if (player.choose(room)) return showStage();
  showPane("edit-pane");
  notify(`${room.title} does not load. The editor lists its faults.`);
}

function chooseNeighbour(offset) {
  choose(rooms.at((rooms.indexOf(player.room) + offset) % rooms.length));
}

function takeFile({ name, text, isReplay }) {
  const room = { name: stemOf(name), title: name, text };
  const verdict = isReplay && session.request({ op: "verify", replay: text });
  if (verdict) {
    if (verdict.status !== "ok") throw new Error(`${verdict.status}\n${verdict.message}`);
    const { engine } = session.request({ op: "resume", replay: text });
    Object.assign(room, { replay: text, text: spread(session.request({ op: "describe", engine }).room) });
    session.request({ op: "drop", engine });
  }
  rooms.push(room);
  addCard(room, "Your files", choose);
  choose(room);
  if (verdict) notify(`${name}: ok. Verified ${counted(verdict.frames, "frame")}: ${verdict.phase}, hash ${verdict.hash}.`, { good: true });
}

function listenToButtons() {
  const onClick = (node, act) => node.addEventListener("click", act);
  for (const button of document.querySelectorAll("[data-action]")) onClick(button, actions[button.dataset.action]);
  for (const tab of tabs) onClick(tab, () => showPane(tab.getAttribute("aria-controls")));
  onClick(byId("to-rooms"), () => (showPane("rooms-pane"), byId("tabs").scrollIntoView()));
  onClick(byId("dismiss"), () => notify(""));
  onClick(byId("download"), () => download(`${player.playing.name}.replay`, player.game.record()));
  onClick(byId("save"), () => download(`${player.room.name}.room.json`, byId("source").value));
  onClick(byId("revert"), () => (setSource(player.room.text), player.edit(player.room.text)));
  onClick(byId("board"), (event) => {
    player.selectedId = player.board.entityAt(event)?.id;
    if (player.selectedId) showPane("inspect-pane");
  });
}

function run(nowMs, beforeMs = nowMs) {
  requestAnimationFrame((nextMs) => run(nextMs, nowMs));
  player.refresh(nowMs, nowMs - beforeMs);
}

const linkedRoom = () => rooms.find(({ name }) => `#${name}` === location.hash);

// Whatever the engine refuses, at a limit for instance, stops the clock and is shown.
addEventListener("error", ({ error, message }) => {
  player.clock?.pause();
  notify(error?.message ?? message);
});
addEventListener("hashchange", () => linkedRoom() && choose(linkedRoom()));
matchMedia("(max-height: 480px) and (orientation: landscape)").addEventListener("change", () => document.activeElement.matches("textarea") || showStage());
byId("source").addEventListener("focus", () => player.clock.pause());
byId("brand").prepend(icon({ kind: "lolo" }));
byId("favicon").href = sprite({ kind: "heart" }).toDataURL();

for (const room of rooms) addCard(room, room.rules, choose);
choose(linkedRoom() ?? rooms.find((room) => !isCleared(room)) ?? rooms[0]);

listenToButtons();
listenToKeyboard(controls, (action) => actions[action]());
listenToTouch(controls);
listenToTimeline((frame) => player.seek(frame));
listenToInspector({ select: (id) => (player.selectedId = id === player.selectedId ? undefined : id), seek: (frame) => player.seek(frame) });
listenToEditor((text) => player.edit(text) && notify(""));
listenForFiles(takeFile);
requestAnimationFrame(run);
