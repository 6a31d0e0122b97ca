package findings

import (
	"maps"
	"slices"

	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/state"
)

// summary sorts the mechanics that no level of a game is proved to need.
type summary struct {
	mechanics int
	// unused never fire in any level. unneeded do fire, but every level that can be cleared can be cleared without them.
	// For the unsettled ones, some level's search was cut short.
	unused, unneeded, unsettled []analysis.Finding
}

// votes counts what the levels say of one mechanic.
type votes struct {
	finding analysis.Finding
	needed  bool
	// listed counts the levels whose reports name it, and listedComplete those of them that were seen completely.
	listed, listedComplete int
	// fires says that it is known to fire in some level, and unsettled that some level may need it.
	fires, unsettled bool
}

func summarize(levels []analysis.Report) summary {
	all := map[state.Mechanic]*votes{}
	incomplete := 0
	for _, level := range levels {
		if !level.Complete {
			incomplete++
		}
		for _, f := range level.Mechanics {
			if all[f.Mechanic] == nil {
				all[f.Mechanic] = &votes{finding: f}
			}
			all[f.Mechanic].add(level, f.Need)
		}
	}
	s := summary{mechanics: len(all)}
	for _, mechanic := range slices.SortedFunc(maps.Keys(all), state.Mechanic.Compare) {
		v := all[mechanic]
		// A level that was not seen completely says nothing of an event that it did not meet.
		silentLevels := incomplete - (v.listed - v.listedComplete)
		switch {
		case v.needed:
		case v.unsettled || silentLevels > 0:
			s.unsettled = append(s.unsettled, v.finding)
		case v.fires:
			s.unneeded = append(s.unneeded, v.finding)
		default:
			s.unused = append(s.unused, v.finding)
		}
	}
	return s
}

func (v *votes) add(level analysis.Report, need analysis.Need) {
	v.listed++
	if level.Complete {
		v.listedComplete++
	}
	switch {
	case need == analysis.Needed:
		v.needed = true
	case need == analysis.Optional:
		v.fires = true
	case need == analysis.Unused:
	case level.Complete && level.Status == solver.Unsolvable:
		v.fires = true // It would be unused otherwise, and a level with no solution needs nothing.
	default:
		v.unsettled = true
	}
}
