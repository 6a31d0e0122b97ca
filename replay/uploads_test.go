package replay_test

import (
	"context"
	"io"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// upload is a replay of one frame whose check is wrong. The extras are more members of its two lines.
func upload(roomJSON, headerExtra, lineExtra string) string {
	return `{"format":1,"rules":"eggerland","rules_version":1,"room":` + roomJSON + headerExtra + "}\n" +
		`{"input":"right","checks":"AAAAAAAAAAAAAA=="` + lineExtra + "}\n"
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestJunkCostsLittleMoreThanItsLine(t *testing.T) {
	junk := func(item string) string { return "[" + strings.Repeat(item+",", 2<<20/len(item)) + item + "]" }
	const change = `{"kind":"room","field":"last_id","value":3}`
	for name, c := range map[string]struct {
		file   string
		status replay.Status
	}{
		"numbers":       {upload(errand, `,"trace":`+junk("0"), ""), replay.Desync},
		"changes":       {upload(errand, `,"trace":`+junk(change), ""), replay.Desync},
		"frames":        {upload(errand, `,"trace":[]`, `,"trace":`+junk("{}")), replay.Desync},
		"in a frame":    {upload(errand, `,"trace":[]`, `,"trace":[{"frame":1,"changes":`+junk(change)+`}]`), replay.Desync},
		"mutators":      {upload(errand, `,"mutators":`+junk("{}"), ""), replay.Limit},
		"a long line":   {upload(errand, `,"more":"`+strings.Repeat("a", 5<<20)+`"`, ""), replay.Desync},
		"an unused key": {upload(errand, `,"more":`+junk("[]"), ""), replay.Desync},
	} {
		var v replay.Verdict
		bytes := allocatedBy(func() { v = replay.Verify(t.Context(), strings.NewReader(c.file), replay.Options{CheckEvents: true}) })
		assert.Equal(t, c.status, v.Status, name)
		assert.Empty(t, v.Diffs, name)
		assert.Less(t, bytes, uint64(3*len(c.file)), name)
	}
}

// padding repeats a byte, and ends a context on the way.
type padding struct {
	b     byte
	reads int
	end   context.CancelFunc
}

func (e *padding) Read(into []byte) (int, error) {
	e.reads++
	if e.reads == 3 {
		e.end()
	}
	for i := range into {
		into[i] = e.b
	}
	return len(into), nil
}

func TestReadingStopsWithTheContext(t *testing.T) {
	for _, start := range []string{"", linesOf(record(t, errand, "up"))[0]} {
		for _, b := range []byte("\n ") {
			ctx, cancel := context.WithCancel(t.Context())
			rest := &padding{b: b, end: cancel}
			v := replay.Verify(ctx, io.MultiReader(strings.NewReader(start), rest), replay.Options{})
			assert.Equal(t, replay.Limit, v.Status, v.Message)
			assert.Equal(t, 3, rest.reads)
		}
	}
}

func TestARunOfSlowFramesStopsWithTheContext(t *testing.T) {
	file := write(t, played(t, modded, "right*250", moddedRules(1, doNothing)))
	for _, syncTest := range []bool{false, true} {
		ctx, cancel := context.WithCancel(t.Context())
		rules := moddedRules(1, func(f *state.Frame) {
			if f.Frame() >= 7 {
				cancel()
				time.Sleep(5 * time.Millisecond)
			}
		})
		v := replay.Verify(ctx, strings.NewReader(file), replay.Options{Engine: []engine.Option{rules}, SyncTest: syncTest})
		assert.Equal(t, replay.Limit, v.Status, v.Message)
		assert.Less(t, v.Frames, room.Frame(200))
	}
}

func TestACacheChangesNoVerdict(t *testing.T) {
	good := record(t, errand, errandInput, replay.WithTrace())
	id := verify(t, good).RoomID
	files := []string{
		good, edit(t, good, "right*32", "left*32"), edit(t, good, `"rules":"eggerland"`, `"rules":"sokoban"`),
		record(t, corridor, "up"), write(t, restored(t, errand, "right*3")), upload(`{"map": ["@"]}`, "", ""),
	}
	for _, options := range []replay.Options{{}, {AllowRoom: func(asked string) bool { return asked == id }}} {
		cached := options
		cached.Cache = new(replay.Cache)
		var workers sync.WaitGroup
		for range 3 {
			workers.Go(func() {
				for _, file := range files {
					assert.Equal(t, verifyWith(t, file, options), verifyWith(t, file, cached))
				}
			})
		}
		workers.Wait()
	}
}

func TestACacheSparesTheLoading(t *testing.T) {
	file, loads := write(t, played(t, modded, "right", moddedRules(1, doNothing))), 0
	catalog := engine.Catalog(moddedRules(1, doNothing))
	for i := range catalog.Rules {
		setup := catalog.Rules[i].Setup
		catalog.Rules[i].Setup = func(f *state.Frame) {
			loads++
			setup(f)
		}
	}
	options := replay.Options{Engine: []engine.Option{engine.WithCatalog(catalog)}, Cache: new(replay.Cache)}
	for range 3 {
		require.Equal(t, replay.OK, verifyWith(t, file, options).Status)
	}
	assert.Equal(t, 1, loads)
}

func TestATraceTooLongForALineIsRefusedAtOnce(t *testing.T) {
	noisy := moddedRules(1, func(f *state.Frame) { f.Emit(state.EventType(strings.Repeat("x", 1<<20)), f.Player()) })
	recorder, err := replay.NewRecorder(io.Discard, load(t, modded, noisy), replay.WithTrace())
	require.NoError(t, err)
	var result engine.Result
	for err == nil {
		result, err = recorder.Update(commands.Batch{commands.Up})
	}
	require.ErrorIs(t, err, commands.ErrLimit)
	assert.EqualValues(t, 64, result.Frame)
}

func TestARoomThatIsNotAllowedIsNeverBuilt(t *testing.T) {
	large := `{"map": ["@C` + strings.Repeat(".", 298) + `"` + strings.Repeat(`, "`+strings.Repeat("S", 300)+`"`, 100) + `]}`
	for _, text := range []string{large, `{"lives": 2, "rooms": [` + errand + `, {"message": "Next."}, ` + large + `]}`} {
		var id string
		built := allocatedBy(func() { id = load(t, text, engine.WithoutHistory()).View().Layout().ID() })
		var v replay.Verdict
		refused := allocatedBy(func() {
			v = verifyWith(t, upload(text, "", ""), replay.Options{AllowRoom: func(string) bool { return false }})
		})
		assert.Equal(t, replay.Verdict{Status: replay.WrongRoom, Message: "its room is none of the allowed ones", RoomID: id}, v)
		assert.Less(t, refused, built/4)
		assert.Equal(t, replay.Desync, verifyWith(t, upload(text, "", ""), replay.Options{AllowRoom: func(asked string) bool { return asked == id }}).Status)
	}
}

func TestBlankLinesAreCounted(t *testing.T) {
	v := verify(t, linesOf(record(t, errand, "up"))[0]+strings.Repeat("\r\n \n", 5000)+" 7\n")
	assert.Contains(t, v.Message, "line 10002: ")
}

func TestAFullCacheStartsAfresh(t *testing.T) {
	loads := 0
	counting := engine.WithMutators(state.Mutator{Name: "counting", Version: 1, Spawn: func(f *state.Frame, e room.Entity) {
		if e == f.Player() {
			loads++
		}
	}})
	var files []string
	for _, name := range []string{"a", "b", "c"} { // Two of them fit.
		text := `{"mutators": ["counting"], "map": ["@C"], "name": "` + strings.Repeat(name, 400_000) + `"}`
		files = append(files, write(t, load(t, text, counting)))
	}
	loads = 0
	options := replay.Options{Engine: []engine.Option{counting}, Cache: new(replay.Cache)}
	for _, i := range []int{0, 1, 0, 2, 0} {
		require.Equal(t, replay.OK, verifyWith(t, files[i], options).Status)
	}
	assert.Equal(t, 4, loads)
}

func TestItIsTheRoomInPlayThatMustBeAllowed(t *testing.T) {
	file := record(t, errand, "up")
	ownID := verify(t, file).RoomID
	v := verifyWith(t, file, replay.Options{Room: []byte(corridor), AllowRoom: func(id string) bool { return id == ownID }})
	assert.Equal(t, replay.WrongRoom, v.Status)
	assert.Equal(t, load(t, corridor).View().Layout().ID(), v.RoomID)
}
