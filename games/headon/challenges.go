package headon

import (
	"cmp"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// situation is a challenge, and how its race is set up.
type situation struct {
	engine.Challenge
	dotLanes []int // the lanes that keep their dots
	corners  bool  // each hold a diamond
	diamonds []grid.Point
	rams     int // that reach the goal, in a challenge with nothing to take
	chasers  []grid.Point
	gaps     gaps
	percent  int // the chasers' speed, if it is not the player's
}

var everyLane = []int{0, 1, 2, 3, 4}

var situations = []situation{{
	Challenge: engine.Challenge{
		Name: "change-lanes", Title: "Change lanes", Seconds: 60, Difficulty: engine.Easy,
		Goal:  "Steer sideways before a gap to change lane there. Leave the red car's lane, and take every dot.",
		Stars: [3]engine.Star{{Text: "Take every dot"}, {Text: "Within 45 seconds", Seconds: 45}, {Text: "Within 35 seconds", Seconds: 35}},
	},
	dotLanes: []int{1, 2}, chasers: []grid.Point{{X: 21, Y: 1}},
}, {
	Challenge: engine.Challenge{
		Name: "full-throttle", Title: "Full throttle", Seconds: 30, Difficulty: engine.Normal,
		Goal:  "Hold the arrow that points the way you drive, and you go twice as fast. Keep it down through the corners.",
		Stars: [3]engine.Star{{Text: "Take every dot in time"}, {Text: "Within 25 seconds", Seconds: 25}, {Text: "Within 21 seconds", Seconds: 21}},
	},
	dotLanes: []int{0, 1, 2},
}, {
	Challenge: engine.Challenge{
		Name: "soft-pedal", Title: "Soft pedal", Seconds: 45, Difficulty: engine.Normal, MapName: "alpine",
		Goal:  "One lap can take every diamond, if you use the side gaps too. Brake over the oil, or you skid past them.",
		Stars: [3]engine.Star{{Text: "Take all 8 diamonds"}, {Text: "Within 18 seconds", Seconds: 18}, {Text: "Within 11 seconds", Seconds: 11}},
	},
	diamonds: []grid.Point{{X: 16, Y: 3}, {X: 6, Y: 7}, {X: 1, Y: 20}, {X: 9, Y: 22}, {X: 23, Y: 20}, {X: 33, Y: 16}, {X: 34, Y: 6}, {X: 28, Y: 5}},
}, {
	Challenge: engine.Challenge{
		Name: "skittles", Title: "Skittles", Seconds: 45, Difficulty: engine.Normal, MapName: "dunes", Counts: "RAMMED",
		Goal:  "Five cars drive in a row. Time your run at a boost pad, and ram them while you glow. One boost can do for all five.",
		Stars: [3]engine.Star{{Text: "Ram five"}, {Text: "Within 22 seconds", Seconds: 22}, {Text: "Within 13 seconds", Seconds: 13}},
	},
	rams: 5, chasers: []grid.Point{{X: 24, Y: 7}, {X: 20, Y: 7}, {X: 16, Y: 7}, {X: 12, Y: 7}, {X: 8, Y: 7}}, percent: 60,
}, {
	Challenge: engine.Challenge{
		Name: "two-lanes", Title: "Two at a time", Seconds: 60, Difficulty: engine.Normal,
		Goal:  "Every other lane is full of traffic. Steer sideways twice to cross two lanes at one gap, when it is clear.",
		Stars: [3]engine.Star{{Text: "Take every dot"}, {Text: "Within 36 seconds", Seconds: 36}, {Text: "Within 24 seconds", Seconds: 24}},
	},
	dotLanes: []int{0, 2, 4}, chasers: []grid.Point{{X: 36, Y: 3}, {X: 3, Y: 20}, {X: 7, Y: 7}, {X: 32, Y: 16}},
}, {
	Challenge: engine.Challenge{
		Name: "roundabout", Title: "Roundabout", Seconds: 60, Difficulty: engine.Normal, MapName: "meadow",
		Goal:  "The dots are all in a busy lane. Dip in as a car goes by, and get out at the next gap before the other comes.",
		Stars: [3]engine.Star{{Text: "Take every dot"}, {Text: "Within 25 seconds", Seconds: 25}, {Text: "Within 16 seconds", Seconds: 16}},
	},
	dotLanes: []int{2}, chasers: []grid.Point{{X: 12, Y: 9}, {X: 27, Y: 14}}, percent: 50,
}, {
	Challenge: engine.Challenge{
		Name: "last-word", Title: "The last word", Seconds: 30, Difficulty: engine.Normal, Outlast: true, Counts: "DOTS",
		Goal:  "This chaser moves toward your lane at every gap. Let it choose first, or keep two lanes away. Stay alive.",
		Stars: [3]engine.Star{{Text: "Last 30 seconds"}, {Text: "And take 110 dots", Count: 110}, {Text: "And take 160 dots", Count: 160}},
	},
	dotLanes: everyLane, chasers: []grid.Point{{X: 21, Y: 1}}, gaps: allGaps,
}, {
	Challenge: engine.Challenge{
		Name: "diamond-run", Title: "Diamond run", Seconds: 75, Difficulty: engine.Normal, MapName: "stairs",
		Goal:  "A diamond lies in every corner, and two chasers guard them. The staggered gaps are a quick way in.",
		Stars: [3]engine.Star{{Text: "Take all 20 diamonds"}, {Text: "Within 55 seconds", Seconds: 55}, {Text: "Within 42 seconds", Seconds: 42}},
	},
	corners: true, chasers: []grid.Point{{X: 33, Y: 1}, {X: 16, Y: 20}}, gaps: topAndBottomGaps,
}, {
	Challenge: engine.Challenge{
		Name: "oil-trap", Title: "Oil trap", Seconds: 60, Difficulty: engine.Normal, MapName: "volcano",
		Goal:  "These two are fast, and follow you at the top and bottom. At the sides they skid on the oil: dodge there.",
		Stars: [3]engine.Star{{Text: "Take every dot"}, {Text: "Within 30 seconds", Seconds: 30}, {Text: "Within 17 seconds", Seconds: 17}},
	},
	dotLanes: []int{0, 2}, chasers: []grid.Point{{X: 21, Y: 1}, {X: 25, Y: 1}}, gaps: allGaps, percent: 140,
}, {
	Challenge: engine.Challenge{
		Name: "rush-hour", Title: "Rush hour", Seconds: 90, Difficulty: engine.Normal, Counts: "DOTS",
		Goal:  "Four chasers, and each of them uses every gap. Lure them into one lane, and clear the track.",
		Stars: [3]engine.Star{{Text: "Take every dot"}, {Text: "Within 65 seconds", Seconds: 65}, {Text: "Within 48 seconds", Seconds: 48}},
	},
	dotLanes: everyLane, chasers: []grid.Point{{X: 21, Y: 1}, {X: 21, Y: 22}, {X: 9, Y: 13}, {X: 34, Y: 8}}, gaps: allGaps,
}}

func challenges() (all []engine.Challenge) {
	for _, s := range situations {
		all = append(all, s.Challenge)
	}
	return all
}

// trial is one attempt at a challenge. The cabinet ends it.
type trial struct {
	circuit
	seat [1]engine.SeatStatus
	run  tally
	rams int // that reach the goal; zero if that is to clear the track
}

func newTrial(setup engine.Setup) *trial {
	s := &situations[slices.IndexFunc(situations, func(s situation) bool { return s.Name == setup.Challenge })]
	r := classicRules
	r.chaserGaps, r.chasers = s.gaps, steadyChasers(len(s.chasers), cmp.Or(s.percent, 100))
	t := &trial{circuit: newCircuit(setup, r), rams: s.rams}
	t.level = 1
	t.startRace()
	t.race.wait = engine.Second
	for i, at := range s.chasers {
		t.race.chasers.cars[i] = parked(t.track, at, t.track.cells.At(at).back)
	}
	for _, at := range t.track.dots {
		if slices.Contains(s.dotLanes, t.track.cells.At(at).lane) {
			t.dots.lay(t.track, at, dot)
		}
	}
	for at, here := range t.track.cells.All() {
		if s.corners && here.terrain == road && !here.straight() {
			t.dots.lay(t.track, at, diamond)
		}
	}
	for _, at := range s.diamonds {
		t.dots.lay(t.track, at, diamond)
	}
	return t
}

// Update implements [engine.Game].
func (t *trial) Update(inputs []engine.Input, cues *engine.Cues) {
	t.tick++
	t.CountTick()
	switch t.Phase {
	case ready:
		t.countDown(inputs[0], cues)
	case racing:
		t.seat[0].Score += t.drive(inputs[0], &t.run, cues)
	}
	if t.Phase == crashed {
		t.seat[0].Deaths = 1
	}
}

// Attempt implements [engine.Challenger].
func (t *trial) Attempt() engine.Attempt {
	if t.rams > 0 {
		return engine.Attempt{Waiting: t.Phase == ready, Reached: t.run.rams >= t.rams, Count: t.run.rams}
	}
	return engine.Attempt{Waiting: t.Phase == ready, Reached: t.Phase == cleared, Count: t.run.dots}
}

// Status implements [engine.Game].
func (t *trial) Status() engine.Status {
	return engine.Status{Level: t.level, Hush: t.Phase != racing, Seats: t.seat[:]}
}

// Draw implements [engine.Game].
func (t *trial) Draw(s *stage.Stage, view engine.View) {
	t.drawSolo(s, view, &t.run)
	s.AddStat(stage.Stat{Label: "SCORE", Value: t.seat[0].Score, Digits: 6})
	if t.rams == 0 {
		s.AddStat(stage.Stat{Label: "LEFT", Value: t.dots.left})
	}
	s.AddStat(t.speedGauge())
}
