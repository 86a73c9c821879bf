package headon

import (
	"fmt"

	"arcade/engine"
	"arcade/games/internal/kit"
)

var grandPrixMode = kit.Mode{New: newGrandPrix, Mode: engine.Mode{
	Name: "grand-prix", About: "Eight tracks against the clock, with three lives", Seats: 1,
	Medals: [3][3]int{{23000, 43000, 80000}, {19000, 37000, 72000}, {18000, 36000, 69000}},
	Tour:   eventTracks(), FixedMaps: true, Stages: len(events),
	Goal: "Clear eight tracks of their dots, as fast as you dare.",
	Help: []string{
		drivingHelp,
		"Most chasers move one lane toward yours at a gap. " + surfaceHelp,
		"Each second under par pays a bonus. A track cleared with no crash wins back a lost life.",
	},
	Legend: []engine.Legend{playerLegend, chaserLegend, dotLegend, boostLegend, oilLegend, arrowLegend, warningLegend},
}}

const (
	grandPrixLives = 3
	secondPoints   = 100  // for each second under par
	lifePoints     = 5000 // for each life left at the end

	briefingTicks = engine.Second // added to READY, to read about a new track
	resultTicks   = 3 * engine.Second
	paradeTicks   = 5 * engine.Second
	timesTicks    = 8 * engine.Second
)

// event is one track of the grand prix.
type event struct {
	track   string
	idea    string // shown before the start
	par     int    // in seconds, at normal difficulty
	chasers int
	percent int // their speed, of the player's
	gaps    gaps
}

var events = [...]event{
	{"meadow", "Change lanes at the gaps. This chaser never does.", 30, 1, 50, noGaps},
	{"marina", "This one follows you at the top and bottom gaps.", 35, 1, 80, topAndBottomGaps},
	{"dunes", "Hit a boost pad, then ram them.", 28, 3, 50, topAndBottomGaps},
	{"alpine", "Brake on oil, or you skid past the gap.", 42, 1, 80, topAndBottomGaps},
	{"downtown", "Traffic keeps to its lanes. Wait for an opening.", 42, 3, 60, noGaps},
	{"maples", "Every bend changes what the arrows mean.", 48, 2, 70, topAndBottomGaps},
	{"volcano", "It is fast, but skids past the side gaps.", 38, 1, 140, allGaps},
	{"moonbase", "The final: three chasers, at every gap.", 52, 3, 95, allGaps},
}

func eventTracks() (names []string) {
	for _, e := range events {
		names = append(names, e.track)
	}
	return names
}

func (e *event) rules() rules {
	return rules{lives: grandPrixLives, lanesSpeeding: lanesPerGap, chaserGaps: e.gaps, chasers: steadyChasers(e.chasers, e.percent)}
}

// grandPrix is a game of eight tracks, each timed, with an ending.
type grandPrix struct {
	*game
	eventRules [len(events)]rules
	titles     [len(events)]string
	results    [len(events)]result
	ownFrom    int  // the first level that the seat's holder has driven from its start
	wonLife    bool // at the last clear
}

// result is how one track went. Its clock runs through all tries.
type result struct {
	ticks, crashes int
	finished       bool
}

func newGrandPrix(setup engine.Setup) engine.Game {
	g := &grandPrix{game: &game{circuit: newCircuit(setup, rules{})}}
	for i := range events {
		g.eventRules[i] = events[i].rules()
		g.titles[i] = fmt.Sprintf("TRACK %d OF %d: %s", i+1, len(events), g.tour[i].name)
	}
	g.startEvent(max(setup.Stage, 1))
	return g
}

func (g *grandPrix) startEvent(level int) {
	g.rules = g.eventRules[level-1]
	g.startLevel(level)
	g.race.wait += briefingTicks
}

func (g *grandPrix) result() *result { return &g.results[g.level-1] }

// par returns the seconds to beat on a level, at this game's speed.
func (g *grandPrix) par(level int) int { return events[level-1].par * 100 / speedPercent[g.difficulty] }

func (g *grandPrix) timeBonus() int {
	return max(g.par(g.level)-g.result().ticks/engine.Second, 0) * secondPoints
}

// Update implements [engine.Game].
func (g *grandPrix) Update(inputs []engine.Input, cues *engine.Cues) {
	in := inputs[0]
	g.noteTakeover(in)
	g.beginTick(in)
	switch g.Phase {
	case ready:
		g.countDown(in, cues)
	case racing:
		g.play(in, cues)
		g.keepTime()
	case crashed:
		g.awaitNextRace()
	case cleared:
		if g.PhaseAge == resultTicks {
			g.moveOn(cues)
		}
	case parade:
		g.race.roll(1)
		if g.PhaseAge == paradeTicks {
			g.Enter(judging)
		}
	case judging:
		if g.PhaseAge == timesTicks || in.Action {
			g.seat[0].Won = true
			g.Enter(over)
		}
	}
}

// noteTakeover keeps a track that someone else began out of a person's times.
func (g *grandPrix) noteTakeover(in engine.Input) {
	if in.Person == g.run.person || g.Phase == over {
		return
	}
	g.ownFrom = g.level
	if g.result().ticks > 0 {
		g.ownFrom++
	}
}

// keepTime runs the track's clock, and settles the track when it is cleared.
func (g *grandPrix) keepTime() {
	own := g.result()
	own.ticks++
	switch g.Phase {
	case crashed:
		own.crashes++
	case cleared:
		own.finished = true
		g.seat[0].Score += g.timeBonus()
		g.wonLife = own.crashes == 0 && g.lives() < grandPrixLives
		if g.wonLife {
			g.livesWon++
		}
	}
}

// moveOn starts the next track, or after the last one, the lap of honour.
func (g *grandPrix) moveOn(cues *engine.Cues) {
	if g.level < len(events) {
		g.startEvent(g.level + 1)
		return
	}
	g.seat[0].Score += g.lives() * lifePoints
	g.race.chasers.count, g.race.controls = 0, controls{}
	cues.Play(championSound)
	g.Enter(parade)
}
