package rallyx

import (
	"slices"

	"arcade/engine"
	"arcade/games/internal/kit"
)

var teamsMode = kit.Mode{New: newTeams, Mode: withTeams(engine.Mode{
	Name: "teams", About: "Three teams of three hunt each other",
	Medals: [3][3]int{{23000, 32000, 46000}, {3700, 7400, 14000}, {2000, 4000, 8000}},
})}

var teamsRules = rules{seats: teamCount * teamSize, lives: 3, tank: 90 * engine.Second}

// withTeams gives a mode the seats of the three teams. A player picks a team by
// picking a seat; left to themselves, people join one team after another.
func withTeams(mode engine.Mode) engine.Mode {
	mode.Seats, mode.FewestSeats, mode.Keyboard = teamCount*teamSize, 2, teamCount
	mode.JoinOrder = []int{0, 3, 6, 1, 4, 7, 2, 5, 8}
	mode.Teams = []string{"blue", "red", "green"}
	mode.SeatTeams = []int{0, 0, 0, 1, 1, 1, 2, 2, 2}
	return mode
}

const (
	teamFlags = 16
	// Nine cars would sweep up a whole stage's flags in seconds. So a few
	// stand at the start, and the rest go up one by one.
	firstFlags = 4
	flagTicks  = 3 * engine.Second

	// easyBotSpeed lets a newcomer outrun a hunter and catch a prey.
	easyBotSpeed = fullSpeed * 80 / 100

	shieldTicks = 3 * engine.Second
	graceTicks  = 8 * engine.Second // or hunters could be on a newcomer in four
	killPoints  = 200               // for a run's first kill, and what each adds to the next
	pauseTicks  = engine.Second     // between the last flag and the table
	tableTicks  = 4 * engine.Second
)

// teams is the mode in which three teams of three hunt each other in a ring.
// It has no end: people come and go, and bots drive the other cars.
type teams struct {
	race
	botSpeed  int // of the cars that no person drives
	grace     int // ticks of shield for a person's first start
	lot       int // which decides who has which pit
	slotShift int // from a car's place in its team to its slot
	flagWait  int // ticks until the next flag goes up
}

func newTeams(setup engine.Setup) engine.Game {
	g := newTeamRace(setup, teamsRules)
	g.nextStage()
	return &g
}

// newTeamRace returns the nine cars, before their first stage.
func newTeamRace(setup engine.Setup, r rules) teams {
	g := teams{race: newRace(setup, r), grace: graceTicks, botSpeed: fullSpeed}
	if setup.Difficulty == engine.Easy {
		g.botSpeed = easyBotSpeed
	}
	g.lot = g.rng.IntN(teamCount)
	for seat := range g.seats {
		g.cars = append(g.cars, car{team: team(seat / teamSize), seat: seat, topSpeed: fullSpeed, tank: r.tank})
	}
	return g
}

func (g *teams) nextStage() {
	g.nextCourse()
	g.changePits()
	g.lineUp()
	for i := range g.cars {
		c := &g.cars[i]
		c.tally, c.wrecked = tally{}, c.vacant || c.driver.Spent()
	}
	for range firstFlags {
		g.plantFlag(0)
	}
	g.reserve, g.flagWait = teamFlags-firstFlags, flagTicks
}

// changePits moves each team to the pit that its prey had. No maze is the same
// from three sides; drawing lots and then taking turns makes every course fair.
func (g *teams) changePits() {
	g.lot = int(team(g.lot).prey())
	for i := range g.cars {
		c := &g.cars[i]
		c.slot = (c.seat + g.slotShift) % teamSize
		c.start = g.startOn(g.pits[(int(c.team)+g.lot)%teamCount][c.slot])
	}
}

// Update implements [engine.Game].
func (g *teams) Update(inputs []engine.Input, cues *engine.Cues) {
	g.beginTick(inputs)
	switch g.Phase {
	case ready:
		g.countDown(cues)
	case racing:
		g.raceOn(inputs, cues)
	case cleared:
		if g.PhaseAge == pauseTicks+tableTicks {
			g.nextStage()
		}
	}
	g.writeSeats(g.leads)
}

func (g *teams) beginTick(inputs []engine.Input) {
	g.tick++
	g.CountTick()
	for seat, in := range inputs {
		g.admit(&g.cars[seat], in)
	}
}

// admit hands a car to whoever sent the input. A person who takes over at
// speed gets a full tank, and a shield while they find their bearings.
func (g *teams) admit(c *car, in engine.Input) {
	if c.vacant != in.Vacant {
		c.vacant = in.Vacant
		c.restart()
	}
	if c.driver.Occupy(in, g.rules.lives) {
		c.run, c.wheel, c.log = tally{}, wheel{}, logbook{}
		switch {
		case g.Phase == ready:
			c.restart() // the last driver may have left it wrecked
			if in.Person != 0 {
				c.shield = g.grace
			}
		case g.Phase == racing && in.Person != 0:
			c.fuel, c.shield = c.tank, shieldTicks
		}
	}
	c.topSpeed = fullSpeed
	if in.Person == 0 {
		c.topSpeed = g.botSpeed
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
	g.raiseFlag(cues)
	if g.planted > 0 && g.flagsLeft() == 0 {
		g.Enter(cleared) // before any crash of this tick
		cues.Play(soundClear)
		return
	}
	g.ram(cues)
}

// awaitReturn runs a tick of a wreck, and brings the car back when it is time.
func (c *car) awaitReturn() {
	c.wait = max(c.wait-1, 0)
	if c.wait == 0 && !c.vacant && !c.driver.Spent() {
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

// raiseFlag puts up the next flag when it is due, or at once if none stands.
func (g *teams) raiseFlag(cues *engine.Cues) {
	g.flagWait--
	if g.reserve == 0 || g.flagWait > 0 && len(g.flags) > 0 {
		return
	}
	g.plantFlag(g.tick)
	g.reserve, g.flagWait = g.reserve-1, flagTicks
	cues.Play(soundRaise)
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

// carsOf returns a team's cars.
func (g *teams) carsOf(t team) []car { return g.cars[t.seat(0):t.seat(teamSize)] }

// takesPart reports whether a team has a driver, or has scored while it had.
func (g *teams) takesPart(t team) bool {
	return slices.ContainsFunc(g.carsOf(t), func(c car) bool { return !c.vacant || c.earned > 0 })
}

// total returns a team's score, which keeps what drivers earned before they left.
func (g *teams) total(t team) (sum int) {
	for i := range teamSize {
		sum += g.cars[t.seat(i)].earned
	}
	return sum
}

// place returns how many teams are ahead of one.
func (g *teams) place(t team) (ahead int) {
	for other := range team(teamCount) {
		if g.total(other) > g.total(t) {
			ahead++
		}
	}
	return ahead
}

func (g *teams) leads(t team) bool { return g.total(t) > 0 && g.place(t) == 0 }

// writeSeats writes the seats' records for Status.
func (g *teams) writeSeats(won func(team) bool) {
	for seat := range g.seats {
		c, status := &g.cars[seat], &g.seats[seat]
		*status = c.driver.SeatStatus
		status.Won = won(c.team) && !c.vacant
		status.Out = c.driver.Spent() && c.wait == 0 // after seeing the crash
	}
}
