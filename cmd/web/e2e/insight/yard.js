// A small PuzzleScript game whose answers are easy to work out. Its levels take 3 moves, none at all, and 2.

export const yard = `title Yard

OBJECTS

Background .
black

Wall #
gray

Player P
white

Crate *
orange

Target O
green

Coin C
yellow

Ghost
blue

LEGEND

SOUNDS

COLLISIONLAYERS

Background
Target, Coin, Ghost
Wall, Player, Crate

RULES

[ > Player | Crate ] -> [ > Player | > Crate ]
late [ Player Coin ] -> [ Player ]
late [ Crate Ghost ] -> [ Crate ]

WINCONDITIONS

all Target on Crate

LEVELS

########
#PC*.O.#
#......#
########

#######
#P*#.O#
#######

######
#P.*O#
######
`;

/** Returns the number of the line that holds a text. */
export const lineOf = (text, part) => text.split("\n").findIndex((line) => line.includes(part)) + 1;
