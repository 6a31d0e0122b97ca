// Compiled, and not run: the declarations must allow the first part, and refuse each line of the second.

import { Button, open, PuzzleroomError, type Entity, type Outcome } from "../../wasm/puzzleroom.js";

const session = await open();
const { engine, state } = session.request({ op: "load", room: { map: ["@.C"] } });
const outcome: Outcome = session.step(engine, Button.right | Button.shoot);
const entities: Entity[] = session.request({ op: "seek", engine, frame: outcome.frame - state.frame }).state.entities;
const types: string[] = session.request({ op: "step", engine, input: "wait" }).events.map((event) => event.type);
const frames: number = session.request({ op: "verify", replay: session.request({ op: "record", engine, trace: true }).replay }).frames;
const pixels: Uint8ClampedArray = session.sprite(entities[0]);
const analysis = session.request({ op: "analyze", engine, played: true }, (progress) => progress.positions);
const needed: string[] = analysis.mechanics.filter(({ need }) => need === "needed").map(({ name }) => name);
const error: Error = new PuzzleroomError(`${types} ${frames} ${pixels} ${needed}`);

// @ts-expect-error There is no such op.
session.request({ op: "jump", engine });
// @ts-expect-error The input is missing.
session.request({ op: "step", engine });
// @ts-expect-error Only step gives events.
session.request({ op: "undo", engine }).events;
// @ts-expect-error Buttons are bits.
session.step(engine, error.name);
