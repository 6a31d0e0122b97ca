// A room file as painting sees it. The text stays the only truth: every change here gives a new text.

import { tilePx } from "../../core/view/scene.js";
import { parse, withInserted, without, withValue } from "./json.js";

/** @import { Description, Direction, Entity } from "../../puzzleroom/puzzleroom.js" */
/** @import { Tile } from "../../core/view/scene.js" */
/** @import { Path } from "./json.js" */

/** @typedef {Tile & {kind?: string, facing?: Direction}} Placed An entity, or a key's object, as a room file gives it. */

/** @typedef {{glyphs: {glyph: string, objects: string[]}[], floor: string}} Legend The glyphs of a rule language's source. */

/** Each stroke reads the text anew, and a larger map would not fit the screen. */
export const mostPaintedTiles = 100;

export class Plan {
  #root;

  /**
   * Returns undefined unless the text has a map that can be painted. It need not load.
   * @param {string} text
   * @param {Description} about
   * @param {Legend} [legend]
   */
  static of(text, about, legend) {
    const plan = new Plan(text, about, legend);
    const fits = [plan.width, plan.height].every((tiles) => tiles >= 1 && tiles <= mostPaintedTiles);
    return fits && (legend || (!about.objects && Object.keys(about.glyphs).length > 0)) ? plan : undefined;
  }

  /**
   * @param {string} text
   * @param {Description} about
   * @param {Legend} [legend] It takes the place of the rule set's glyphs.
   */
  constructor(text, about, legend) {
    this.text = text;
    this.about = about;
    this.legend = legend;
    this.#root = parse(text);
    this.rows = this.rowsOf("map");
    this.height = this.rows.length;
    this.width = this.rows.reduce((most, row) => Math.max(most, row.length), 0);
  }

  /** The terrain that lies under an entity's own glyph. */
  get floor() {
    if (this.legend) return this.legend.floor;
    const { kinds, glyphs } = this.about;
    const { terrain } = Object.values(kinds).map(({ glyph }) => glyphs[glyph ?? ""]).find((meaning) => meaning?.kind) ?? Object.values(glyphs)[0];
    return this.glyphFor(terrain) ?? " ";
  }

  /**
   * @param {string} terrain
   * @param {string} [kind]
   */
  glyphFor(terrain, kind) {
    const { glyphs, terrain: names } = this.about;
    if (!kind) return Object.keys(names).find((glyph) => names[glyph] === terrain);
    return Object.keys(glyphs).find((glyph) => glyphs[glyph].kind === kind && glyphs[glyph].terrain === terrain);
  }

  /** @param {string} key */
  valueOf(key) {
    return this.#root?.at([key])?.value;
  }

  /**
   * @param {string} key
   * @returns {string[]}
   */
  rowsOf(key) {
    const rows = this.valueOf(key);
    return Array.isArray(rows) && rows.every((row) => typeof row === "string") ? rows : [];
  }

  /**
   * The objects of a key that stand on tiles, last first, so that removing one leaves the paths of the rest true.
   * @param {string} key
   * @returns {{path: Path, placed: Placed}[]}
   */
  placedIn(key) {
    const value = this.valueOf(key);
    const all = Array.isArray(value) ? value.map((placed, index) => ({ path: [key, index], placed })) : [{ path: [key], placed: value }];
    return all.filter(({ placed }) => Number.isInteger(placed?.x) && Number.isInteger(placed?.y)).reverse();
  }

  /** @param {Tile} tile */
  contains({ x, y }) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** @param {Tile} tile */
  glyphAt({ x, y }) {
    return this.rows[y]?.[x] ?? this.floor;
  }

  /**
   * A glyph that the rule set lacks stands for nothing.
   * @param {Tile} tile
   * @returns {Partial<Description["glyphs"][string]>}
   */
  meaningAt(tile) {
    return this.about.glyphs[this.glyphAt(tile)] ?? {};
  }

  /** @returns {Tile[]} */
  get tiles() {
    return this.rows.flatMap((_, y) => Array.from({ length: this.width }, (_, x) => ({ x, y })));
  }

  /**
   * Those of the map, and then those of the list.
   * @returns {(Placed & {kind: string})[]}
   */
  get entities() {
    const drawn = this.tiles.map((tile) => ({ ...tile, kind: this.meaningAt(tile).kind ?? "" }));
    const listed = this.placedIn("entities").reverse().map(({ placed }) => ({ ...placed, kind: String(placed.kind).toLowerCase() }));
    return [...drawn, ...listed].filter(({ kind }) => Object.hasOwn(this.about.kinds, kind));
  }

  /**
   * Returns the objects that a glyph of the legend shows, on bare floor.
   * @param {string} wanted
   */
  objectsOf(wanted) {
    const stacks = [this.floor, wanted].map((shown) => this.legend?.glyphs.find(({ glyph }) => glyph === shown)?.objects ?? []);
    return [...new Set(stacks.flat())];
  }

  /** A picture that needs no load. */
  get sketch() {
    if (this.legend) {
      const glyphs = [...new Set(this.rows.join(""))];
      const board = { stacks: glyphs.map((glyph) => this.objectsOf(glyph)), rows: this.rows.map((row) => [...row].map((glyph) => glyphs.indexOf(glyph))) };
      return { map: this.rows, entities: [], board };
    }
    const map = this.rows.map((_, y) =>
      Array.from({ length: this.width }, (_, x) => this.glyphFor(this.meaningAt({ x, y }).terrain ?? "") ?? "?").join(""));
    /** @type {Entity[]} */
    const entities = this.entities.map(({ kind, x, y }, index) => ({ id: index + 1, kind, x: x * tilePx, y: y * tilePx }));
    return { map, entities };
  }

  /** @param {string} text */
  #as(text) {
    return text === this.text ? this : new Plan(text, this.about, this.legend);
  }

  /**
   * @param {Path} path
   * @param {unknown} value
   */
  with(path, value) {
    return this.#as(withValue(this.text, path, value));
  }

  /**
   * @param {Path} path
   * @param {unknown} value
   */
  withInserted(path, value) {
    return this.#as(withInserted(this.text, path, value));
  }

  /**
   * A list goes with its last item.
   * @param {Path} path
   */
  without(path) {
    const list = this.valueOf(String(path[0]));
    return this.#as(without(this.text, Array.isArray(list) && list.length === 1 ? path.slice(0, 1) : path));
  }

  /**
   * @param {string} key
   * @param {object} item
   */
  withAdded(key, item) {
    const list = this.valueOf(key);
    return Array.isArray(list) ? this.with([key, list.length], item) : this.with([key], [item]);
  }

  /**
   * @param {Tile} tile
   * @param {string} glyph
   * @param {string} [key] The map, or a key of the same shape.
   */
  withGlyph({ x, y }, glyph, key = "map") {
    const row = this.rowsOf(key)[y] ?? "";
    return row[x] === glyph ? this : this.with([key, y], row.slice(0, x).padEnd(x, this.floor) + glyph + row.slice(x + 1));
  }

  /**
   * @param {string} key
   * @param {Tile} tile
   * @returns {Plan}
   */
  withoutPlaced(key, { x, y }) {
    const here = this.placedIn(key).filter(({ placed }) => placed.x === x && placed.y === y);
    return here.reduce((plan, { path }) => plan.without(path), /** @type {Plan} */ (this));
  }

  /**
   * Leaves a tile's terrain bare.
   * @param {Tile} tile
   */
  withoutEntities(tile) {
    const bare = this.glyphFor(this.meaningAt(tile).terrain ?? "") ?? this.floor;
    return this.withGlyph(tile, this.meaningAt(tile).kind ? bare : this.glyphAt(tile)).withoutPlaced("entities", tile);
  }
}
