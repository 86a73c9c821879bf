package rallyx

import (
	"slices"

	"arcade/engine"
	"arcade/games/internal/kit"
)

var cupMode = kit.Mode{New: newCup, Mode: withTeams(engine.Mode{
	Name: "cup", About: "Three races for points, then a podium", Cast: cast,
	Medals: [3][3]int{{4700, 6600, 9400}, {1400, 1900, 2800}, {850, 1200, 1700}},
	Tour:   []string{"town", "harbor", "speedway"}, FixedMaps: true,
	Goal: "Outscore the other teams in three races.",
	Help: []string{
		steeringHelp,
		"Take flags and ram your prey. The teams get 10, 6 and 3 points by their scores in each race. A crash costs only time.",
		smokeHelp,
	},
})}

var cupRules = rules{seats: teamsRules.seats, lives: endlessLives, tank: teamsRules.tank}

const (
	cupRaces       = 3
	raceTicks      = 90 * engine.Second // after which a race ends with flags still standing
	hurryTicks     = 10 * engine.Second
	standingsTicks = 4 * engine.Second
	podiumTicks    = 8 * engine.Second
)

// placePoints is what a race pays to the first, second and third team.
var placePoints = [teamCount]int{10, 6, 3}

// cup is three races of the teams, each on another course and for a trophy.
type cup struct {
	teams
	clock   int // ticks left of the race
	results [teamCount]result
}

// result is what a team has won in the races so far.
type result struct {
	races [cupRaces]int // the points for each
	score int           // of them all, which settles a tie
}

func (r *result) points() (sum int) {
	for _, points := range r.races {
		sum += points
	}
	return sum
}

func (r *result) wins() (count int) {
	for _, points := range r.races {
		if points == placePoints[0] {
			count++
		}
	}
	return count
}

func newCup(setup engine.Setup) engine.Game {
	g := &cup{teams: newTeamRace(setup, cupRules)}
	g.slotShift = g.rng.IntN(teamSize)
	g.nextRace()
	return g
}

// nextRace also moves each car to another slot of its pit. A slot decides a
// start and a bot's job, so no seat has the best for a whole cup.
func (g *cup) nextRace() {
	g.slotShift++
	g.clock = raceTicks
	for i := range g.cars {
		g.cars[i].earned = 0
	}
	g.nextStage()
}

// Update implements [engine.Game].
func (g *cup) Update(inputs []engine.Input, cues *engine.Cues) {
	g.beginTick(inputs)
	switch g.Phase {
	case ready:
		g.countDown(cues)
	case racing:
		g.raceOn(inputs, cues)
		g.runClock(cues)
		if g.Phase == cleared {
			g.payPoints()
		}
	case cleared:
		if g.shownFor(pauseTicks+tableTicks, inputs) {
			g.Enter(standings)
			cues.Play(soundLucky)
		}
	case standings:
		if g.shownFor(standingsTicks, inputs) {
			g.leaveStandings(cues)
		}
	case podium:
		if g.shownFor(podiumTicks, inputs) {
			g.Enter(over)
		}
	}
	g.writeSeats(g.wonCup)
}

func (g *cup) runClock(cues *engine.Cues) {
	g.clock--
	switch {
	case g.Phase != racing:
	case g.clock == 0:
		g.Enter(cleared)
		cues.Play(soundClear)
	case g.clock <= hurryTicks && g.clock%engine.Second == 0:
		cues.Play(soundClock)
	}
}

// payPoints pays each team by its place in the race. Teams that tie share the
// better place.
func (g *cup) payPoints() {
	for t := range team(teamCount) {
		if g.takesPart(t) {
			g.results[t].races[g.level-1] = placePoints[g.place(t)]
			g.results[t].score += g.total(t)
		}
	}
}

// shownFor reports whether a table or a trophy has had its time, or a person
// has skipped it. Smoke that is pressed as a race ends skips nothing.
func (g *cup) shownFor(ticks int, inputs []engine.Input) bool {
	earliestSkip := engine.Second / 2
	if g.Phase == cleared {
		earliestSkip += pauseTicks
	}
	skips := func(in engine.Input) bool { return in.Action && in.Person != 0 }
	return g.PhaseAge >= ticks || g.PhaseAge >= earliestSkip && slices.ContainsFunc(inputs, skips)
}

func (g *cup) leaveStandings(cues *engine.Cues) {
	if g.level < cupRaces {
		g.nextRace()
		return
	}
	g.Enter(podium)
	cues.Play(soundPodium)
}

// standing returns how many teams are ahead of one in the cup.
func (g *cup) standing(t team) (ahead int) {
	own := &g.results[t]
	for i := range g.results {
		other := &g.results[i]
		if other.points() > own.points() || other.points() == own.points() && other.score > own.score {
			ahead++
		}
	}
	return ahead
}

func (g *cup) decided() bool { return g.Phase == podium || g.Phase == over }

func (g *cup) wonCup(t team) bool { return g.decided() && g.standing(t) == 0 }

// Status implements [engine.Game].
func (g *cup) Status() engine.Status {
	status := g.race.Status()
	status.Closed = g.level == cupRaces && g.Phase > racing // nobody joins just to take a bow
	status.Hurry, status.Ceremony = g.clock <= hurryTicks, g.Phase == standings || g.Phase == podium
	return status
}
