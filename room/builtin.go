package room

// The names of the fields that every room, tile and entity has.
const (
	frameField      = "frame"
	phaseField      = "phase"
	causeField      = "cause"
	lastIDField     = "last_id"
	randomHighField = "random_high"
	randomLowField  = "random_low"
	terrainField    = "terrain"
	kindField       = "kind"
	tagField        = "tag"
	xField          = "x"
	yField          = "y"
	facingField     = "facing"
	modeField       = "mode"
	stepField       = "step"
	paceField       = "pace"
	progressField   = "progress"
	activeField     = "active"
	ownerField      = "owner"
	carriedField    = "carried"
)

// Each of those names' salt, which is its mixing.Name, worked out ahead. Rehash does without them, so tests would show a wrong one.
const (
	frameSalt      uint64 = 0xf6c3a64b0e9142f8
	phaseSalt      uint64 = 0xcbe4656369056a6f
	causeSalt      uint64 = 0x312d72128e8b1937
	lastIDSalt     uint64 = 0x894dab712b188972
	randomHighSalt uint64 = 0x03457a80eb72bff4
	randomLowSalt  uint64 = 0xba8595ba2fc535c7
	terrainSalt    uint64 = 0x2f8cb1ad18e0e985
	kindSalt       uint64 = 0x644cc6f3f03f0a67
	tagSalt        uint64 = 0x28420757936e8044
	xSalt          uint64 = 0x2c782ac22891188e
	ySalt          uint64 = 0x6bf7b2abfff4cbef
	facingSalt     uint64 = 0xef9226e60b938103
	modeSalt       uint64 = 0x628985b8bed7a9b0
	stepSalt       uint64 = 0xfeabafd4f292c532
	paceSalt       uint64 = 0x2045b1b131064a6d
	progressSalt   uint64 = 0x0d9d2e7eae422f66
	activeSalt     uint64 = 0x9e758611601553cd
	ownerSalt      uint64 = 0xa1f51c1f85986cdb
	carriedSalt    uint64 = 0xcf3a673c865634dd
)

func roomFieldNames() []string {
	return []string{frameField, phaseField, causeField, lastIDField, randomHighField, randomLowField}
}

// entityFieldNames includes the other keys of an entity in a state's JSON.
func entityFieldNames() []string {
	return []string{
		kindField, tagField, xField, yField, facingField, modeField, stepField, paceField, progressField,
		activeField, ownerField, carriedField, "id", "look", "inventory",
	}
}
