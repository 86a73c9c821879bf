package rallyx

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

var soloMode = kit.Mode{New: newSolo, Mode: engine.Mode{
	Name: "solo", About: "Ten flags, rocks and ever more chasers",
	Medals: [3][3]int{{43000, 64000, 95000}, {30000, 42000, 60000}, {18000, 26000, 36000}},
	Seats:  1, Tour: courseNames(),
	Goal: "Take all ten flags before the chasers catch you.",
	Help: []string{
		steeringHelp,
		"Each flag in a row is worth more than the last, and fuel left pays a bonus. Rocks are not on the radar.",
		smokeHelp,
	},
	Legend: []engine.Legend{
		carLegend(ownCar, blue, "you"),
		carLegend(hunterCar, red, "chaser: keep away"),
		flagLegend,
		{Tile: stage.Tile{Picture: flagPictures[specialFlag]}, Meaning: "doubles later flags"},
		{Tile: stage.Tile{Picture: flagPictures[luckyFlag]}, Meaning: "pays for fuel"},
		{Tile: stage.Tile{Picture: terrainPictures[rock]}, Meaning: "rock: deadly"},
		smokeLegend,
	},
}}

var soloRules = rules{seats: 1, lives: 3, tank: 70 * engine.Second}

const (
	soloFlags  = 10
	fuelPoints = 20 // for each second of fuel, at a clear or an L flag
	bonusTicks = 3 * engine.Second
	soloSeat   = 0
)

// solo is the arcade game: one car against rocks and a growing pack of chasers.
type solo struct {
	race
	pack    pack
	doubled bool // the S flag has been taken in this run
}

func newSolo(setup engine.Setup) engine.Game {
	g := newSoloRace(setup)
	g.nextStage()
	return g
}

// newSoloRace returns the player's car, before its first stage.
func newSoloRace(setup engine.Setup) *solo {
	g := &solo{race: newRace(setup, soloRules)}
	g.pack = pack{chaserSkill: chaserSkills[setup.Difficulty], trail: grid.NewField(g.room()), ambush: grid.NewField(g.room())}
	g.cars = append(make([]car, 0, 1+mostChasers), car{team: blue, topSpeed: fullSpeed, tank: g.rules.tank})
	g.rocks = make([]grid.Point, 0, mostRocks)
	g.player().driver.Lives = g.rules.lives
	return g
}

func (g *solo) player() *car { return &g.cars[soloSeat] }

const firstParkedStage = 3

// parkedStage reports whether this is stage 3, 7, 11 and so on: a "challenge
// stage", in which the chasers stay parked until the player's tank is dry.
func (g *solo) parkedStage() bool { return g.level%4 == firstParkedStage }

func (g *solo) nextStage() {
	g.clearRocks()
	g.nextCourse()
	g.player().start = g.startOn(g.soloStart[0])
	g.garageChasers(g.pack.size(g.level))
	g.nextRun()
	for range soloFlags {
		g.plantFlag(0)
	}
	g.flags[0].kind, g.flags[1].kind = specialFlag, luckyFlag
	g.scatterRocks()
}

// nextRun starts a stage or a life.
func (g *solo) nextRun() {
	g.doubled = false
	g.lineUp()
	g.parkChasers()
}

// Update implements [engine.Game].
func (g *solo) Update(inputs []engine.Input, cues *engine.Cues) {
	g.tick++
	g.CountTick()
	player := g.player()
	player.listen(inputs[soloSeat])
	switch g.Phase {
	case ready:
		g.countDown(cues)
	case racing:
		g.raceOn(inputs[soloSeat], cues)
	case cleared:
		if g.PhaseAge == bonusTicks {
			g.nextStage()
		}
	case crashed:
		g.burnOut()
	}
	g.seats[soloSeat] = player.driver.SeatStatus
}

func (g *solo) raceOn(in engine.Input, cues *engine.Cues) {
	player := g.player()
	g.drive(soloSeat, in.Action, cues)
	g.chase()
	g.driftSmoke(cues)
	if taken, ok := g.takeFlag(player); ok {
		g.scoreFlag(taken, cues)
	}
	switch {
	case len(g.flags) == 0:
		player.driver.Score += g.fuelBonus()
		g.Enter(cleared)
		cues.Play(soundClear)
	case !g.clear(player.Pos.Cell()):
		player.driver.Suicides++
		g.crash(cues)
	case g.caught():
		g.crash(cues)
	}
}

func (g *solo) scoreFlag(taken flag, cues *engine.Cues) {
	player := g.player()
	points := g.flagValue(player.run.flags)
	switch taken.kind {
	case plainFlag:
		playFlag(soloSeat, player.run.flags, cues)
	case specialFlag:
		g.doubled = true
		cues.Play(soundSpecial)
	case luckyFlag:
		points += g.fuelBonus()
		cues.Play(soundLucky)
	}
	g.award(player, points, taken.cell.Center())
}

// flagValue returns the points for the nth flag of this run.
func (g *solo) flagValue(nth int) int {
	if g.doubled {
		return 2 * flagPoints * nth
	}
	return flagPoints * nth
}

func (g *solo) fuelBonus() int { return g.player().fuel / engine.Second * fuelPoints }

func (g *solo) crash(cues *engine.Cues) {
	g.player().wreck()
	g.Enter(crashed)
	cues.Play(soundCrash)
}

// burnOut runs a tick of the wreck, and then the next life or the game's end.
func (g *solo) burnOut() {
	player := g.player()
	player.wait--
	switch {
	case player.wait > 0:
	case player.driver.Lives > 0:
		g.nextRun()
	default:
		g.Enter(over)
	}
}
