import assert from "node:assert/strict";
import { test } from "node:test";
import { sampleRate, synthesize } from "../../page/core/sound/synth.js";
import { attend, publish, write } from "./audience.js";
import { meadow, shed } from "./games.js";

/** The pitch of a part of a sound, as the number of times a second that it crosses zero upwards. */
function hzOf(samples, from, to) {
  const part = samples.subarray(from * samples.length, to * samples.length);
  return (part.filter((sample, index) => sample > 0 && part[index - 1] <= 0).length * sampleRate) / part.length;
}

test("a seed always gives the same short sound, of the family that its last digit names", () => {
  const rise = (samples) => hzOf(samples, 0.7, 0.95) / hzOf(samples, 0, 0.1);
  const seconds = (samples) => samples.length / sampleRate;
  const signs = {
    0: (coin) => rise(coin) > 1.1,
    1: (laser) => rise(laser) < 0.5,
    2: (explosion) => seconds(explosion) >= 0.3,
    3: (powerUp) => rise(powerUp) > 1.3,
    4: (hit) => seconds(hit) < 0.17,
    5: (jump) => rise(jump) > 1.3,
    6: (blip) => seconds(blip) < 0.1,
    7: (push) => hzOf(push, 0, 1) < 1200,
    8: (random) => seconds(random) < 0.7,
    9: (bird) => hzOf(bird, 0, 1) > 1200,
  };
  for (const [digit, fits] of Object.entries(signs)) {
    const lengths = new Set();
    for (let number = 1; number <= 12; number++) {
      const seed = `${number * 7919}0${digit}`;
      const samples = synthesize(seed);
      assert.ok(fits(samples) && seconds(samples) < 0.7, seed);
      assert.ok(samples.every((sample) => Math.abs(sample) <= 1) && samples.some((sample) => Math.abs(sample) > 0.1), seed);
      lengths.add(samples.length);
    }
    assert.ok(lengths.size > 8, "seeds of one family differ");
    assert.deepEqual(synthesize(`123450${digit}`), synthesize(`123450${digit}`));
  }
});

test("a game's seeds sound at their moments, but not while it is rewound or muted", async (t) => {
  const seeds = { startgame: 100, showmessage: 201, closemessage: 302, startlevel: 403, "Player move": 504, "Player cantmove": 605, undo: 706, restart: 807, endlevel: 908, endgame: 1009 };
  const names = new Map(Object.entries(seeds).map(([name, seed]) => [synthesize(String(seed)).length, name]));
  const sounds = Object.entries(seeds).map((line) => line.join(" ")).join("\n");
  const audience = await attend(t, publish("meadow.txt", meadow({ sounds, levels: ["message Go.", "LP..F"] })));
  const hear = async (...keys) => {
    await audience.press(...keys);
    return (await audience.sounds()).map((length) => names.get(length));
  };
  assert.deepEqual(await hear("Enter", "Enter"), ["startgame", "showmessage", "closemessage", "startlevel"]);
  assert.deepEqual(await hear("left", "right", "z", "right", "r"), ["Player cantmove", "Player move", "undo", "Player move", "restart"]);
  await audience.hold("q", 1000);
  assert.deepEqual(await hear("m", "right"), []);

  await audience.go();
  assert.deepEqual(await hear("Enter", "right"), [], "it is still muted");
  await audience.choose("Mute");
  await audience.press("right");
  await audience.wait(600);
  assert.deepEqual(await hear(), ["Player move", "endlevel", "endgame"]);
});

/** A tenth of a second of silence. */
function wavFile() {
  const [rate, length] = [44100, 4410];
  const file = Buffer.alloc(44 + length, 128);
  file.write("RIFF....WAVEfmt ....................data");
  for (const [at, value] of [[4, 36 + length], [16, 16], [20, 0x10001], [24, rate], [28, rate], [32, 0x80001], [40, length]]) file.writeUInt32LE(value, at);
  return file;
}

test("another game plays the file that its art names for an event", async (t) => {
  write("push.wav", wavFile());
  write("art.json", '{"sounds": {"pushed": "push.wav"}}');
  const audience = await attend(t, publish("shed.room.json", JSON.stringify(shed(1)), { flags: ["--art", "art.json"] }));
  await audience.press("Enter", "right");
  assert.deepEqual(await audience.sounds(), []);
  await audience.press("right");
  assert.deepEqual(await audience.sounds(), [4410]);
});
