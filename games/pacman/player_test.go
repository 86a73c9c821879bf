package pacman

import (
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

func TestPlayerStopsAtAWall(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.Run(2 * second)
	rig.Want(t, "position", r.players[0].pos, at(1, 7).Center())
}

func TestReversalShowsInTheNextFrame(t *testing.T) {
	for delay := 1; delay < 25; delay++ { // between cells, on a centre and while swallowing
		r := play(t, arcadeMode, yard).alone()
		r.Run(delay)
		r.Press(grid.Right)
		sprite := r.Sprites(playerPicture)[0]
		rig.Want(t, "face", sprite.Face, grid.Right)
		rig.Want(t, "frame, where 0 is an open mouth", sprite.Frame, 0)
	}
}

func TestEarlyPressIsKeptAndTheNewestWins(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.place(at(8, 5), grid.Left)
	r.Press(grid.Down) // could be taken at (5, 5)
	r.Press(grid.Up)   // only at (1, 5)
	r.Run(3 * second)
	rig.Want(t, "cell", r.players[0].pos.Cell(), at(1, 1))
}

func TestPressDuringReadyIsKept(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.Enter(ready)
	r.Press(grid.Up)
	r.Run(3 * second)
	rig.Want(t, "cell", r.players[0].pos.Cell(), at(5, 5))
}

func TestHeldKeyDoesNotUndoATap(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.place(at(8, 5), grid.Left)
	r.Send(engine.Input{Press: grid.Left, Hold: grid.Left}, 1)
	r.Send(engine.Input{Press: grid.Down, Hold: grid.Down, AlsoHold: grid.Left}, 1)
	for range 2 * second {
		r.Send(engine.Input{Hold: grid.Left}, 1)
	}
	rig.Want(t, "cell, down at the junction and left at the wall", r.players[0].pos.Cell(), at(1, 7))
}

func TestTwoHeldKeysSlideRoundCorners(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	for range 3 * second {
		r.Send(engine.Input{Hold: grid.Up, AlsoHold: grid.Right}, 1)
	}
	rig.Want(t, "cell", r.players[0].pos.Cell(), at(9, 1))
}

func TestEarlyTurnCutsTheCorner(t *testing.T) {
	ticksRound := func(early bool) int {
		r := play(t, arcadeMode, yard).alone()
		r.food.Fill(nothing)
		r.place(at(3, 7), grid.Left)
		ticks := 0
		if !early {
			ticks = r.Until(func() bool { return r.players[0].stopped(r.maze) })
		}
		r.players[0].wish = grid.Up
		return ticks + r.Until(func() bool { return r.players[0].pos.Y <= 5*grid.Unit })
	}
	// Half a tile is four ticks on level 1.
	saved := ticksRound(false) - ticksRound(true)
	if saved < 3 || saved > 5 {
		t.Errorf("cutting the corner saved %d ticks", saved)
	}
}

func TestSlightlyLateTurnIsTaken(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.Run(2)
	r.Press(grid.Up)
	r.Run(second)
	rig.Want(t, "position", r.players[0].pos, at(5, 5).Center())
}

func TestTunnelLeadsToTheFarSide(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.place(at(0, 5), grid.Left)
	r.Run(5)
	rig.Want(t, "cell", r.players[0].pos.Cell(), at(10, 5))
}

func TestEatingScoresAndStalls(t *testing.T) {
	for cell, eaten := range map[string]struct{ points, stall int }{".": {10, 1}, "o": {50, 3}} {
		r := play(t, arcadeMode, street("."+cell)).alone()
		r.Until(func() bool { return r.scored() > 0 })
		pos := r.players[0].pos
		rig.Want(t, cell+" points", r.scored(), eaten.points)
		rig.Want(t, cell+" stall", r.Until(func() bool { return r.players[0].pos != pos })-1, eaten.stall)
	}
}
