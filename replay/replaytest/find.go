package replaytest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/design"
	"github.com/puzzleroom/puzzleroom/room"
)

// test is one piece of work, which may run beside any other.
type test struct {
	name string
	// order sorts the tests. Those with the same order stay as they were found.
	order string
	run   func(context.Context) []Result
}

// finder makes the tests of a folder, so that every script, golden, design file and level gets a result.
type finder struct {
	*folder
	tests []test
	// tested has the levels that some test plays, by the path of their file. Level 0 stands for all.
	tested map[string]map[room.Stage]bool
}

// find takes the number of cores that the tests will share, or 0 if each may use all.
func find(ctx context.Context, dir string, options Options, jobs int) ([]test, error) {
	listed, err := listFolder(ctx, dir, options)
	if err != nil {
		return nil, err
	}
	f := finder{folder: listed, tested: map[string]map[room.Stage]bool{}}
	f.addGoldens(ctx)
	f.addDesigns(ctx, jobs)
	hasTests := len(f.tests) > 0
	f.addUntested(ctx)
	for _, twin := range f.twins {
		f.addFailure(Result{Name: twin, Path: f.path(nameOf(twin))}, fmt.Errorf("the endings of %s and %s differ only in letter case; keep one", twin, f.path(nameOf(twin))))
	}
	slices.SortStableFunc(f.tests, func(a, b test) int { return cmp.Compare(a.order, b.order) })
	if !hasTests {
		err := fmt.Errorf("%s has nothing to check: it needs a room or a game, and beside it a script NAME.input, or a design file from analyze --save", dir)
		if len(f.tests) == 0 {
			return nil, err
		}
		f.addFailure(Result{Name: ".", Path: dir}, err)
	}
	return f.tests, context.Cause(ctx)
}

func (f *finder) add(name string, run func(context.Context) Result) {
	f.tests = append(f.tests, test{name, name, func(ctx context.Context) []Result { return []Result{run(ctx)} }})
}

func (f *finder) addFailure(result Result, err error) {
	f.add(result.Name, func(context.Context) Result { return result.failed(err) })
}

func (f *finder) noteTested(levels *levelFile, level room.Stage) {
	if f.tested[levels.path] == nil {
		f.tested[levels.path] = map[room.Stage]bool{}
	}
	f.tested[levels.path][level] = true
}

// addGoldens adds a test for each script and each golden.
func (f *finder) addGoldens(ctx context.Context) {
	added := map[string]bool{}
	for _, name := range f.names {
		if added[name.stem] || !f.isScriptOrGolden(name) {
			continue
		}
		added[name.stem] = true
		levels, level := f.roomOf(ctx, name.stem)
		f.noteTested(levels, level)
		for _, ending := range f.formsOf(name.stem) {
			f.add(name.stem, golden{
				name: name.stem, levels: levels, level: level, options: f.options,
				input: f.path(fileName{name.stem, scriptEnding}), path: f.path(fileName{name.stem, ending}),
			}.run)
		}
	}
}

func (f *finder) isScriptOrGolden(name fileName) bool {
	switch name.ending {
	case textEnding:
		return f.hasTextGolden(name.stem)
	case replayEnding:
		return !f.hasRecording(name.stem)
	}
	return name.ending == scriptEnding
}

// addDesigns adds the tests of each design file.
func (f *finder) addDesigns(ctx context.Context, jobs int) {
	for _, name := range f.names {
		if name.ending == designEnding {
			f.addDesign(ctx, name, jobs)
		}
	}
}

func (f *finder) addDesign(ctx context.Context, name fileName, jobs int) {
	result := Result{Name: name.stem, Path: f.path(name)}
	candidates := f.existing(name.stem, slices.Concat(roomEndings...))
	if len(candidates) == 0 {
		if isOurDesign(result.Path) {
			f.addFailure(result, fail(Stale, "%s has no room or game of that name beside it; delete it, or bring that back", result.Path))
		}
		return
	}
	levels := f.levels[f.firstWithLevels(ctx, candidates)]
	f.noteTested(levels, 0)
	opened, err := openDesign(ctx, result.Path, levels)
	switch check := newDesignCheck(ctx, opened, name.stem, f.options.Force, jobs); {
	case err != nil:
		f.addFailure(result, err)
	case f.options.Update:
		f.tests = append(f.tests, test{name.stem + designEnding, name.stem, check.update})
	default:
		f.tests = append(f.tests, check.tests()...)
	}
}

// isOurDesign looks inside the file, since other programs may use that ending too.
func isOurDesign(path string) bool {
	data, err := readFile(path)
	if err == nil {
		_, err = design.Parse(path, data)
	}
	return !errors.Is(err, design.ErrForeign)
}

// addUntested adds a failing test for each file of levels that no test plays, and for each level that the tests of its file leave out.
func (f *finder) addUntested(ctx context.Context) {
	inGames := map[string]bool{}
	for _, levels := range f.levels {
		for _, path := range levels.roomPaths() {
			inGames[path] = true
		}
	}
	for _, name := range f.names {
		switch levels := f.levels[name]; {
		case levels == nil || inGames[levels.path] || f.tested[levels.path][0]:
		case f.tested[levels.path] != nil:
			f.addUntestedLevels(ctx, name)
		case levels.holdsLevels(ctx):
			f.addMissingScript(name.stem, levels, 0)
		}
	}
}

func (f *finder) addUntestedLevels(ctx context.Context, name fileName) {
	levels := f.levels[name]
	count, err := levels.count(ctx)
	if err != nil {
		return // The tests that it has will say why.
	}
	ownFiles := levels.roomPaths()
	for level := room.Stage(1); level <= count; level++ {
		if !f.tested[levels.path][level] && f.tested[ownFiles[level]] == nil {
			f.addMissingScript(fmt.Sprintf("%s.level-%d", name.stem, level), levels, level)
		}
	}
}

func (f *finder) addMissingScript(script string, levels *levelFile, level room.Stage) {
	result := Result{Name: script, Path: f.path(fileName{script, f.formsOf(script)[0]}), Level: level}
	subject, input := levels.path, f.path(fileName{script, scriptEnding})
	if level != 0 {
		subject = fmt.Sprintf("level %d of %s", level, subject)
	}
	f.add(script, func(ctx context.Context) Result {
		if _, err := levels.start(ctx, level); err != nil {
			return result.failed(err)
		}
		return result.failed(fail(Missing, "%s has no script, such as %s, and no design file", subject, input))
	})
}
