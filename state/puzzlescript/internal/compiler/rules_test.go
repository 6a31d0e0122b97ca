package compiler_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

func TestRulesExpand(t *testing.T) {
	for _, c := range []struct {
		name, rule string
		want       []string
	}{
		{"one cell has one direction", "[ Crate ] -> [ Wall ]", []string{"down [crate] -> [wall]"}},
		{"up and left are read backwards", "[ > Player | Crate ] -> [ Player | > Crate ]", []string{
			"down [crate|player up@2] -> [crate up@2|player]",
			"down [player down@2|crate] -> [player|crate down@2]",
			"right [crate|player left@2] -> [crate left@2|player]",
			"right [player right@2|crate] -> [player|crate right@2]",
		}},
		{"an ellipsis keeps its direction", "left [ Player | ... | Crate ] -> [ | ... | Player ]", []string{"left [player|...|crate] -> [||player]"}},
		{"mirror images are one rule", "horizontal [ Crate | Crate ] -> [ | ]", []string{"right [crate|crate] -> [|]"}},
		{"the four arrows", "right [ ^ Player < Ghost ] -> [ v Player > Ghost ]", []string{"right [player/ghost up@2 left@3] -> [player/ghost down@2 right@3]"}},
		{"a property of one layer stays whole", "[ Solid Ghost ] -> [ Solid ]", []string{"down [ghost any:crate/wall] -> []"}},
		{"a property of several is split", "[ Thing ] -> [ ]", []string{"down [crate] -> []", "down [target] -> []"}},
		{"a property is carried", "right [ Solid | ] -> [ | Solid ]", []string{
			"right [crate|] -> [|crate still@2]", "right [wall|] -> [|wall still@2]",
		}},
		{"no is not split", "[ Ghost no Thing ] -> [ ]", []string{"down [ghost no:target/crate] -> []"}},
		{"a no that is implied goes", "[ Player no Solid ] -> [ ]", []string{"down [player] -> []"}},
		{"an aggregate is all of its objects", "[ up Pile ] -> [ Crate ]", []string{"down [target/crate up@1 up@2] -> [crate]"}},
		{"a movement is inferred", "[ vertical Player ][ Ghost ] -> [ Player ][ vertical Ghost ]", []string{
			"down [player up@2][ghost] -> [player][ghost up@3]", "down [player down@2][ghost] -> [player][ghost down@3]",
		}},
		{"the last cell's movement varies slowest", "right [ vertical Crate | parallel Wall ] -> [ | ]", []string{
			"right [crate up@2|wall left@2] -> [|]", "right [crate down@2|wall left@2] -> [|]",
			"right [crate up@2|wall right@2] -> [|]", "right [crate down@2|wall right@2] -> [|]",
		}},
		{"a form that cannot match is dropped", "[ Player Thing ] -> [ Player ]", []string{"down [target/player] -> [player]"}},
		{"chance", "[ stationary Ghost ] -> [ randomdir Ghost random Solid ]", []string{"down [ghost still@3] -> [ghost random:crate/wall randomdir@3]"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := compile(t, parts{rules: c.rule}).Program
			require.Len(t, p.Early, 1)
			var got []string
			for _, rule := range p.Early[0].Rules {
				got = append(got, spell(p, rule))
			}
			assert.Equal(t, c.want, got)
		})
	}
}

func TestGroupsAndLoops(t *testing.T) {
	p := compile(t, parts{rules: `
random [ Crate ] -> [ ]
+ [ Wall ] -> [ ]
startloop
rigid [ Ghost ] -> [ ]
late [ Ghost ] -> [ ]
[ Target ] -> [ ]
endloop`}).Program
	require.Len(t, p.Early, 3)
	assert.Len(t, p.Early[0].Rules, 2)
	assert.True(t, p.Early[0].Random)
	assert.True(t, p.Early[1].Rules[0].Rigid)
	assert.Equal(t, []int{0, 0, 2}, []int{p.Early[0].Loop, p.Early[1].Loop, p.Early[2].Loop})
	require.Len(t, p.Late, 1)
	assert.Equal(t, 1, p.Late[0].Loop)
}

func TestCommands(t *testing.T) {
	p := compile(t, parts{rules: "[ Ghost ] -> again SFX10 checkpoint message Boo (Hiss\n[ Crate ] -> [ ] win"}).Program
	rule := p.Early[0].Rules[0]
	assert.False(t, rule.Rewrites)
	assert.Equal(t, program.Again|program.Checkpoint|program.Message|program.Sfx0<<10, rule.Commands)
	assert.Equal(t, "Boo (Hiss", rule.Message)
	assert.Equal(t, program.Win, p.Early[1].Rules[0].Commands, "a message opens no comment")
}
