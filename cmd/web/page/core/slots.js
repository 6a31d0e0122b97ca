// Tells which level of a game's new version is which level of the old one. A level keeps its slot through edits and reordering.

/** @typedef {{key: string, id: string}} Slot The key never changes. The id is that of the level's latest version. */

/**
 * Returns a slot for each level. A level takes the slot that had its id. Failing that it was edited,
 * and takes the slot that followed its neighbour's, if that is free. Otherwise it is new.
 * @param {string[]} ids The levels' ids, in order.
 * @param {Slot[]} before The slots of the last version, in order.
 * @param {Slot[]} removed Slots that an earlier version had. Their levels may come back.
 * @returns {Slot[]}
 */
export function assignSlots(ids, before, removed) {
  /** @type {Map<string, Slot[]>} */
  const byId = new Map();
  for (const slot of [...before, ...removed]) byId.set(slot.id, [...(byId.get(slot.id) ?? []), slot]);
  const unchanged = ids.map((id) => byId.get(id)?.shift());
  const taken = new Set(unchanged);
  const places = new Map(before.map((slot, place) => [slot, place]));
  const keys = new Set([...before, ...removed].map(({ key }) => key));

  let nextPlace = 0;
  return ids.map((id, index) => {
    const slot = unchanged[index] ?? (taken.has(before[nextPlace]) ? undefined : before[nextPlace]);
    if (!slot) return { key: newKey(id, keys), id };
    taken.add(slot);
    nextPlace = (places.get(slot) ?? nextPlace - 1) + 1;
    return { key: slot.key, id };
  });
}

/**
 * The key follows from the id, so that two tabs choose the same one.
 * @param {string} id
 * @param {Set<string>} keys Those in use. The new one is added.
 */
function newKey(id, keys) {
  const stem = id.slice(0, 8);
  let key = stem;
  for (let number = 2; keys.has(key); number++) key = `${stem}.${number}`;
  keys.add(key);
  return key;
}
