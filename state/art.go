package state

import "image/color"

// Art is the pictures that a rule set brings with it. The zero Art has none, and leaves them to the frontend.
type Art struct {
	// TilePx is the width and the height of every sprite.
	TilePx int32
	// Background shows where no sprite does, and Text is for messages on it.
	Background, Text color.NRGBA
	Sprites          []Sprite
}

// Sprite is the picture of a board's object or of a kind.
type Sprite struct {
	Name string
	// Pixels are row by row.
	Pixels []color.NRGBA
}
