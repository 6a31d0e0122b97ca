package puzzlescript

// starter is the game that an editor begins a new one from.
const starter = `title {title}

OBJECTS

Background
darkblue

Target
yellow
.....
.000.
.0.0.
.000.
.....

Wall
gray darkgray
00010
11111
01000
11111
00010

Player
white lightblue
.000.
.000.
11111
.111.
.1.1.

Crate
orange brown
11111
10001
10001
10001
11111

LEGEND

. = Background
# = Wall
P = Player
* = Crate
O = Target

SOUNDS

COLLISIONLAYERS

Background
Target
Player, Wall, Crate

RULES

(A player who walks into a crate pushes it.)
[ > Player | Crate ] -> [ > Player | > Crate ]

WINCONDITIONS

All Target on Crate

LEVELS

#######
#.....#
#P.*.O#
#.....#
#######
`
