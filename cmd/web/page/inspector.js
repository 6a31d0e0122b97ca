// The pane that lists the entities, one's fields or else the room's, and the latest events.

import { byId, element, fill, setText } from "./dom.js";
import { colourOf } from "./effects.js";
import { icon } from "./sprites.js";
import { labelOf } from "./timeline.js";

const [mostEntities, mostEvents] = [120, 12];

export function listenToInspector({ select, seek }) {
  const onButton = (id, act) => byId(id).addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button) act(Number(button.value));
  });
  onButton("entities", select);
  onButton("events", seek);
}

export function showInspector(game, selected) {
  if (byId("inspect-pane").hidden) return;
  const { entities, frame, phase, cause, hash, fields } = game.state;
  setText(byId("entity-count"), entities.length > mostEntities ? `the first ${mostEntities} of ${entities.length}` : "pick one here or in the room");
  fill(byId("entities"), entities.slice(0, mostEntities).map(({ id, kind }) => ({ id, kind, pressed: id === selected?.id })), entityButton);

  setText(byId("subject"), selected ? `${selected.kind} #${selected.id}` : "Room");
  // The keys of a step are always listed, so that the rows hold still.
  const shown = selected
    ? { x: 0, y: 0, step: "–", pace: "–", progress: "–", ...selected, id: undefined, kind: undefined }
    : { rules: game.about.rules, frame, phase, cause, hash, ...fields };
  fill(byId("fields"), Object.entries(shown).filter(([, value]) => value !== undefined), fieldRow);

  const past = game.countEventsUpTo(frame);
  fill(byId("events"), game.events.slice(Math.max(past - mostEvents, 0), past).reverse(), eventButton);
}

function entityButton({ id, kind, pressed }) {
  const name = `${kind} #${id}`;
  return element("button", { value: id, title: name, ariaLabel: name, ariaPressed: pressed }, icon({ kind }));
}

function fieldRow([name, value]) {
  const text = Array.isArray(value) ? value.map((item) => `${item.kind} #${item.id}`).join(", ") : String(value);
  return [element("dt", {}, name), element("dd", {}, text)];
}

function eventButton(event) {
  const dot = element("i");
  dot.style.background = colourOf(event);
  return element("button", { value: event.frame, title: "Go to this frame" }, element("span", {}, String(event.frame)), dot, labelOf(event));
}
