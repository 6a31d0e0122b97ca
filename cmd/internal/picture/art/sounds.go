package art

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/ident"
)

// maxSoundBytes is for all of a game's sounds, which a page holds and decodes at once.
const maxSoundBytes = 16 << 20

// parseSounds returns the paths of sound files by the names of their events, which it puts in lower case.
func parseSounds(text []byte) (map[string]string, error) {
	var written map[string]string
	if text != nil {
		if err := decodeStrictly(text, &written); err != nil {
			return nil, err
		}
	}
	sounds := map[string]string{}
	for _, event := range slices.Sorted(maps.Keys(written)) {
		name, file := strings.ToLower(strings.TrimSpace(event)), cleanPath(written[event])
		switch {
		case !ident.Valid(name):
			return nil, fmt.Errorf(`%.60q is not the name of an event, which is %s`, event, ident.Rule)
		case file == "":
			return nil, fmt.Errorf(`%q must be the path of a sound file in this folder or below it, not %.200q`, event, written[event])
		}
		sounds[name] = file
	}
	return sounds, nil
}

// loadSounds reads the index's sounds into a set.
func (index Index) loadSounds(files fs.FS, set *Set) error {
	set.sounds = map[string][]byte{}
	total := 0
	for _, event := range slices.Sorted(maps.Keys(index.Sounds)) {
		name := index.Sounds[event]
		data, err := fs.ReadFile(files, path.Join(path.Dir(index.name), name))
		total += len(data)
		switch {
		case err != nil:
		case !isSound(string(data[:min(len(data), 12)])):
			err = fmt.Errorf("%s is not a WAV, MP3, Ogg, FLAC or M4A file", name)
		case total > maxSoundBytes:
			err = fmt.Errorf("with %s, the sounds are past the %w of %d bytes (16 MiB)", name, commands.ErrLimit, maxSoundBytes)
		}
		if err != nil {
			return fmt.Errorf("%s: the sound of %q: %w", index.name, event, err)
		}
		set.sounds[event], set.files[name] = data, data
	}
	return nil
}

// isSound tells the formats that browsers decode by the first bytes of a file.
func isSound(start string) bool {
	const syncBits = 0xe0 // An MP3 frame with no tag before it starts with eleven bits set.
	starts := func(magic string) bool { return strings.HasPrefix(start, magic) }
	switch {
	case len(start) < len("RIFF....WAVE"):
		return false
	case starts("RIFF"):
		return start[8:12] == "WAVE"
	}
	return starts("ID3") || starts("OggS") || starts("fLaC") || start[4:8] == "ftyp" || start[0] == 0xff && start[1] >= syncBits
}

// Sounds returns the sound files by the names of their events. Do not change them.
func (s *Set) Sounds() map[string][]byte { return s.sounds }
