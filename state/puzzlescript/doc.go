// Package puzzlescript plays PuzzleScript games.
package puzzlescript
