package pacman

import (
	"errors"
	"strings"
	"testing"

	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
	"arcade/maps"
)

func TestMaps(t *testing.T) {
	conform.Maps{Pinned: "42f7fd16a6f088c7", Designed: symmetricWithTunnels, Mode: "arcade"}.Run(t, Spec())
}

func symmetricWithTunnels(m *maps.Map) error {
	tunnels := 0
	for y, row := range m.Rows {
		row = strings.NewReplacer("P", " ", "F", " ").Replace(row)
		for x := range row {
			if row[x] != row[len(row)-1-x] {
				return m.FaultAt(x, y, "not symmetric")
			}
		}
		if row[0] == tunnelChar {
			tunnels++
		}
	}
	if tunnels == 0 {
		return errors.New("no tunnel")
	}
	return conform.DeadEnd(m, " .oPF~")
}

func TestMazeWithNoWayPastAGhostGetsAWarning(t *testing.T) {
	const corridor = "#########\n#P...F..#\n#####-###\n####HHH##\n#########"
	rig.Want(t, "warnings", len(warnMap(rig.Map(t, id, corridor))), 1)
	rig.Want(t, "warnings with a pellet", len(warnMap(rig.Map(t, id, strings.Replace(corridor, ".", "o", 1)))), 0)
	rig.Want(t, "warnings with a tunnel", len(warnMap(rig.Map(t, id, strings.Replace(corridor, "#P...F..#", ".P...F...", 1)))), 0)
}
