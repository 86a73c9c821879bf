package bomber

import (
	"arcade/engine"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const (
	modeSurvival  = "survival"
	survivalLives = 5
	respawnTicks  = 2 * engine.Second
)

var survivalMode = kit.Mode{
	Mode: engine.Mode{
		Name: modeSurvival, About: "Five lives against rivals who always come back.",
		Medals: [3][3]int{{5100, 10000, 20000}, {2000, 4100, 8200}, {1000, 1400, 2100}},
		Seats:  seats, Keyboard: seats, Options: []engine.Option{floorsOption},
	},
	New: newSurvival,
}

var survivalRules = rules{gear: survivalGear, truces: true}

var survivalHelp = []string{bombHelp, "A kill scores 1000. You have five lives, and the bricks grow back.", floorHelp}

// survival is one round without an end, in which the dead and the bricks come back.
type survival struct {
	*game
	lines []line
}

func newSurvival(setup engine.Setup) engine.Game {
	g := newGame(setup, survivalRules.asOf(setup.Rules), arenasOf(setup))
	g.startRound()
	return &survival{game: g, lines: linesOf(&g.arena)}
}

// Update advances the game by one tick.
func (v *survival) Update(inputs []engine.Input, cues *engine.Cues) {
	v.beginTick(inputs)
	if v.Phase == ready {
		v.getReady(inputs, cues)
	} else {
		v.play(inputs, cues)
		v.respawnPlayers(cues)
		v.regrow(v.lines, cues)
	}
	v.markLeaders()
	v.updateRecords()
}

// respawnPlayers brings the dead back to their corners. A person with no
// lives left is out, and the figure waits for the bot that takes the seat.
func (v *survival) respawnPlayers(cues *engine.Cues) {
	for p := range v.seated() {
		if p.alive || v.tick < p.diedAt+respawnTicks {
			continue
		}
		p.Out = p.Spent()
		if !p.Out {
			v.spawn(p)
			p.safeUntil = v.tick + invincibleTicks
			cues.PlayFor(p.seat, soundRespawn)
		}
	}
}

// markLeaders marks those with the best score, once anyone has scored.
func (v *survival) markLeaders() {
	best := 1
	for p := range v.seated() {
		best = max(best, p.Score)
	}
	for p := range v.seated() {
		p.Won = p.Score == best
	}
}

// Draw describes the game as one viewer sees it.
func (v *survival) Draw(s *stage.Stage, view engine.View) {
	me := v.beginFrame(s, view)
	if me.Person != 0 {
		s.AddStat(livesStat(me.Lives))
	}
	s.AddStat(stage.Stat{Label: "KILLS", Value: me.Kills})
	v.drawAmmo(s, me)
	v.drawRoster(s, picHeart, func(p *player) int { return p.Lives })
	v.drawReady(s)
	v.drawPlay(s, view)
}

// Report gives the numbers of a seat's run.
func (v *survival) Report(seat int) engine.Report {
	p := &v.players[seat]
	return engine.Report{Stats: []stage.Stat{
		{Label: "KILLS", Value: p.Kills}, {Label: "OWN GOALS", Value: p.Suicides},
		{Label: "BOMBS DROPPED", Value: p.tally.bombs}, {Label: "BRICKS BROKEN", Value: p.tally.bricks}, p.tally.aliveStat(),
	}}
}
