package headon

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// tally is what the holder of a seat has done, for the lessons and the results.
type tally struct {
	person int

	dots        int
	clears      int
	ticks       int // of driving for dots
	pacedTicks  int // of those, at another pace than cruising
	laneChanges int
	doubles     int // gaps in which two lanes were crossed
	dodges      int // lane changes away from a chaser
	rams        int
	grips       int // oil slicks crossed with the brakes on

	bestHeat int // a duel's most dots in one drive
	cutOffs  int // times that, as its chaser, they moved into the driver's lane
}

// noteDriving counts what the player did in one tick.
func (t *tally) noteDriving(before, now *race) {
	t.ticks++
	if now.controls.pace() != cruising {
		t.pacedTicks++
	}
	t.rams += now.rams - before.rams
	at := now.player.Pos.Cell()
	if at != before.player.Pos.Cell() && now.track.cells.At(at).toOil == 1 && now.player.skid == 0 {
		t.grips++
	}
	if now.player.lane == before.player.lane {
		return
	}
	t.laneChanges++
	if now.player.crossed == lanesPerGap {
		t.doubles++
	}
	if before.oncoming() && now.player.crossed == 1 {
		t.dodges++
	}
}

// Report implements [engine.Reporter].
func (g *game) Report(int) engine.Report {
	return engine.Report{Stats: []stage.Stat{
		{Label: "TRACKS CLEARED", Value: g.run.clears},
		{Label: "DOTS", Value: g.run.dots},
		{Label: "LANE CHANGES", Value: g.run.laneChanges},
		{Label: "CHASERS DODGED", Value: g.run.dodges},
		{Label: "TIME", Kind: stage.Clock, Value: g.run.ticks / engine.Second},
	}}
}

// Report implements [engine.Reporter].
func (d *duel) Report(seat int) engine.Report {
	run, rival := &d.runs[seat], opponent(seat)
	return engine.Report{Stats: []stage.Stat{
		{Label: "ROUNDS WON", Value: d.wins[seat]},
		{Label: "ROUNDS LOST", Value: d.wins[rival]},
		{Label: "DOTS", Value: run.dots},
		{Label: "BEST DRIVE", Value: run.bestHeat},
		{Label: "CHASERS DODGED", Value: run.dodges},
		{Label: "DRIVERS HIT", Value: d.seats[seat].Kills},
	}}
}

// Standing implements [engine.Ranker].
func (d *duel) Standing(seat int) engine.Standing {
	figure := stage.Tile{Picture: playerPictures.straight, Face: grid.Right, Tint: duelColors[seat]}
	return engine.Standing{Figure: figure, Points: d.wins[seat], Unit: "round"}
}
