package pacman

import (
	"fmt"
	"testing"

	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

func TestThreeIntermissionsComeBetweenMazes(t *testing.T) {
	for i, title := range []string{"", "STATUES", "", "THE TOWER", "", "HICCUPS", "", ""} {
		r := play(t, arcadeMode, street(".")).onLevel(i + 1).alone()
		r.untilPhase(cleared)
		r.Run(clearTicks)
		if title != "" {
			rig.Want(t, "title", r.Stage(r.View(0)).Labels[0].Text, title)
			r.Press(grid.Left) // a player who is ready for the next level doesn't lose the act
			rig.Want(t, "ticks", 1+r.untilPhase(ready), 510)
		}
		rig.Want(t, fmt.Sprint("what follows level ", i+1), [2]int{int(r.Phase), r.level.number}, [2]int{int(ready), i + 2})
	}
}

func TestActionKeySkipsAnIntermission(t *testing.T) {
	r := play(t, arcadeMode, street(".")).onLevel(2).alone()
	r.untilPhase(intermission)
	r.Run(1)
	rig.Want(t, "hint", r.hint(), "skip")
	r.Action()
	rig.Want(t, "phase", r.Phase, ready)
	rig.Want(t, "level", r.level.number, 3)
}

func TestPosesComeInOrderAndInTime(t *testing.T) {
	for _, a := range acts {
		for _, part := range a.roles {
			last := -1
			for _, p := range part.poses {
				if p.beat <= last || p.beat*beatTicks > intermissionTicks {
					t.Errorf("%s: %s has beat %d after %d", a.title, part.figure.Picture, p.beat, last)
				}
				last = p.beat
			}
		}
	}
}
