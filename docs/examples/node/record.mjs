// Plays a room frame by frame, and prints the replay.
//
//     node record.mjs site/puzzleroom/puzzleroom.js ROOM 'right*24' up+shoot 'wait*30'

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [modulePath, roomPath, ...tokens] = process.argv.slice(2);
const { open, Button } = await import(pathToFileURL(modulePath));

const session = await open();
const { engine, state } = session.request({ op: "load", room: readFileSync(roomPath, "utf8") });

function buttonOf(command) {
  if (command === "wait") return 0;
  if (Object.hasOwn(Button, command)) return Button[command];
  throw new Error(`unknown command "${command}"`);
}

let outcome = state;
for (const token of tokens) {
  const [batch, frames = 1] = token.split("*");
  const buttons = batch.split("+").reduce((held, command) => held | buttonOf(command), 0);
  for (let i = 0; i < Number(frames); i++) outcome = session.step(engine, buttons);
}

console.error(`frame ${outcome.frame}, hash ${outcome.hash}`);
process.stdout.write(session.request({ op: "record", engine }).replay);
session.request({ op: "drop", engine });
