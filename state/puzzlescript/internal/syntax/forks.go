package syntax

import (
	"slices"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
)

// forkWords returns the words that PuzzleScript Plus and PuzzleScript Next add to a section.
func forkWords(section Section) []string {
	switch section {
	case Prelude:
		return strings.Fields(`tags mappings allow_undo_level animate_interval author_color case_sensitive continue_is_level_select
			custom_font debug_switch export_options font_size game_uri keyhint_color level_select level_select_lock
			level_select_solve_symbol level_select_unlocked_ahead level_select_unlocked_rollover level_title_style load_images
			local_radius message_text_align mouse_clicks mouse_drag mouse_left mouse_rdrag mouse_right mouse_rup mouse_up
			nokeyboard puzzlescript puzzlescript_next_version runtime_metadata_twiddling runtime_metadata_twiddling_debug
			show_level_title_in_menu sitelock_hostname_whitelist sitelock_origin_whitelist skip_title_screen smoothscreen
			smoothscreen_debug sprite_size status_line text_controls text_message_continue title_color tween_easing
			tween_length tween_snap`)
	case Objects:
		return strings.Fields("canvas: copy: flip: rot: scale: shift: text: translate:")
	case Legend:
		return []string{"mappings"}
	case CollisionLayers:
		return []string{"--"}
	case Rules:
		return strings.Fields("border global gosub goto lclick link log mclick nosave once quit rclick reaction status subroutine undo")
	case Levels:
		return strings.Fields("goto input level link section title")
	}
	return nil
}

// refuseFork reports whether a word that means nothing here is a fork's, and if so says that.
func (p *parser) refuseFork(word Word) bool {
	number, isSfx := strings.CutPrefix(word.Text, "sfx")
	_, err := strconv.ParseUint(number, 10, 8)
	if !slices.Contains(forkWords(p.section), word.Text) && (!isSfx || err != nil) {
		return false
	}
	p.foreign.Fail(word.Place, "%w extension %q, of PuzzleScript Plus or Next; only plain PuzzleScript plays here", room.ErrUnsupported, word.Text)
	return true
}
