package state

// Presentation is how a rule set asks to be played by a person. The players heed it, and nothing in it affects a frame.
// The zero Presentation leaves every choice to the frontend.
type Presentation struct {
	// BusyMillis is how long each frame of a busy room stays on the screen.
	BusyMillis int32
	// RepeatMillis is the time between the repeats of a held key.
	RepeatMillis int32
	// Throttled says that tapping a direction again must be no faster than holding it.
	Throttled bool
	// WinMillis is how long a cleared level stays on the screen, before play goes on with no score shown.
	WinMillis int32
	// NoUndo says that a finished game offers no undo or rewind.
	NoUndo bool
	// Homepage is the author's address on the web.
	Homepage string
	Sounds   ScreenSounds
}

// ScreenSounds name the sounds of what a frontend does by itself, as the text of a [Sound] event would. Each is optional.
type ScreenSounds struct {
	Title     string `json:"title,omitempty"`
	StartGame string `json:"start_game,omitempty"`
	EndGame   string `json:"end_game,omitempty"`
	// ShowMessage is for the messages between levels.
	ShowMessage  string `json:"show_message,omitempty"`
	CloseMessage string `json:"close_message,omitempty"`
	Undo         string `json:"undo,omitempty"`
}
