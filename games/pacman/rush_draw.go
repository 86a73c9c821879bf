package pacman

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const (
	sleeperPicture  stage.Picture = "sleeper"
	followerPicture stage.Picture = "follower"
	preyPicture     stage.Picture = "prey" // a frightened follower
	bombIcon        stage.Picture = "bomb"

	sleeperTint     = stage.Green
	snoreFrameTicks = second / 2
)

// trainTints follow each other down each player's train. None is a fright's blue.
var trainTints = [mostSeats][]stage.Color{{stage.Red, stage.Orange, stage.Pink, stage.Purple}, {stage.Cyan, stage.White}}

// sparks fly from a bomb, and from the last ghost of a long train.
type sparks struct {
	from  grid.Pos
	since int // the tick; zero for none
}

// Draw implements [engine.Game].
func (r *rush) Draw(s *stage.Stage, view engine.View) {
	r.drawHUD(s, view.Seat)
	r.addLessons(s, view.Seat)
	r.drawMaze(s, view)
	for cell, f := range r.food.All() {
		if f == sleeper {
			s.Add(stage.Sprite{Picture: sleeperPicture, At: cell.Center(), Tint: sleeperTint, Frame: r.tick / snoreFrameTicks})
		}
	}
	for seat := range r.trains {
		r.drawTrain(s, seat, view)
	}
	r.drawChase(s, view)
	if r.sparks.since > 0 && r.Phase == playing {
		kit.Hit{At: r.sparks.from, Age: r.tick - r.sparks.since, Tint: stage.Yellow, Heavy: true}.Draw(s, view)
	}
	r.drawRushWords(s)
}

func (r *rush) drawTrain(s *stage.Stage, seat int, view engine.View) {
	if r.ghostsGone() {
		return
	}
	t, tints := &r.trains[seat], trainTints[seat]
	stirring := t.stunned < second && !kit.Blink(t.stunned, view)
	for _, f := range t.followers {
		m := t.place(f, r.maze)
		sprite := stage.Sprite{Picture: followerPicture, At: m.Pos, Face: m.Dir, Tint: tints[f.number%len(tints)], Frame: r.tick/skirtFrameTicks + f.number}
		switch {
		case r.fright > 0 && r.flashing(view):
			sprite.Picture, sprite.Tint = preyPicture, stage.White
		case r.fright > 0:
			sprite.Picture, sprite.Tint = preyPicture, stage.Blue
		case t.stunned > 0 && !stirring:
			sprite.Picture, sprite.Tint = sleeperPicture, stage.Gray
		}
		s.Add(sprite)
	}
}

func (r *rush) drawRushWords(s *stage.Stage) {
	middle := (r.maze.size.X - 1) * grid.Unit / 2
	r.drawWords(s, grid.Pos{X: middle, Y: r.readyPlace().Y})
	if r.Phase == playing && r.shiftedUp > 0 && r.tick-r.shiftedUp < second {
		s.AddLabel(stage.Label{At: grid.Pos{X: middle}, Text: "FASTER! A DOT IS", Number: r.level.dotPoints, Color: stage.Yellow})
	}
	if r.players[0].absent || r.players[1].absent {
		return
	}
	for seat, p := range r.players {
		if r.Phase == ready || r.Phase == playing && p.shield > 0 {
			s.AddLabel(stage.Label{At: p.pos.Move(grid.Down, 2*grid.Unit), Text: seatNames[seat], Color: playerFigures[seat].Tint})
		}
	}
}

func (r *rush) drawHUD(s *stage.Stage, seat int) {
	r.drawScore(s, seat)
	if r.challenge != "" {
		if r.startingBombs > 0 {
			r.drawBombs(s)
		}
		r.drawChain(s, seat)
		return
	}
	s.AddStat(kit.Countdown("TIME", rushTicks-r.tick, countdownTicks))
	s.AddStat(stage.Stat{Label: "PER DOT", Value: r.level.dotPoints, Color: stage.Sand})
	r.drawLives(s)
	r.drawBombs(s)
	s.AddStat(stage.Stat{Label: "SPEED", Kind: stage.Gauge, Value: r.gear, Max: gears, Color: r.level.walls.Tint})
	r.drawChain(s, seat)
	for seat, p := range r.players {
		if !p.absent {
			s.AddEntry(stage.Entry{Seat: seat, Icon: lifeIcon, Color: playerFigures[seat].Tint, Score: r.tallies[seat].points})
		}
	}
}

func (r *rush) drawBombs(s *stage.Stage) {
	s.AddStat(stage.Stat{Label: "BOMBS", Kind: stage.Icons, Icon: bombIcon, Value: r.bombs, Color: stage.Orange})
}

func (r *rush) drawChain(s *stage.Stage, seat int) {
	s.AddStat(stage.Stat{Label: "TRAIN", Icon: sleeperPicture, Value: len(r.trains[seat].followers), Color: sleeperTint})
	if !r.endless { // a puzzle has no chain to carry on
		return
	}
	longest := max(r.level.fright+chainGraceTicks, r.chainTicks)
	s.AddStat(stage.Stat{Label: "CHAIN", Kind: stage.Gauge, Value: r.chainTicks, Max: longest, Color: stage.Cyan})
}
