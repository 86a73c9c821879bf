package pacman

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
)

func TestWanderersPickAtRandomButNeverBack(t *testing.T) {
	r := play(t, wanderMode, yard)
	wantEvenly(t, r, r.loose(red, at(1, 5), grid.Left), grid.Up, grid.Left, grid.Down)
}

func TestWanderersTurnBackOnlyInADeadEnd(t *testing.T) {
	r := play(t, wanderMode, fullStreet).alone()
	gh := r.loose(red, at(100, 1), grid.Left)
	r.swallow(&r.players[0], pellet)
	r.stand()
	r.Until(func() bool { return gh.Dir == grid.Right })
	rig.Want(t, "turned at", gh.Pos.Cell(), at(1, 1))
}

func TestFrightenedWanderersGoAtHalfSpeedOnAnyLevel(t *testing.T) {
	r := play(t, wanderMode, fullStreet).onLevel(19).alone()
	gh := r.loose(red, at(100, 1), grid.Left)
	rig.Want(t, "usual speed", r.speedOf(&gh.Pos), 95)
	r.swallow(&r.players[0], pellet)
	rig.Want(t, "frightened", r.speedOf(&gh.Pos), 47)
	rig.Want(t, "fright", r.level.fright, 6*second)
}

func TestPincerSharesOutTheSidesNearestGhostFirst(t *testing.T) {
	r := play(t, pincerMode, yard).alone()
	r.loose(red, at(1, 1), grid.Down)
	r.loose(pink, at(1, 5), grid.Down)
	r.loose(cyan, at(1, 6), grid.Down)
	r.loose(orange, at(2, 7), grid.Right)
	rig.Want(t, "sides", r.plan().sides(&r.world), [ghostCount]grid.Dir{orange: grid.Left, cyan: grid.Up, pink: grid.Right, red: grid.None})
	wantEvenly(t, r, r.loose(red, at(1, 1), grid.Left), grid.Down)
}

func TestPincerGoesRoundThePlayerToHisFarSide(t *testing.T) {
	r := play(t, pincerMode, yard).alone()
	r.place(at(3, 7), grid.Left)
	r.stand()
	r.loose(red, at(4, 7), grid.Left)
	gh := r.loose(pink, at(5, 7), grid.Up)
	rig.Want(t, "the nearest closes in", r.chooseWay(&r.ghosts[red], at(4, 7)), grid.Left)
	rig.Want(t, "the next goes round", r.chooseWay(gh, at(5, 7)), grid.Up)
}

func TestPincerTurnsBackUnlessForbidden(t *testing.T) {
	for way, options := range map[grid.Dir][]string{grid.Left: nil, grid.Right: {noTurnback.Name}} {
		r := play(t, pincerMode, yard, options...).alone()
		rig.Want(t, "way", r.chooseWay(r.loose(red, at(7, 7), grid.Right), at(7, 7)), way)
	}
}

func TestPincerFindsThePlayerFromAfar(t *testing.T) {
	r := play(t, pincerMode, fullStreet).alone()
	rig.Want(t, "way", r.chooseWay(r.loose(red, at(9, 1), grid.Left), at(9, 1)), grid.Right)
}

func TestPincerSearchIsBoundedAndFarGhostsStillClose(t *testing.T) {
	r := newScene(t, engine.Setup{Mode: pincerMode.Name, Difficulty: engine.Normal, Maps: largestMaze(t)}).onLevel(1).alone()
	r.stand()
	gh := r.loose(red, r.maze.homes[red].porch.Cell(), grid.Left)
	toPlayer := grid.NewField(r.maze.size)
	toPlayer.Spread(r.maze.open, grid.Unreached, r.maze.start)
	distance := func() int { return toPlayer.At(gh.Pos.Cell()) }
	before := distance()
	r.Run(5 * second)
	rig.Want(t, "has come 30 steps nearer", distance() <= before-30, true)
	for _, side := range grid.Dirs() {
		rig.Want(t, "cells searched are within the bound", len(r.plan().toSide[side].Reached()) <= searchCells, true)
	}
}

func TestFumblingIsNotFatalAtOnce(t *testing.T) {
	for _, m := range []kit.Mode{wanderMode, pincerMode} {
		for seed := range uint64(10) {
			r := newScene(t, gametest.Setup(t, Spec(), m.Name, seed))
			keys := rand.New(rand.NewPCG(seed, 0))
			for r.tick < 13*second/2 {
				r.Press(grid.Dirs()[keys.IntN(4)])
				r.Run(second / 4)
			}
			rig.Want(t, fmt.Sprint("deaths in ", m.Name, " on seed ", seed), r.seats[0].Deaths, 0)
		}
	}
}
