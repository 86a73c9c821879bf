package rallyx

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// newAttempt arranges a challenge.
func newAttempt(setup engine.Setup) engine.Game {
	if setup.Challenge == roundUp {
		return newRoundUp(setup)
	}
	g := &soloAttempt{solo: newSoloRace(setup), challenge: setup.Challenge}
	m := setup.Maps[0]
	switch g.challenge {
	case firstTurns:
		g.layOut(m, townTheme, soloRules.tank)
	case smokeScreen:
		g.layOut(m, warrenTheme, 40*engine.Second)
		g.lieInWait()
	case oneStroke:
		g.layOut(m, townTheme, 25*engine.Second)
	case sleepers:
		g.layOut(m, speedwayTheme, 25*engine.Second)
		g.level = firstParkedStage
	case decoy:
		g.layOut(m, harborTheme, soloRules.tank)
	case rockGarden, aboutTurn:
		g.layOut(m, orchardTheme, soloRules.tank)
	case lastDrop:
		g.layOut(m, harborTheme, 30*engine.Second)
		g.level = firstParkedStage
	default:
		const stagesBefore = 9 // so that it has every rock and chaser
		g.level = stagesBefore
		g.nextStage()
	}
	g.hurryReady()
	return g
}

// hurryReady leaves a second of READY, so that another try starts at once.
func (r *race) hurryReady() { r.PhaseAge = kit.ReadyTicks - engine.Second }

// dropStats takes lines that mean nothing in a challenge out of the HUD.
func dropStats(s *stage.Stage, labels ...string) {
	s.HUD.Stats = slices.DeleteFunc(s.HUD.Stats, func(stat stage.Stat) bool { return slices.Contains(labels, stat.Label) })
}

// soloAttempt is one life in one stage of solo. Its goal is to clear it.
type soloAttempt struct {
	*solo
	challenge string
	smoked    [mostChasers]bool
}

// layOut starts a stage with the flags, rocks and chasers that a map shows.
func (g *soloAttempt) layOut(m *maps.Map, look theme, tank int) {
	g.nextCourse()
	g.scenery = newScenery(g.ground, look)
	for kind, char := range [...]string{plainFlag: "*", specialFlag: "S", luckyFlag: "L"} {
		for _, cell := range kit.Find(m, char) {
			g.flags = append(g.flags, flag{cell: cell, kind: flagKind(kind)})
		}
	}
	g.rocks = kit.Find(m, "o")
	for _, cell := range g.rocks {
		g.ground.Set(cell, rock)
	}
	g.player().start, g.player().tank = g.startOn(g.soloStart[0]), tank
	g.garageChasers(len(g.garages))
	g.nextRun()
}

// lieInWait holds each chaser back until the player has driven past its garage.
func (g *soloAttempt) lieInWait() {
	const lead = 2 // cells
	g.pack.trail.Spread(g.open, grid.Unreached, g.soloStart[0])
	for i, garage := range g.garages {
		g.chasers()[i].wait = (g.pack.trail.At(garage) + lead) * grid.Unit / fullSpeed
	}
}

// Update implements [engine.Game].
func (g *soloAttempt) Update(inputs []engine.Input, cues *engine.Cues) {
	g.solo.Update(inputs, cues)
	for i := range g.chasers() {
		g.smoked[i] = g.smoked[i] || g.chasers()[i].spin > 0
	}
}

// Attempt implements [engine.Challenger].
func (g *soloAttempt) Attempt() engine.Attempt {
	attempt := engine.Attempt{Waiting: g.Phase == ready, Reached: g.Phase == cleared}
	switch g.challenge {
	case lastDrop:
		attempt.Count = g.player().driver.Score
	case smokeScreen:
		for _, smoked := range g.smoked {
			if smoked {
				attempt.Count++
			}
		}
	}
	return attempt
}

// Draw implements [engine.Game].
func (g *soloAttempt) Draw(s *stage.Stage, view engine.View) {
	g.solo.Draw(s, view)
	dropStats(s, "LIVES", "STAGE")
}

// roundUpAttempt is teams with no flags, and only the player, one hunter and
// three prey.
type roundUpAttempt struct {
	teams
	inputs []engine.Input
}

var sentHome = [...]int{blue.seat(1), blue.seat(2), red.seat(1), red.seat(2)}

func newRoundUp(setup engine.Setup) *roundUpAttempt {
	g := &roundUpAttempt{teams: newTeamRace(setup, teamsRules)}
	g.lot = int(blue.hunter()) // which changePits turns into pit 1 for blue
	for _, seat := range sentHome {
		g.cars[seat].vacant = true
	}
	g.nextStage()
	g.flags, g.planted, g.reserve, g.grace = nil, 0, 0, 0
	g.scenery = newScenery(g.ground, speedwayTheme)
	g.hurryReady()
	return g
}

// Update implements [engine.Game].
func (g *roundUpAttempt) Update(inputs []engine.Input, cues *engine.Cues) {
	g.inputs = append(g.inputs[:0], inputs...)
	for _, seat := range sentHome {
		g.inputs[seat] = engine.Input{Vacant: true}
	}
	g.teams.Update(g.inputs, cues)
}

// Attempt implements [engine.Challenger].
func (g *roundUpAttempt) Attempt() engine.Attempt {
	const goal = 5
	kills := g.cars[0].driver.Kills
	return engine.Attempt{Waiting: g.Phase == ready, Reached: kills >= goal, Count: kills}
}

// Draw implements [engine.Game].
func (g *roundUpAttempt) Draw(s *stage.Stage, view engine.View) {
	g.teams.Draw(s, view)
	dropStats(s, "LIVES", "STAGE", "FLAGS", teamLabels[blue])
}
