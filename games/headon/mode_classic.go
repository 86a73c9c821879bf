package headon

import (
	"arcade/engine"
	"arcade/games/internal/kit"
)

var classicMode = kit.Mode{New: newClassic, Mode: engine.Mode{
	Name: "classic", About: "One life, and one more chaser each level", Seats: 1, Tour: tourTracks,
	Medals: [3][3]int{{1600, 3300, 6700}, {1700, 3400, 6800}, {1400, 2800, 5600}},
}}

var classicRules = rules{lives: 1, lanesSpeeding: lanesPerGap, chaserGaps: topAndBottomGaps, chasers: moreThenFaster}

func newClassic(setup engine.Setup) engine.Game { return newGame(setup, classicRules) }

// moreThenFaster adds a chaser each level, and then makes them faster. A track
// of few lanes has too little room to dodge a full pack.
func moreThenFaster(t *track, level int) (count, percent int) {
	most := min(max(len(t.lanes), len(t.chaserStarts)), maxChasers)
	return min(level, most), fasterBy(level - most)
}
