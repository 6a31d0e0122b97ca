package syntax

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
)

func valueKeys() []string {
	return []string{
		"title", "author", "homepage", "youtube", "color_palette", "background_color", "text_color",
		"again_interval", "key_repeat_interval", "realtime_interval", "flickscreen", "zoomscreen",
	}
}

func switchKeys() []string {
	return []string{
		"run_rules_on_level_start", "require_player_movement", "noaction", "norestart", "noundo",
		"norepeat_action", "throttle_movement", "scanline", "debug", "verbose_logging",
	}
}

func (p *parser) readSetting() {
	opens := p.opensLine()
	key, isName := p.nameOrChunk()
	p.take(prefix(p.rest(), isSpace))
	value := Word{p.place(), trim(beforeComment(p.rest()))}
	if key.Text == "title" || key.Text == "author" || key.Text == "homepage" {
		value.Text = trim(beforeComment(p.restAsWritten()))
	}
	if key.Text == "homepage" || key.Text == "youtube" {
		p.startProse()
	}
	switch {
	case isName && !opens:
	case slices.Contains(switchKeys(), key.Text):
		p.Settings = append(p.Settings, Setting{key.Text, value})
	case !slices.Contains(valueKeys(), key.Text):
		isProse := value.Text != "" && (key.Text == "tags" || key.Text == "mappings" || key.Text == "puzzlescript")
		if (isProse || !p.refuseFork(key)) && p.keepsWarnings() {
			known := slices.Concat(valueKeys(), switchKeys(), []string{"objects", "legend", "levels"})
			p.Warn(key.Place, "this line is passed over: %.40q is no setting of the prelude, and notes go in (parentheses)%s",
				key.Text, commands.Suggest(key.Text, known))
		}
	case value.Text == "":
		p.Warn(value.Place, "this line is passed over: the setting %q needs a value after it", key.Text)
	default:
		p.Settings = append(p.Settings, Setting{key.Text, value})
	}
}

// Setting returns the last value that the prelude gives a key.
func (f *File) Setting(key string) (value Word, found bool) {
	for _, s := range slices.Backward(f.Settings) {
		if s.Key == key {
			return s.Value, true
		}
	}
	return Word{}, false
}
