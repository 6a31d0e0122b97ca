// Games for the player's tests.

import { readFileSync } from "node:fs";

const builtIn = (name) => readFileSync(new URL(`../../../internal/rooms/data/${name}`, import.meta.url), "utf8");

export const lodestone = builtIn("lodestone.txt");

/** The keys that clear each of its levels, which its solution gives a line each. */
export const lodestoneKeys = builtIn("lodestone.input").replace(/#.*/g, "").trim().split(/\n+/).map((line) =>
  line.trim().split(/\s+/).flatMap((token) => {
    const [command, count = 1] = token.split("*");
    return Array(Number(count)).fill(command);
  }));

/** A PuzzleScript game in which the player must reach a flag. A lamp is a checkpoint, a hole is the player's end, and leaves drift. */
export const meadow = ({ title = "Meadow", prelude = "", sounds = "", rules = "", levels }) => `title ${title}
author Ann
background_color #204060
${prelude}

OBJECTS

Background .
#000080

Player P
#ff0000

Flag F
#00ff00

Leaf L
#ffff00

Lamp C
#ffffff

Hole H
#000000

LEGEND

SOUNDS

${sounds}

COLLISIONLAYERS

Background
Flag, Lamp, Hole
Player, Leaf

RULES

${rules}
late [ Player Lamp ] -> [ Player ] checkpoint
late [ Player Hole ] -> [ Hole ]

WINCONDITIONS

All Flag on Player

LEVELS

${levels.join("\n\n")}
`;

/** With this rule, a leaf slides to the right until something stops it. */
export const sliding = "right [ Leaf | no Player no Leaf ] -> [ > Leaf | ] again";

export const shed = (width) => ({ rules: "sokoban", map: ["#".repeat(width + 5), `#@${" ".repeat(width)}$.#`, "#".repeat(width + 5)] });
