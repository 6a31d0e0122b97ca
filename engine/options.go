package engine

import (
	"context"
	"io/fs"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
	"github.com/puzzleroom/puzzleroom/state/mutators"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

const defaultBudgetBytes = 64 << 20

// Option changes how an engine is made.
type Option func(*config)

type config struct {
	catalog state.Catalog
	// ownCatalog leaves the built-in rule sets and mutators out.
	ownCatalog  bool
	fileName    string
	folder      fs.FS
	level       room.Stage
	budgetBytes int64
	noHistory   bool
	strict      bool
	loading     context.Context
}

func newConfig(options []Option) config {
	c := config{fileName: "room", budgetBytes: defaultBudgetBytes, loading: context.Background()}
	for _, apply := range options {
		apply(&c)
	}
	c.catalog.Strict = c.catalog.Strict || c.strict
	if !c.ownCatalog {
		c.catalog.Rules = append([]state.Rules{eggerland.Rules(), sokoban.Rules()}, c.catalog.Rules...)
		c.catalog.Mutators = append([]state.Mutator{mutators.Invulnerable(), mutators.Mirrored(), mutators.TimeLimit()}, c.catalog.Mutators...)
	}
	return c
}

// Catalog returns the rule sets and mutators that an engine with these options knows.
func Catalog(options ...Option) state.Catalog { return newConfig(options).catalog }

// WithCatalog registers a catalog's rule sets and mutators in place of the built-in ones and those of earlier options.
// To load many rooms, make one such option from Catalog(options...).Compiled(): a small room then loads twice as fast.
func WithCatalog(catalog state.Catalog) Option {
	catalog.Rules, catalog.Mutators = slices.Clip(catalog.Rules), slices.Clip(catalog.Mutators)
	catalog.Languages = slices.Clip(catalog.Languages)
	return func(c *config) { c.catalog, c.ownCatalog = catalog, true }
}

// WithRules registers rule sets beside the built-in ones.
func WithRules(rules ...state.Rules) Option {
	return func(c *config) { c.catalog.Rules = append(c.catalog.Rules, rules...) }
}

// WithDefaultRules names the rule set of a room file that names none, in place of "eggerland".
// Replays and snapshots always name theirs.
func WithDefaultRules(name string) Option { return func(c *config) { c.catalog.Default = name } }

// WithLanguages registers rule languages, such as that of package state/puzzlescript. New then takes their sources as games.
func WithLanguages(languages ...state.Language) Option {
	return func(c *config) { c.catalog.Languages = append(c.catalog.Languages, languages...) }
}

// WithMutators registers mutators beside the built-in ones. A room file turns them on by name.
func WithMutators(mutators ...state.Mutator) Option {
	return func(c *config) { c.catalog.Mutators = append(c.catalog.Mutators, mutators...) }
}

// WithStrictReads makes it a frame's error when rules read a field as another type than its own, or ask for a field,
// kind, group or key that nothing declares. Otherwise such a slip reads as zero. The sync test turns it on.
func WithStrictReads() Option { return func(c *config) { c.strict = true } }

// WithContext makes loading, [Engine.Restore] and [Engine.Amend] give up, with the context's error, when that ends.
func WithContext(ctx context.Context) Option { return func(c *config) { c.loading = ctx } }

// Context returns the context of an engine with these options.
func Context(options ...Option) context.Context { return newConfig(options).loading }

// SetContext replaces the context that [WithContext] gave. A server calls it for each request that an engine serves.
func (e *Engine) SetContext(ctx context.Context) { e.config.loading = ctx }

// WithFileName names the room file in errors.
func WithFileName(name string) Option { return func(c *config) { c.fileName = name } }

// WithHistoryBudget bounds the memory of the key frames, 64 MiB by default. Past it they thin out,
// and seeking gets slower. The first frame and all input are always kept.
func WithHistoryBudget(budgetBytes int64) Option {
	return func(c *config) { c.budgetBytes = budgetBytes }
}

// WithoutHistory makes the timeline hold the present frame alone, so that memory stays constant.
// With nothing to go back to, an engine whose rules have panicked refuses updates until it is restored.
func WithoutHistory() Option { return func(c *config) { c.noHistory = true } }
