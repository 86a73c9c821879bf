package rallyx

import (
	"slices"

	"arcade/engine"
	"arcade/games/internal/kit"
)

const (
	teamFlags   = 16
	teamTank    = 90 * engine.Second
	shieldTicks = 3 * engine.Second
	killPoints  = 200 // for a run's first kill, and what each adds to the next
	flashTicks  = engine.Second
	tableTicks  = 4 * engine.Second
)

// teams is the mode in which three teams of three hunt each other in a ring.
// It has no end: people come and go, and bots drive the other cars.
type teams struct{ race }

func newTeams(setup engine.Setup) *teams {
	g := &teams{newRace(setup, teamCount*teamSize)}
	lot := g.rng.IntN(teamCount)
	for t := range team(teamCount) {
		pit := pitChars[(int(t)+lot)%teamCount]
		for _, start := range kit.Find(setup.Maps[0], string(pit)) {
			g.cars = append(g.cars, g.newCar(t, start, fullSpeed, teamTank))
		}
	}
	g.nextStage()
	return g
}

func (g *teams) nextStage() {
	g.level++
	g.changePits()
	for i := range g.cars {
		g.cars[i].tally = tally{}
	}
	g.plantFlags(teamFlags)
	g.lineUp()
	for i := range g.cars {
		g.cars[i].wrecked = g.cars[i].driver.Spent()
	}
}

// changePits moves each team to its prey's starts. No maze is the same from
// three sides; drawing lots and then taking turns makes every course fair.
func (g *teams) changePits() {
	for i := range teamSize {
		b, r, gr := &g.cars[blue.seat(i)], &g.cars[red.seat(i)], &g.cars[green.seat(i)]
		b.start, gr.start, r.start = gr.start, r.start, b.start
	}
}

// Update implements [engine.Game].
func (g *teams) Update(inputs []engine.Input, cues *engine.Cues) {
	g.tick++
	g.CountTick()
	for seat, in := range inputs {
		g.admit(&g.cars[seat], in)
	}
	switch g.Phase {
	case ready:
		g.countDown(cues)
	case racing:
		g.raceOn(inputs, cues)
	case cleared:
		if g.PhaseAge == flashTicks+tableTicks {
			g.nextStage()
		}
	}
	g.report()
}

// admit hands a car to whoever sent the input. A person who takes over at
// speed gets a full tank, and a shield while they find their bearings.
func (g *teams) admit(c *car, in engine.Input) {
	if c.driver.Occupy(in, lives) {
		c.run, c.wheel = tally{}, wheel{}
		switch {
		case g.Phase == ready:
			c.restart() // the last driver may have left it wrecked
		case g.Phase == racing && in.Person != 0:
			c.fuel, c.shield = c.tank, shieldTicks
		}
	}
	c.listen(in)
}

func (g *teams) raceOn(inputs []engine.Input, cues *engine.Cues) {
	for seat := range g.cars {
		c := &g.cars[seat]
		if c.wrecked {
			c.awaitReturn()
		} else {
			g.drive(seat, inputs[seat].Action, cues)
		}
	}
	g.driftSmoke(cues)
	g.takeFlags(cues)
	if len(g.flags) == 0 {
		g.Enter(cleared) // before any crash of this tick
		cues.Play(soundClear)
		return
	}
	g.ram(cues)
}

// awaitReturn runs a tick of a wreck, and brings the car back when it is time.
func (c *car) awaitReturn() {
	c.wait = max(c.wait-1, 0)
	if c.wait == 0 && !c.driver.Spent() {
		c.restart()
		c.shield = shieldTicks
	}
}

// inTurn returns the seat that comes nth this tick. The order goes round, so
// that no seat wins every tie.
func (g *teams) inTurn(nth int) int { return (g.tick + nth) % (teamCount * teamSize) }

func (g *teams) takeFlags(cues *engine.Cues) {
	for nth := range g.cars {
		seat := g.inTurn(nth)
		c := &g.cars[seat]
		if taken, ok := g.takeFlag(c); ok {
			g.award(c, flagPoints*c.run.flags, taken.cell.Center())
			playFlag(seat, c.run.flags, cues)
		}
	}
}

// ram destroys each car that one of its hunters touches. All touches are found
// first, so a car that is destroyed still takes the prey that it has caught.
func (g *teams) ram(cues *engine.Cues) {
	var caught [teamCount * teamSize]bool
	for nth := range g.cars {
		seat := g.inTurn(nth)
		hunter := &g.cars[seat]
		for i := range teamSize {
			preySeat := hunter.team.prey().seat(i)
			prey := &g.cars[preySeat]
			if caught[preySeat] || prey.shield > 0 || !hunter.touches(prey, g.size) {
				continue
			}
			caught[preySeat] = true
			hunter.run.kills++
			hunter.tally.kills++
			hunter.driver.Kills++
			g.award(hunter, killPoints*hunter.run.kills, hunter.Pos.Move(hunter.Dir.Opposite(), touchReach))
			cues.PlayFor(seat, soundKill)
		}
	}
	for seat, dead := range caught {
		if dead {
			g.playNear(g.cars[seat].Pos, soundCrash, cues)
			g.cars[seat].wreck()
		}
	}
}

// totals returns each team's score.
func (g *teams) totals() (totals [teamCount]int) {
	for i := range g.cars {
		totals[g.cars[i].team] += g.cars[i].driver.Score
	}
	return totals
}

// report writes the seats' records for Status.
func (g *teams) report() {
	totals := g.totals()
	top := slices.Max(totals[:])
	for seat := range g.seats {
		c, status := &g.cars[seat], &g.seats[seat]
		*status = c.driver.SeatStatus
		status.Won = top > 0 && totals[c.team] == top
		status.Out = c.driver.Spent() && c.wait == 0 // after seeing the crash
	}
}
