package search

import "github.com/puzzleroom/puzzleroom/room"

// These names are those of the room file and the state, which version 1 of the rules can never change.
// Package eggerland has constants for most, but it imports this one.

const (
	loloKind      room.Kind = "lolo"
	heartKind     room.Kind = "heart"
	chestKind     room.Kind = "chest"
	framerKind    room.Kind = "framer"
	snakeyKind    room.Kind = "snakey"
	leeperKind    room.Kind = "leeper"
	almaKind      room.Kind = "alma"
	skullKind     room.Kind = "skull"
	golKind       room.Kind = "gol"
	mobyKind      room.Kind = "moby"
	medusaKind    room.Kind = "medusa"
	donMedusaKind room.Kind = "don-medusa"
	shotKind      room.Kind = "shot"
	fireballKind  room.Kind = "fireball"
	fireKind      room.Kind = "burning-bridge"
	hammerKind    room.Kind = "hammer"
	bridgeKind    room.Kind = "bridge"
	arrowKind     room.Kind = "arrow"

	monsters room.Group = "monster"
)

const (
	awake  room.Mode = "awake"
	asleep room.Mode = "asleep"
	egg    room.Mode = "egg"
	raft   room.Mode = "raft"
	away   room.Mode = "away"
)

const (
	collectedField    room.IntField  = "collected"
	exitOpenField     room.BoolField = "exit_open"
	shotsField        room.IntField  = "shots"
	shootPressedField room.BoolField = "shoot_pressed"
	powerPressedField room.BoolField = "power_pressed"
	heartsField       room.IntField  = "hearts"
	timerField        room.IntField  = "timer"
	rollingField      room.BoolField = "rolling"
	driftField        room.EnumField = "drift"
	homeXField        room.IntField  = "home_x"
	homeYField        room.IntField  = "home_y"
)

const (
	exitKey     room.KeyName = "exit"
	currentsKey room.KeyName = "currents"
	warpsKey    room.KeyName = "warps"
)

const (
	rock          room.Terrain = '#'
	tree          room.Terrain = 'T'
	water         room.Terrain = '~'
	lava          room.Terrain = 'x'
	grass         room.Terrain = '*'
	newBridge     room.Terrain = '%'
	wornBridge    room.Terrain = '&'
	failingBridge room.Terrain = '!'
)

// stepFrames is how long one of Lolo's steps lasts, off sand.
const stepFrames = 8

// pointing returns the direction of an arrow's or a current's glyph.
func pointing(glyph room.Terrain) room.Direction {
	switch glyph {
	case '^':
		return room.Up
	case '>':
		return room.Right
	case 'v':
		return room.Down
	case '<':
		return room.Left
	}
	return room.NoDirection
}

func exit(v room.View) (room.Tile, bool) {
	setting, given := v.Layout().Setting(exitKey)
	return setting.Tile(), given
}

func exitIsOpen(v room.View) bool { return v.Own().Bool(exitOpenField) }

func isWatcher(e room.Entity) bool { return e.Kind() == medusaKind || e.Kind() == donMedusaKind }
