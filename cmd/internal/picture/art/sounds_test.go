package art

import (
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func loadWithSounds(text string) (*Set, error) {
	files := fstest.MapFS{
		"art/mine.json":    {Data: []byte(text)},
		"art/fx/push.wav":  {Data: []byte("RIFF....WAVEfmt ")},
		"art/win.ogg":      {Data: []byte("OggS............")},
		"art/long.mp3":     {Data: append([]byte("ID3"), make([]byte, maxSoundBytes)...)},
		"art/film.avi":     {Data: []byte("RIFF....AVI LIST")},
		"art/pointer.flac": {Data: []byte("version https://git-lfs.github.com/spec/v1")},
	}
	index, err := ReadIndex(files, "art/mine.json")
	if err != nil {
		return nil, err
	}
	return index.Load(files)
}

func TestSoundsNeedNoSheet(t *testing.T) {
	set, err := loadWithSounds(`{"sounds": {" Pushed": "fx\\push.wav", "cleared": "./win.ogg", "end_game": "win.ogg",}}`)
	require.NoError(t, err)
	assert.Equal(t, []string{"cleared", "end_game", "pushed"}, slices.Sorted(maps.Keys(set.Sounds())))
	assert.Equal(t, "RIFF....WAVEfmt ", string(set.Sounds()["pushed"]))
	assert.Equal(t, []string{IndexName, "fx/push.wav", "win.ogg"}, slices.Sorted(maps.Keys(set.Files())))
}

func TestFaultySoundsAreNamed(t *testing.T) {
	for sounds, want := range map[string]string{
		`{"pushed": "gone.wav"}`:                     `the sound of "pushed": open art/gone.wav`,
		`{"pushed": "../push.wav"}`:                  `"pushed" must be the path of a sound file in this folder or below it`,
		`{"pushed": "film.avi"}`:                     "film.avi is not a WAV, MP3, Ogg, FLAC or M4A file",
		`{"pushed": "pointer.flac"}`:                 "pointer.flac is not a WAV",
		`{"pushed": "long.mp3"}`:                     "past the limit of 16777216 bytes",
		`{"box pushed": "win.ogg"}`:                  `"box pushed" is not the name of an event`,
		`{"pushed": "win.ogg", "PUSHED": "win.ogg"}`: `duplicate key "PUSHED"`,
		`{"pushed": "win.ogg", "pushed": "win.ogg"}`: `duplicate key "pushed"`,
		`["win.ogg"]`:                                `expected an object, not this array`,
		`{}`:                                         `"sheet" must be the path of a PNG`,
	} {
		_, err := loadWithSounds(`{"sounds": ` + sounds + `}`)
		require.ErrorContains(t, err, want)
	}
}
