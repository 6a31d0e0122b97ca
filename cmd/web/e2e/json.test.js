// Painting changes a room's text in place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, withInserted, without, withValue } from "../page/workshop/edit/json.js";

const texts = [
  `{"map":["ab","cd"],"seed":18446744073709551615,"list":[{"x":1}]}`,
  `{\r\n\t"MAP": [\r\n\t\t"ab", // "x", ]\r\n\t\t"cd" // Last.\r\n\t],\r\n\t"seed": 18446744073709551615,\r\n\t"list": [{"x": 1},],\r\n}`,
  `// Top.\n{ /* [ */ "map" : [ "ab" , // One.\n  "cd"], "seed": 18446744073709551615, "list": [\n{"x": 1}\n] }`,
];

test("each change gives the right value, and keeps the comments and the large numbers", () => {
  const changes = [
    [(text) => withValue(text, ["map", 1], 'c"'), { map: ["ab", 'c"'] }],
    [(text) => withValue(text, ["map", 2], "ef"), { map: ["ab", "cd", "ef"] }],
    [(text) => withValue(text, ["list", 0, "y"], -1), { list: [{ x: 1, y: -1 }] }],
    [(text) => withValue(text, ["more"], [{ x: 2 }]), { more: [{ x: 2 }] }],
    [(text) => withInserted(text, ["map", 1], "xy"), { map: ["ab", "xy", "cd"] }],
    [(text) => without(text, ["map", 0]), { map: ["cd"] }],
    [(text) => without(text, ["map", 1]), { map: ["ab"] }],
    [(text) => without(text, ["list", 0]), { list: [] }],
    [(text) => without(text, ["absent"]), {}],
  ];
  const kept = (text) => text.match(/\/\/.*|\/\*.*?\*\/|\d{20}/g);
  for (const text of texts) {
    for (const [change, changed] of changes) {
      assert.deepEqual(parse(change(text))?.value, { ...parse(text).value, ...changed }, change(text));
      assert.deepEqual(kept(change(text)), kept(text), change(text));
    }
  }
});

test("a text that is cut short, or nested too deep, is not read", () => {
  for (let length = 0; length < texts[0].length; length++) assert.equal(parse(texts[0].slice(0, length)), undefined);
  assert.equal(parse("[".repeat(100_000) + "]".repeat(100_000)), undefined);
});
