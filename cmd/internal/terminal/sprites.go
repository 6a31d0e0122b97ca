package terminal

import (
	"strings"

	"github.com/gdamore/tcell/v2"
)

// sprite is a tile's worth of characters. No two differ by colour alone.
type sprite struct {
	// top and bottom are four columns wide. In all three, "+" of an entity's stands for its facing.
	top, bottom string
	// small is two columns wide. A turn-based map that would not fit is drawn in these, if all in it have one.
	small string
	// Where ground is the default, the terrain's shows through.
	ink, ground tcell.Color
	// solid swaps the two, so that it stands out even without colour.
	solid bool
}

// The colours are of the 256 that nearly every terminal has.
const (
	white, silver, floorColour = tcell.Color231, tcell.Color250, tcell.Color235
	red, orange, gold, yellow  = tcell.Color203, tcell.Color208, tcell.Color214, tcell.Color227
	green, mint, sky, blue     = tcell.Color83, tcell.Color159, tcell.Color117, tcell.Color25
	violet, lilac, pink, tan   = tcell.Color135, tcell.Color183, tcell.Color212, tcell.Color180
)

var terrainSprites = map[string]sprite{
	"floor":             {top: "·   ", bottom: "    ", small: "  ", ink: tcell.Color240, ground: floorColour},
	"rock":              {top: "▟██▙", bottom: "▜██▛", ink: tcell.Color246, ground: floorColour},
	"tree":              {top: "♣♣♣♣", bottom: " ▐▌ ", ink: tcell.Color34, ground: floorColour},
	"water":             {top: "~ ~ ", bottom: " ~ ~", ink: tcell.Color75, ground: blue},
	"lava":              {top: "x░x░", bottom: "░x░x", ink: gold, ground: tcell.Color124},
	"bridge":            {top: "════", bottom: "════", ink: tan, ground: tcell.Color94},
	"crumbling-new":     {top: "%%%%", bottom: "%%%%", ink: white, ground: tcell.Color60},
	"crumbling-worn":    {top: "& & ", bottom: " & &", ink: white, ground: tcell.Color60},
	"crumbling-failing": {top: "!  !", bottom: " !! ", ink: white, ground: blue},
	"sand":              {top: ".:.:", bottom: ":.:.", ink: tcell.Color223, ground: tcell.Color137},
	"grass":             {top: `" " `, bottom: ` " "`, ink: green, ground: tcell.Color22},
	"arrow-up":          {top: ` /\ `, bottom: " ││ ", ink: yellow, ground: tcell.Color238},
	"arrow-right":       {top: `──\ `, bottom: "──/ ", ink: yellow, ground: tcell.Color238},
	"arrow-down":        {top: " ││ ", bottom: ` \/ `, ink: yellow, ground: tcell.Color238},
	"arrow-left":        {top: " /──", bottom: ` \──`, ink: yellow, ground: tcell.Color238},
	"wall":              {top: "▒▒▒▒", bottom: "▒▒▒▒", small: "▒▒", ink: tcell.Color103, ground: tcell.Color60},
	"goal":              {top: "┌  ┐", bottom: "└  ┘", small: "::", ink: yellow, ground: tcell.Color58},
}

// A door is all one character, since only the half of it that is in the border shows.
var markSprites = map[string]sprite{
	"door":          {top: "╬╬╬╬", bottom: "╬╬╬╬", ink: tan, ground: tcell.Color94},
	"door-open":     {top: "****", bottom: "****", ink: yellow, ground: tcell.Color28},
	"stairs":        {top: "╔╬╬╗", bottom: "╚╬╬╝", ink: tan, ground: tcell.Color94},
	"stairs-open":   {top: "EXIT", bottom: "****", ink: yellow, ground: tcell.Color28},
	"warp":          {top: "(())", bottom: "(())", ink: violet},
	"current-up":    {top: "~ ↑ ", bottom: "↑ ~ ", ink: white},
	"current-right": {top: "~ → ", bottom: "→ ~ ", ink: white},
	"current-down":  {top: "~ ↓ ", bottom: "↓ ~ ", ink: white},
	"current-left":  {top: "~ ← ", bottom: "← ~ ", ink: white},
}

// entitySprites are by kind, or by kind and look. A creature wears its glyph from the map.
var entitySprites = map[string]sprite{
	"lolo":           {top: "^••^", bottom: "(@+)", ink: orange, solid: true},
	"lolo:dead":      {top: "^xx^", bottom: "(@+)", ink: red, solid: true},
	"player":         {top: " •• ", bottom: "(@+)", small: "@+", ink: orange, solid: true},
	"heart":          {top: "♥♥♥♥", bottom: " ♥♥ ", ink: red},
	"heart:shots":    {top: "♥♥♥♥", bottom: "○♥♥○", ink: yellow},
	"chest":          {top: "▄▄▄▄", bottom: "█[]█", ink: gold},
	"chest:open":     {top: "▀▀▀▀", bottom: "█♦♦█", ink: yellow},
	"chest:empty":    {top: "▀▀▀▀", bottom: "█__█", ink: gold},
	"framer":         {top: "╔══╗", bottom: "╚══╝", ink: green, ground: tcell.Color22},
	"box":            {top: "╔══╗", bottom: "╚══╝", small: "[]", ink: tcell.Color223, ground: tcell.Color94},
	"box:on-goal":    {top: "╔**╗", bottom: "╚**╝", small: "**", ink: white, ground: tcell.Color28},
	"snakey":         {top: "(oo)", bottom: "~S+~", ink: green, ground: tcell.Color23},
	"leeper":         {top: "@oo@", bottom: "(L+)", ink: lilac, ground: tcell.Color54},
	"rocky":          {top: "[oo]", bottom: "[R+]", ink: tan, ground: tcell.Color58},
	"alma":           {top: `\oo/`, bottom: "<A+>", ink: pink, ground: tcell.Color89},
	"alma:rolling":   {top: `/@@\`, bottom: `\A+/`, ink: pink, ground: tcell.Color89},
	"skull":          {top: "(OO)", bottom: "!K+!", ink: white, ground: tcell.Color240},
	"skull:dormant":  {top: "(--)", bottom: " K+ ", ink: silver},
	"gol":            {top: "<OO>", bottom: "!G+!", ink: red, ground: tcell.Color52},
	"gol:dormant":    {top: "<-->", bottom: " G+ ", ink: red},
	"moby":           {top: "(°°)", bottom: "{Y+}", ink: sky, ground: tcell.Color24},
	"medusa":         {top: "§()§", bottom: "§M+§", ink: mint, ground: tcell.Color30},
	"don-medusa":     {top: "W()W", bottom: "§D+§", ink: yellow, ground: tcell.Color55},
	"shot":           {top: " ○+ ", bottom: " +○ ", ink: sky},
	"fireball":       {top: " *+ ", bottom: " +* ", ink: orange},
	"burning-bridge": {top: "^═^═", bottom: "═^═^", ink: yellow, ground: tcell.Color130},
}

// shellSprites are by mode, or by mode and look. "?" stands for the glyph of whoever it is.
var shellSprites = map[string]sprite{
	"asleep":        {top: "-zZ-", bottom: "(?+)"},
	"egg":           {top: "╭──╮", bottom: "╰?+╯", ink: white},
	"egg:cracking":  {top: `╭\/╮`, bottom: "╰?+╯", ink: yellow},
	"raft":          {top: "╭──╮", bottom: "≈?+≈", ink: white},
	"raft:cracking": {top: `╭\/╮`, bottom: "≈?+≈", ink: yellow},
}

// inASCII is for terminals without Unicode.
var inASCII = strings.NewReplacer(
	"•", "o", "♥", "H", "♦", "$", "♣", "T", "○", "o", "°", "o", "§", "$", "≈", "~", "·", ".", "░", ".", "▒", "#",
	"▄", "#", "█", "#", "▟", "#", "▙", "#", "▜", "#", "▛", "#", "▀", "#", "▐", "|", "▌", "|",
	"═", "=", "╬", "#", "╔", "#", "╗", "#", "╚", "#", "╝", "#", "╭", "/", "╮", `\`, "╰", `\`, "╯", "/",
	"─", "-", "━", "=", "│", "|", "┌", "+", "┐", "+", "└", "+", "┘", "+", "↑", "^", "→", ">", "↓", "v", "←", "<",
)
