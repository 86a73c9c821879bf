package rallyx

import (
	"testing"

	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
	"arcade/maps"
)

func TestMaps(t *testing.T) {
	noDeadEnd := func(m *maps.Map) error { return conform.DeadEnd(m, " 123PC") }
	conform.Maps{Pinned: "b7c6481cb85c5ef6", Designed: noDeadEnd, Mode: "solo"}.Run(t, Spec())
}

func TestRoadWithNoLoopGetsAWarning(t *testing.T) {
	rig.Want(t, "warnings", len(warnMap(rig.Map(t, "rallyx", "#####", "#P  #", "# # #", "# #C#", "#####"))), 1)
	rig.Want(t, "warnings with a loop", len(warnMap(rig.Map(t, "rallyx", "#####", "#P  #", "# # #", "#  C#", "#####"))), 0)
}
