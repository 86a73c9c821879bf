package headon

import (
	"cmp"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

var duelMode = kit.Mode{New: newDuel, Mode: engine.Mode{
	Name: "duel", About: "One drives, the other chases; then swap",
	Medals: [3][3]int{{3400, 4900, 6900}, {3400, 5500, 9000}, {2800, 4900, 8800}},
	Seats:  duelSeats, Keyboard: duelSeats, Rounds: duelRounds, Cast: cast,
	Goal: "Take more dots than your rival, who steers the chaser. Then swap.",
	Help: []string{
		"A drive ends at a crash, or after 30 seconds. Most dots takes the round. You keep your colour in both roles.",
		"Sideways asks for the next lane at the next gap. The driver can cross two lanes there, and the chaser one.",
		"Steer forward to speed up and back to brake, so that you are the last to choose a lane before you meet.",
		"On some tracks a boost pad lets the driver ram the chaser. Oil skids both past a gap, but the driver can brake on it.",
	},
	Legend: []engine.Legend{
		{Tile: stage.Tile{Picture: playerPictures.straight, Face: grid.Left, Tint: playerColor}, Meaning: "green, driving"},
		{Tile: stage.Tile{Picture: chaserPictures.straight, Face: grid.Right, Tint: chaserColor}, Meaning: "red, chasing"},
		{Tile: stage.Tile{Picture: dotPicture}, Meaning: "dot"},
		boostLegend,
		oilLegend,
		arrowLegend,
		warningLegend,
	},
}}

var duelRules = rules{lanesSpeeding: lanesPerGap, chaserGaps: allGaps, chasers: steadyChasers(1, 100)}

const (
	duelSeats   = 2
	duelRounds  = 3 // to win, unless the players choose
	roundPoints = 1000
	nobody      = -1

	heatTicks    = 30 * engine.Second
	hurryTicks   = 10 * engine.Second // left of a heat
	swapTicks    = engine.Second      // added to READY, to take in the new role
	flagTicks    = 3 * engine.Second / 2
	judgingTicks = 3 * engine.Second
)

func opponent(seat int) int { return duelSeats - 1 - seat }

// heat is how one seat's drive went.
type heat struct {
	dots  int
	ticks int // that it took to get them
}

// compare is positive if h is the better heat: more dots, or as many sooner.
func (h heat) compare(other heat) int {
	return cmp.Or(cmp.Compare(h.dots, other.dots), cmp.Compare(other.ticks, h.ticks))
}

// duel is a match of rounds. In a round each seat has one heat as the driver,
// while the other steers the chaser.
type duel struct {
	circuit
	roundsToWin int

	opener    int // the seat that drives first in this round
	driver    int
	ticksLeft int
	heats     [duelSeats]heat
	winner    int            // of the round just judged, or nobody
	wins      [duelSeats]int // stay with a seat when it changes hands

	seats [duelSeats]engine.SeatStatus
	runs  [duelSeats]tally
}

func newDuel(setup engine.Setup) engine.Game {
	d := &duel{circuit: newCircuit(setup, duelRules), roundsToWin: cmp.Or(setup.Rounds, duelRounds)}
	d.startRound(0)
	return d
}

func (d *duel) chaser() int { return opponent(d.driver) }

// replying reports whether this is a round's second heat.
func (d *duel) replying() bool { return d.driver != d.opener }

func (d *duel) startRound(opener int) {
	d.level++
	d.opener, d.heats = opener, [duelSeats]heat{}
	d.startHeat(opener)
}

func (d *duel) startHeat(driver int) {
	d.driver, d.ticksLeft = driver, heatTicks
	d.dots.refill(d.track)
	d.startRace()
	d.race.steered = true
	d.race.wait += swapTicks
}

// Update implements [engine.Game].
func (d *duel) Update(inputs []engine.Input, cues *engine.Cues) {
	d.tick++
	d.CountTick()
	if d.Phase == over {
		return
	}
	for seat, in := range inputs {
		if in.Person != d.runs[seat].person {
			d.runs[seat], d.seats[seat] = tally{person: in.Person}, engine.SeatStatus{}
		}
	}
	skipped := inputs[0].Action || inputs[1].Action
	switch {
	case d.Phase == ready:
		d.race.steerChaser(inputs[d.chaser()])
		d.countDown(inputs[d.driver], cues)
	case d.Phase == racing:
		d.play(inputs, cues)
	case d.Phase == judging && (d.PhaseAge == judgingTicks || skipped):
		d.endRound()
	case d.Phase != judging && d.PhaseAge == flagTicks:
		d.endHeat(cues)
	}
}

func (d *duel) play(inputs []engine.Input, cues *engine.Cues) {
	d.ticksLeft--
	lane := d.race.chasers.cars[0].lane
	d.race.steerChaser(inputs[d.chaser()])
	if points := d.drive(inputs[d.driver], &d.runs[d.driver], cues); points > 0 {
		d.countDot(points)
	}
	if d.race.chasers.cars[0].lane != lane && d.race.oncoming() {
		d.runs[d.chaser()].cutOffs++
	}

	beaten := d.replying() && d.heats[d.driver].dots > d.heats[d.opener].dots
	switch {
	case d.Phase == crashed:
		d.seats[d.driver].Deaths++
		d.seats[d.chaser()].Kills++
	case d.Phase == racing && (beaten || d.ticksLeft == 0):
		cues.Play(flagSound)
		d.Enter(flagged)
	}
}

func (d *duel) countDot(points int) {
	h, run := &d.heats[d.driver], &d.runs[d.driver]
	h.dots++
	h.ticks = heatTicks - d.ticksLeft
	run.bestHeat = max(run.bestHeat, h.dots)
	d.seats[d.driver].Score += points
}

// endHeat swaps the roles, or after the second heat judges the round.
func (d *duel) endHeat(cues *engine.Cues) {
	if !d.replying() {
		d.startHeat(d.chaser())
		return
	}
	d.Enter(judging)
	order := d.heats[0].compare(d.heats[1])
	if order == 0 {
		d.winner = nobody
		cues.Play(flagSound)
		return
	}
	d.winner = 0
	if order < 0 {
		d.winner = 1
	}
	d.wins[d.winner]++
	d.seats[d.winner].Score += roundPoints
	cues.Play(roundSound)
}

func (d *duel) decided() bool { return d.winner != nobody && d.wins[d.winner] >= d.roundsToWin }

// endRound ends the match or starts another round. The winner opens that one,
// so that it is the loser who knows how many dots are enough.
func (d *duel) endRound() {
	switch {
	case d.decided():
		d.seats[d.winner].Won = true
		d.Enter(over)
	case d.winner == nobody:
		d.startRound(opponent(d.opener))
	default:
		d.startRound(d.winner)
	}
}

// Status implements [engine.Game].
func (d *duel) Status() engine.Status {
	return engine.Status{
		Over: d.Phase == over, Level: d.level, Closed: d.Phase != ready, Ceremony: d.Phase == judging,
		Hurry: d.ticksLeft <= hurryTicks, Hush: d.Phase != racing, Seats: d.seats[:],
	}
}
