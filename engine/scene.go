package engine

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// shownCamera spares a search of the past while play goes on with nothing to follow.
type shownCamera struct {
	state.Camera
	valid bool
	frame room.Frame
	stage room.Stage
	jumps uint64
}

// Scene is [state.Machine.Scene] for the present frame. A camera that is Lost gets the Focus and the Window
// that it last had in this stage, so the view stays where it was.
func (e *Engine) Scene() (state.Scene, error) {
	v := e.View()
	scene, err := e.machine.Scene(v)
	if scene.Camera.Lost {
		if last, found := e.lastCamera(); found {
			scene.Camera.Focus, scene.Camera.Window = last.Focus, last.Window
		}
	}
	e.shown = shownCamera{Camera: scene.Camera, valid: true, frame: v.Frame(), stage: v.Stage(), jumps: e.jumps}
	return scene, err
}

// lastCamera searches the past backwards, from one key frame to the one before, until it meets the frame last shown.
func (e *Engine) lastCamera() (camera state.Camera, found bool) {
	shown, stage := e.shown, e.View().Stage()
	knowsShown := shown.valid && shown.jumps == e.jumps && shown.stage == stage
	first, _ := e.Span()
	if knowsShown {
		first = shown.frame + 1
	}
	for end := e.Frame(); e.history != nil && end > first; {
		aside := e.asideAt(e.keyBefore(end))
		start, beginsEarlier := aside.Frame(), aside.Stage() != stage
		camera, found = e.lastCameraUpTo(aside, end-1)
		if found || beginsEarlier {
			return camera, found
		}
		end = start
	}
	return shown.Camera, knowsShown
}

// lastCameraUpTo plays on from a past frame, and returns the last camera of the present stage that was not lost.
func (e *Engine) lastCameraUpTo(aside *state.Runner, to room.Frame) (camera state.Camera, found bool) {
	look := func() {
		if scene, err := e.machine.Scene(aside.View); err == nil && !scene.Camera.Lost && aside.Stage() == e.View().Stage() {
			camera, found = scene.Camera, true
		}
	}
	look()
	for batch := range e.batches(aside.Frame(), to) {
		if e.machine.Update(aside, batch) != nil {
			break
		}
		look()
	}
	return camera, found
}
