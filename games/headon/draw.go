package headon

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const (
	wallPicture    stage.Picture = "wall"
	grassPicture   stage.Picture = "grass"
	dotPicture     stage.Picture = "dot"
	diamondPicture stage.Picture = "diamond"
	arrowPicture   stage.Picture = "arrow"  // in the gap that the player will take
	signalPicture  stage.Picture = "signal" // beside the car; a frame for one lane and for two
	flamePicture   stage.Picture = "flame"
	skidPicture    stage.Picture = "skid"
	blastPicture   stage.Picture = "blast"
	wreckPicture   stage.Picture = "wreck"
	sparkPicture   stage.Picture = "spark"
	lifePicture    stage.Picture = "life"
)

// carPictures show a car. The turning one faces left or right, and its two
// frames point up and down from there.
type carPictures struct{ straight, turning stage.Picture }

var (
	playerPictures = carPictures{"player", "player-turning"}
	chaserPictures = carPictures{"chaser", "chaser-turning"}
)

const (
	playerColor  = stage.Green
	chaserColor  = stage.Red
	diamondColor = stage.Cyan
)

// wallColors take turns by level. They are cool, so that cars and dots stand out.
var wallColors = [...]stage.Color{stage.Blue, stage.Purple, stage.Gray}

const (
	blastFrames, blastFrameTicks = 6, 6
	flickerTicks                 = 4
	arrowRange                   = 64 // cells ahead in which a gap gets its arrows
)

// Draw implements [engine.Game].
func (g *game) Draw(s *stage.Stage, view engine.View) {
	s.Size, s.Tiles, s.Focus = g.track.cells.Size(), g, g.race.player.Pos
	if g.Phase == cleared && kit.Flash(g.PhaseAge, view) {
		s.Tiles = litTrack{g}
	}
	g.popups.Draw(s, g.tick)
	g.drawHUD(s)

	switch g.Phase {
	case ready:
		s.Banner = kit.Ready("")
		if view.Own[0] {
			g.welcome(s)
		}
	case racing:
		g.drawExhaust(s)
	case cleared:
		s.Banner = stage.Banner{Text: "CLEAR! BONUS", Number: clearPoints * g.level, Color: playerColor}
	case crashed, over:
		g.drawCrash(s)
		return
	}
	for _, chaser := range g.race.chasers.all() {
		g.drawCar(s, chaser, chaserPictures, chaserColor)
	}
	g.drawCar(s, g.race.player, playerPictures, playerColor)
	g.drawSignals(s)
}

// TileAt implements [stage.Tiler].
func (g *game) TileAt(at grid.Point) stage.Tile {
	switch g.track.cells.At(at).terrain {
	case wall:
		return stage.Tile{Picture: wallPicture, Tint: wallColors[(g.level-1)%len(wallColors)]}
	case grass:
		return stage.Tile{Picture: grassPicture, Frame: at.X + at.Y}
	}
	switch g.dots.At(at) {
	case dot:
		return stage.Tile{Picture: dotPicture}
	case diamond:
		return stage.Tile{Picture: diamondPicture}
	}
	return stage.Tile{}
}

// litTrack is the track with its walls flashing.
type litTrack struct{ game *game }

// TileAt implements [stage.Tiler].
func (l litTrack) TileAt(at grid.Point) stage.Tile {
	tile := l.game.TileAt(at)
	tile.Tint = stage.White
	return tile
}

// drawCar shows a car at a slant in a corner and in a gap.
func (g *game) drawCar(s *stage.Stage, c car, pictures carPictures, color stage.Color) {
	from, to := c.heading, c.Dir
	here := g.track.cells.At(c.Pos.Cell())
	if !here.straight() {
		from, to = here.back.Opposite(), here.ahead
		if pictures == chaserPictures {
			from, to = from.Opposite(), to.Opposite()
		}
	}
	sprite := stage.Sprite{Picture: pictures.straight, At: c.Pos, Face: c.Dir, Tint: color}
	if from != to {
		sprite.Picture, sprite.Face = pictures.turning, from
		if to.Horizontal() {
			sprite.Face = to
		}
		if from == grid.Down || to == grid.Down {
			sprite.Frame = 1
		}
	}
	s.Add(sprite)
}

// drawSignals shows the lane change that is asked for: beside the car, and in
// the gap where it will happen.
func (g *game) drawSignals(s *stage.Stage) {
	r := &g.race
	asked := r.possible(r.controls.asked())
	if asked == 0 || r.player.crossing() || g.Phase == cleared {
		return
	}
	to, lanes := sideOf(asked), min(max(asked, -asked), r.lanesAt(r.controls.pace()))
	dir := toward(to, r.player.heading)
	s.Add(stage.Sprite{Picture: signalPicture, At: r.player.Pos.Move(dir, grid.Unit), Face: dir, Frame: lanes - 1})

	at := r.player.Pos.Move(r.player.Dir, r.player.ToCenter()%grid.Unit).Cell()
	for i := 0; i < arrowRange && !g.track.cells.At(at).opens(to); i++ {
		at = g.track.next(at)
	}
	for ; lanes > 0 && g.track.cells.At(at).opens(to); lanes-- {
		dir := toward(to, g.track.cells.At(at).ahead)
		s.Add(stage.Sprite{Picture: arrowPicture, At: at.Step(dir).Center(), Face: dir})
		at = g.track.across(at, to)
	}
}

// drawExhaust trails flames behind a car that speeds, and smoke behind one
// that brakes, wherever there is road for them.
func (g *game) drawExhaust(s *stage.Stage) {
	player, p := g.race.player, g.race.controls.pace()
	trail := stage.Sprite{Picture: flamePicture, Face: player.Dir, Frame: g.tick / flickerTicks}
	trail.At = player.Pos.Move(player.Dir.Opposite(), 7*grid.Unit/4)
	if p == braking {
		trail.Picture = skidPicture
	}
	if p != cruising && !player.crossing() && g.track.cells.At(trail.At.Cell()).ahead == player.Dir {
		s.Add(trail)
	}
}

// drawCrash shows a blast that leaves the two cars as one burning wreck.
func (g *game) drawCrash(s *stage.Stage) {
	for _, chaser := range g.race.chasers.all() {
		if !chaser.Pos.Near(g.race.player.Pos, carLength, s.Size) {
			g.drawCar(s, chaser, chaserPictures, chaserColor)
		}
	}
	age := g.PhaseAge
	if g.Phase == over {
		age += crashTicks
	}
	kit.Sparks(s, sparkPicture, g.impact, age, playerColor)
	frame := age / blastFrameTicks
	if frame < blastFrames {
		s.Add(stage.Sprite{Picture: blastPicture, At: g.impact, Frame: frame})
	} else {
		s.Add(stage.Sprite{Picture: wreckPicture, At: g.impact, Frame: min(age, crashTicks) / (2 * flickerTicks)})
	}
}
