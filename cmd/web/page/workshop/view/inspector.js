// The pane that lists the entities, one's fields or else the room's and the latest events.

import { byId, element, fill, setText } from "../../core/dom.js";
import { colourOf } from "../../core/view/effects.js";
import { rove } from "../../core/view/rove.js";
import { tilePx } from "../../core/view/scene.js";
import { labelOf } from "./scrubber.js";

/** @import { Timeline } from "../../core/timeline.js" */
/** @import { Entity, FieldValue, Item } from "../../puzzleroom/puzzleroom.js" */
/** @import { Place } from "../../core/view/scene.js" */

const [mostEntities, mostEvents] = [120, 12];
/** @type {Record<string, FieldValue>} */
const stepless = { x: 0, y: 0, step: "–", pace: "–", progress: "–" };

export class Inspector {
  /** @type {number | undefined} */
  #selectedId;
  /** @type {{x: number, y: number} | undefined} */
  #selectedTile;
  /** After a rewind, an id may be given to another entity. */
  #selectedKind = "";

  /** @param {(frame: number) => void} seek */
  constructor(seek) {
    this.seek = seek;
    rove(byId("entities"));
  }

  forget() {
    this.#selectedId = undefined;
    this.#selectedTile = undefined;
  }

  /** @param {{id: number, kind: string} | undefined} entity */
  #select(entity) {
    this.#selectedId = entity?.id;
    this.#selectedKind = entity?.kind ?? "";
  }

  /**
   * Selects the frontmost entity at a place, or the tile of a board, and reports whether there was one.
   * @param {Timeline} timeline
   * @param {Place} place
   */
  selectAt({ state, about }, place) {
    /** @type {(from: number, at: number) => boolean} */
    const covers = (from, at) => at >= from && at < from + tilePx;
    const here = state.entities.filter(({ x, y }) => covers(x, place.x) && covers(y, place.y));
    this.#select(here.sort((a, b) => about.kinds[b.kind].depth - about.kinds[a.kind].depth)[0]);
    this.#selectedTile = { x: Math.floor(place.x / tilePx), y: Math.floor(place.y / tilePx) };
    return here.length > 0;
  }

  /**
   * Returns the selected entity, if it is in the room.
   * @param {Timeline} timeline
   */
  show(timeline) {
    const { entities, board, frame } = timeline.state;
    const selected = entities.find(({ id, kind }) => id === this.#selectedId && kind === this.#selectedKind);
    setText(byId("inspected-frame"), `frame ${frame - timeline.first}`);
    byId("entities-heading").hidden = Boolean(board);
    setText(byId("entity-count"), entities.length > mostEntities ? `the first ${mostEntities} of ${entities.length}` : "pick one here or in the room");
    const listed = entities.slice(0, mostEntities).map(({ id, kind }) => ({ id, kind, pressed: id === selected?.id }));
    fill(byId("entities"), listed, ({ id, kind, pressed }) => {
      const name = `${kind} #${id}`;
      const onclick = () => this.#select(pressed ? undefined : { id, kind });
      return element("button", { title: name, ariaLabel: name, ariaPressed: String(pressed), tabIndex: -1, onclick }, timeline.art.icon({ kind }));
    });

    setText(byId("subject"), selected ? `${selected.kind} #${selected.id}` : "Room");
    const fields = Object.entries(selected ? fieldsOf(selected) : this.#roomFields(timeline));
    fill(byId("fields"), fields.filter(([, value]) => value !== undefined), ([name, value]) =>
      [element("dt", {}, name), element("dd", {}, textOf(value))]);

    const past = timeline.countEventsUpTo(frame);
    fill(byId("events"), timeline.events.slice(Math.max(past - mostEvents, 0), past).reverse(), (event) => {
      const dot = element("i");
      dot.style.background = colourOf(event);
      return this.#frameButton(event.frame, dot, labelOf(event));
    });
    return selected;
  }

  /** @param {Timeline} timeline */
  #roomFields({ about, state, score }) {
    const { frame, phase, cause, hash, fields, board } = state;
    const { x = -1, y = -1 } = this.#selectedTile ?? {};
    const tile = board && { [`tile ${x},${y}`]: board.stacks[board.rows[y]?.[x]]?.join(", ") };
    return { rules: about.rules, frame, phase, cause, hash, moves: score.moves, ...score.counters, ...fields, ...tile };
  }

  /**
   * @param {number} frame
   * @param {(Node | string)[]} label
   */
  #frameButton(frame, ...label) {
    return element("button", { title: "Go to this frame", onclick: () => this.seek(frame) }, element("span", {}, String(frame)), ...label);
  }
}

/**
 * The keys of a step are always listed, so that the rows hold still.
 * @param {Entity} entity
 */
const fieldsOf = (entity) => ({ ...stepless, ...entity, id: undefined, kind: undefined });

/** @param {FieldValue | Item[] | undefined} value */
const textOf = (value) => (Array.isArray(value) ? value.map((item) => `${item.kind} #${item.id}`).join(", ") : String(value));
