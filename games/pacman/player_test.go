package pacman

import (
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
)

func TestPlayerStopsAtAWall(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.wait(2 * second)
	want(t, "position", r.player.pos, at(1, 7).Center())
}

func TestReversalShowsInTheNextFrame(t *testing.T) {
	for delay := 1; delay < 25; delay++ { // between cells, on a centre and while swallowing
		r := play(t, arcadeMode, yard).alone()
		r.wait(delay)
		r.press(grid.Right)
		sprite, _ := r.sprite(playerPicture, engine.View{})
		want(t, "face", sprite.Face, grid.Right)
		want(t, "frame, where 0 is an open mouth", sprite.Frame, 0)
	}
}

func TestEarlyPressIsKeptAndTheNewestWins(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.place(at(8, 5), grid.Left)
	r.press(grid.Down) // could be taken at (5, 5)
	r.press(grid.Up)   // only at (1, 5)
	r.wait(3 * second)
	want(t, "cell", r.player.pos.Cell(), at(1, 1))
}

func TestPressDuringReadyIsKept(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.begin(ready)
	r.press(grid.Up)
	r.wait(3 * second)
	want(t, "cell", r.player.pos.Cell(), at(5, 5))
}

func TestHeldKeyDoesNotUndoATap(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.place(at(8, 5), grid.Left)
	r.send(engine.Input{Press: grid.Left, Hold: grid.Left})
	r.send(engine.Input{Press: grid.Down, Hold: grid.Down, AlsoHold: grid.Left})
	for range 2 * second {
		r.send(engine.Input{Hold: grid.Left})
	}
	want(t, "cell, down at the junction and left at the wall", r.player.pos.Cell(), at(1, 7))
}

func TestTwoHeldKeysSlideRoundCorners(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	for range 3 * second {
		r.send(engine.Input{Hold: grid.Up, AlsoHold: grid.Right})
	}
	want(t, "cell", r.player.pos.Cell(), at(9, 1))
}

func TestEarlyTurnCutsTheCorner(t *testing.T) {
	ticksRound := func(early bool) int {
		r := play(t, arcadeMode, yard).alone()
		r.food.Fill(nothing)
		r.place(at(3, 7), grid.Left)
		ticks := 0
		if !early {
			ticks = r.until(func() bool { return r.player.stopped(r.maze) })
		}
		r.player.wish = grid.Up
		return ticks + r.until(func() bool { return r.player.pos.Y <= 5*grid.Unit })
	}
	// Half a tile is four ticks on level 1.
	if saved := ticksRound(false) - ticksRound(true); saved < 3 || saved > 5 {
		t.Errorf("cutting the corner saved %d ticks", saved)
	}
}

func TestSlightlyLateTurnIsTaken(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.wait(2)
	r.press(grid.Up)
	r.wait(second)
	want(t, "position", r.player.pos, at(5, 5).Center())
}

func TestTunnelLeadsToTheFarSide(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.place(at(0, 5), grid.Left)
	r.wait(5)
	want(t, "cell", r.player.pos.Cell(), at(10, 5))
}

func TestEatingScoresAndStalls(t *testing.T) {
	for cell, eaten := range map[string]struct{ points, stall int }{".": {10, 1}, "o": {50, 3}} {
		r := play(t, arcadeMode, street("."+cell)).alone()
		r.until(func() bool { return r.points() > 0 })
		pos := r.player.pos
		want(t, cell+" points", r.points(), eaten.points)
		want(t, cell+" stall", r.until(func() bool { return r.player.pos != pos })-1, eaten.stall)
	}
}
