// Rooms that several of the browser tests use.

import { cli, inputOf, rooms as listed } from "./helpers.js";

export const rooms = listed.filter(({ kind }) => kind === "room");
export const games = listed.filter(({ kind }) => kind === "game");

export const corner = JSON.stringify({ name: "Corner", map: ["@.h.S", "##.##", "##C##"] });
export const cornerScript = "right*32 shoot wait*20 down*32";
export const shed = JSON.stringify({ name: "Shed", rules: "sokoban", map: ["#######", "#@ $ .#", "#     #", "#######"] });

export const record = (roomText, script) => cli(["run", "-", "--moves", script, "--record", "-"], roomText);
export const verify = (replay) => JSON.parse(cli(["verify", "-", "--json"], replay));

/** Returns the input of what the page has played, up to the frame shown. */
export async function played(visitor) {
  await visitor.stage();
  return inputOf(await visitor.download());
}
