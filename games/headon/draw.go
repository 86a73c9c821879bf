package headon

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const (
	arrowPicture   stage.Picture = "arrow"   // in the gap that a car will take
	signalPicture  stage.Picture = "signal"  // beside the car; a frame for one lane and for two
	warningPicture stage.Picture = "warning" // beside a chaser in the player's lane
	flamePicture   stage.Picture = "flame"
	skidPicture    stage.Picture = "skid"
	smokePicture   stage.Picture = "smoke"
	blastPicture   stage.Picture = "blast"
	wreckPicture   stage.Picture = "wreck"
	wheelPicture   stage.Picture = "wheel"
	lifePicture    stage.Picture = "life"
)

// carPictures show a car. The turning one faces left or right. Its even frames
// point up from there and its odd ones down, in a pair for each slant.
type carPictures struct{ straight, turning stage.Picture }

var (
	playerPictures = carPictures{"player", "player-turning"}
	chaserPictures = carPictures{"chaser", "chaser-turning"}
)

// The slants of a turning car. The cell looks draw only the first.
const (
	halfSlant = iota
	shallowSlant
	steepSlant
)

const (
	playerColor  = stage.Green
	chaserColor  = stage.Red
	boostColor   = stage.Yellow
	diamondColor = stage.Cyan
)

const (
	blastFrames, blastFrameTicks = 6, 6
	flickerTicks                 = 4
	arrowRange                   = 64 // cells ahead in which a gap gets its arrows
)

// Draw implements [engine.Game].
func (g *game) Draw(s *stage.Stage, view engine.View) {
	g.drawSolo(s, view, &g.run)
	g.drawHUD(s)
}

// drawSolo shows the race of one player against the chasers.
func (c *circuit) drawSolo(s *stage.Stage, view engine.View, run *tally) {
	c.drawRace(s, view, playerColor, chaserColor, false)
	c.drawPlayerSignals(s)
	if c.Phase == ready {
		s.Banner = kit.Ready("")
		if len(c.tour) > 1 {
			s.Banner.Detail = c.name
		}
	}
	if !view.Own[0] {
		return
	}
	c.teachDriver(s, run)
	if c.Phase == ready {
		nameCar(s, &c.race.player, "YOU", playerColor)
	}
}

// drawRace shows the track, and the cars in the given colours. The view follows
// the player's car, unless its seat is chasing.
func (c *circuit) drawRace(s *stage.Stage, view engine.View, player, chasers stage.Color, chasing bool) {
	r := &c.race
	s.Size, s.Tiles, s.Focus = c.track.cells.Size(), c, r.player.Pos
	s.HUD.BoxAt, s.HUD.BoxSize = c.track.boxAt, c.track.boxSize
	if c.Phase == cleared && kit.Flash(c.PhaseAge, view) {
		s.Tiles = litTrack{c}
	}
	c.popups.Draw(s, c.tick)

	wrecked := c.crashedAt > 0
	for _, chaser := range r.chasers.all() {
		if chaser.stall > 0 {
			c.drawStalled(s, view, chaser, chasers)
			continue
		}
		if wrecked && r.within(&chaser, carLength) {
			continue
		}
		c.drawTrail(s, chaser, r.chaserControls.pace())
		c.drawCar(s, chaser, chaserPictures, chasers, chasing)
		if c.Phase == racing && chaser.lane == r.player.lane {
			beside := chaser.Pos.Move(chaser.toward(inward), 3*grid.Unit/2)
			s.Add(stage.Sprite{Picture: warningPicture, At: beside})
		}
	}
	if wrecked {
		c.drawCrash(s, view, player)
		return
	}
	c.drawPlayer(s, player, !chasing)
}

// drawPlayer makes a boosted car glow, and fade for its last few cells.
func (c *circuit) drawPlayer(s *stage.Stage, color stage.Color, followed bool) {
	const fadeCells = 7
	r, p := &c.race, c.race.controls.pace()
	switch {
	case r.boost > fadeCells:
		color, p = boostColor, speeding
	case r.boost > 0:
		color, p = color.Light(), speeding
	}
	c.drawTrail(s, r.player, p)
	c.drawCar(s, r.player, playerPictures, color, followed)
}

// drawStalled spins a rammed chaser, and blinks it before it drives on.
func (c *circuit) drawStalled(s *stage.Stage, view engine.View, chaser car, color stage.Color) {
	const spinDistance, warningDistance = 8 * grid.Unit, 10 * grid.Unit
	lost := stallDistance - chaser.stall
	sprite := stage.Sprite{Picture: chaserPictures.straight, At: chaser.Pos, Face: chaser.Dir, Tint: stage.Gray}
	for range min(lost, spinDistance) / grid.Unit {
		sprite.Face = sprite.Face.TurnLeft()
	}
	if chaser.stall < warningDistance && kit.Blink(c.tick, view) {
		sprite.Tint = color
	}
	s.Add(sprite)
	kit.Hit{At: chaser.Pos, Age: lost / c.race.chasers.speed, Tint: color}.Draw(s, view)
}

// drawCar swings a car through a corner or a gap.
func (c *circuit) drawCar(s *stage.Stage, driven car, pictures carPictures, color stage.Color, followed bool) {
	sprite := stage.Sprite{Picture: pictures.straight, At: driven.Pos, Face: driven.Dir, Tint: color, Followed: followed}
	from, to, nearer := c.swing(driven)
	if from == to && driven.skid > 0 {
		// A skidding car swings from side to side.
		to, nearer = [...]grid.Dir{from.TurnLeft(), from.TurnRight()}[driven.skid/2%2], from
	}
	if from == to {
		sprite.At = sprite.At.Move(driven.Dir, c.headStart())
		s.Add(sprite)
		return
	}
	sprite.Picture, sprite.Face = pictures.turning, from
	if to.Horizontal() {
		sprite.Face = to
	}
	slant := steepSlant
	if nearer == grid.None {
		slant = halfSlant
	} else if nearer.Horizontal() {
		slant = shallowSlant
	}
	sprite.Frame = 2 * slant
	if from == grid.Down || to == grid.Down {
		sprite.Frame++
	}
	s.Add(sprite)
}

// headStart returns how far ahead of their places cars are drawn, until the
// race has got there. In characters, two that start back to back would overlap.
func (c *circuit) headStart() int {
	switch c.Phase {
	case ready:
		return grid.Unit
	case racing:
		return max(grid.Unit-c.PhaseAge*c.race.speed/2, 0)
	}
	return 0
}

// swing returns the two directions that a car points between, and the one
// that it is nearer to, or None if it is half way.
func (c *circuit) swing(driven car) (from, to, nearer grid.Dir) {
	at := driven.Pos.Cell()
	here, central := c.track.cells.At(at), driven.Pos.Near(at.Center(), grid.Unit/4, c.track.cells.Size())
	switch {
	case here.terrain == gap:
		return driven.heading, driven.Dir, driven.Dir
	case here.straight() && central:
		return driven.heading, driven.Dir, driven.heading
	case here.straight():
		return driven.heading, driven.Dir, grid.None
	}
	from, to = here.back.Opposite(), here.ahead
	if driven.clockwise {
		from, to = to.Opposite(), from.Opposite()
	}
	if central {
		return from, to, grid.None
	}
	return from, to, driven.Dir
}

// drawTrail shows smoke behind a car that changes lanes or brakes, and flames
// behind one that speeds, wherever there is road for them.
func (c *circuit) drawTrail(s *stage.Stage, driven car, p pace) {
	if c.Phase != racing {
		return
	}
	back := driven.Dir.Opposite()
	if driven.crossing() {
		const puffs = 3
		for i := range puffs {
			at := driven.Pos.Move(back, (3+i)*grid.Unit/4).Move(driven.heading.Opposite(), (1+i)*grid.Unit/3)
			s.Add(stage.Sprite{Picture: smokePicture, At: at, Frame: i})
		}
		return
	}
	trail := stage.Sprite{Picture: flamePicture, At: driven.Pos.Move(back, 7*grid.Unit/4), Face: driven.Dir, Frame: c.tick / flickerTicks}
	skidding := p == braking || driven.skid > 0
	if skidding {
		trail.Picture = skidPicture
	}
	if (skidding || p == speeding) && driven.wayOn(c.track.cells.At(trail.At.Cell())) == driven.Dir {
		s.Add(trail)
	}
}

func (c *circuit) drawPlayerSignals(s *stage.Stage) {
	r := &c.race
	c.drawSignals(s, &r.player, r.possible(r.controls.asked()), r.lanesAt(r.controls.pace()))
}

// drawSignals shows the lane change that is asked of a car, up to the most
// that it can make: beside the car, and in the gap where it will happen.
func (c *circuit) drawSignals(s *stage.Stage, driven *car, asked, most int) {
	if asked == 0 || driven.crossing() || c.Phase != ready && c.Phase != racing {
		return
	}
	to, lanes := sideOf(asked), min(max(asked, -asked), most)
	dir := driven.toward(to)
	beside := driven.Pos.Move(driven.Dir, c.headStart()).Move(dir, grid.Unit)
	s.Add(stage.Sprite{Picture: signalPicture, At: beside, Face: dir, Frame: lanes - 1})

	cells, at := &c.track.cells, driven.nextCell()
	for i := 0; i < arrowRange && !cells.At(at).opens(to); i++ {
		at = at.Step(driven.wayOn(cells.At(at)))
	}
	for ; lanes > 0 && cells.At(at).opens(to); lanes-- {
		dir := toward(to, cells.At(at).ahead)
		s.Add(stage.Sprite{Picture: arrowPicture, At: at.Step(dir).Center(), Face: dir})
		at = c.track.across(at, to)
	}
}

// drawCrash shows a blast that leaves the two cars as one burning wreck.
func (c *circuit) drawCrash(s *stage.Stage, view engine.View, color stage.Color) {
	age := min(c.tick-c.crashedAt, crashTicks)
	c.drawWheels(s, age)
	frame := age / blastFrameTicks
	if frame >= blastFrames/2 {
		s.Add(stage.Sprite{Picture: wreckPicture, At: c.impact, Frame: age / (2 * flickerTicks)})
	}
	if frame < blastFrames {
		s.Add(stage.Sprite{Picture: blastPicture, At: c.impact, Frame: frame})
	}
	kit.Hit{At: c.impact, Age: age, Tint: color, Heavy: true}.Draw(s, view)
}

// drawWheels rolls two wheels away, fast at first and slowing to a stop.
func (c *circuit) drawWheels(s *stage.Stage, age int) {
	const reach = 4 * grid.Unit
	rolled := reach * age * (2*crashTicks - age) / (crashTicks * crashTicks)
	ahead, inside := c.race.player.heading, c.race.player.toward(inward)
	for _, at := range [...]grid.Pos{
		c.impact.Move(ahead, rolled).Move(inside, rolled/2),
		c.impact.Move(ahead.Opposite(), rolled*3/4).Move(inside, rolled/5),
	} {
		s.Add(stage.Sprite{Picture: wheelPicture, At: at, Frame: rolled / (grid.Unit / 3)})
	}
}
