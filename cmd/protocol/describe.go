package protocol

import (
	"cmp"
	"fmt"
	"image/color"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state"
)

// roomDescription is what a frontend needs beside the state and the declarations. In a game it is of the present stage.
type roomDescription struct {
	Room       string                      `json:"room"`
	RoomID     string                      `json:"room_id"`
	Name       string                      `json:"name"`
	Hint       string                      `json:"hint,omitempty"`
	GameName   string                      `json:"game_name,omitempty"`
	StageRoom  string                      `json:"stage_room,omitempty"`
	StageNames []string                    `json:"stage_names,omitempty"`
	Seats      commands.Seat               `json:"seats"`
	Keys       map[string]commands.Command `json:"keys"`
	Controls   []control                   `json:"controls"`
	// PlayerCommands and Moves are what a player can do.
	PlayerCommands []commands.Command `json:"player_commands"`
	Moves          []string           `json:"moves"`
}

// control is one of a rule set's own commands.
type control struct {
	Name     commands.Command `json:"name"`
	Args     []commands.Arg   `json:"args"`
	Key      string           `json:"key,omitempty"`
	Points   bool             `json:"points,omitempty"`
	Keyless  bool             `json:"keyless,omitempty"`
	Once     bool             `json:"once,omitempty"`
	Restarts bool             `json:"restarts,omitempty"`
}

type artDescription struct {
	SpritePx   int    `json:"sprite_px"`
	Background string `json:"background"`
	Foreground string `json:"foreground"`
}

func (c call) describe() (reply, error) {
	if c.slot == nil {
		return c.describeRules()
	}
	prepared, machine, layout := c.prepared, c.eng.Machine(), c.eng.View().Layout()
	d := roomDescription{
		Room: string(layout.JSON()), RoomID: layout.ID(), Name: layout.Name(),
		Seats: machine.Vocabulary().Seats, Keys: prepared.Keys(machine), Controls: controlsOf(machine),
		PlayerCommands: []commands.Command{}, Moves: []string{},
	}
	for _, spec := range machine.Controls() {
		d.PlayerCommands = append(d.PlayerCommands, spec.Name)
	}
	moves, _ := machine.Moves()
	for _, move := range moves {
		d.Moves = append(d.Moves, move.String())
	}
	if game := layout.Game(); game != nil {
		d.GameName = game.Name()
		d.StageRoom = string(layout.RoomJSON())
		for stage := range game.Stages() {
			d.StageNames = append(d.StageNames, game.Layout(stage+1).Name())
		}
	}
	d.Hint = gjson.Get(cmp.Or(d.StageRoom, d.Room), "meta.hint").Str
	r := with(with(nil, d), declarationsOf(machine.Rules()))
	return with(r, describeArt(prepared.Art(c.eng))), nil
}

// describeRules takes the version that a room gets which names none.
func (c call) describeRules() (reply, error) {
	prepared := c.prepared
	for _, rules := range prepared.Catalog.Rules {
		if rules.Name == c.rules && rules.Version == 1 {
			return with(with(nil, declarationsOf(rules)), describeArt(prepared.Art(nil))), nil
		}
	}
	return nil, fmt.Errorf("there is no version 1 of a rule set %.60q%s", c.rules, commands.Suggest(c.rules, prepared.RuleSets()))
}

func controlsOf(machine *state.Machine) []control {
	controls := []control{}
	for _, spec := range machine.Vocabulary().Commands {
		described := control{Name: spec.Name, Args: listOf(spec.Args)}
		for _, own := range machine.Rules().Commands {
			if own.Name == spec.Name {
				described.Points, described.Keyless = own.Points, own.Keyless || len(spec.Args) > 0
				described.Key, described.Once, described.Restarts = own.Key, own.Once, own.Restarts
			}
		}
		controls = append(controls, described)
	}
	return controls
}

func describeArt(set *art.Set) artDescription {
	hex := func(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
	return artDescription{set.TilePx(), hex(set.Background()), hex(set.Foreground())}
}
