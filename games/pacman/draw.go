package pacman

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const (
	fruitPicture      stage.Picture = "fruit"
	playerPicture     stage.Picture = "player"
	deathPicture      stage.Picture = "death"
	ghostPicture      stage.Picture = "ghost"
	frightenedPicture stage.Picture = "frightened"
	flashingPicture   stage.Picture = "flashing"
	eyesPicture       stage.Picture = "eyes"
	burstPicture      stage.Picture = "burst"
	lifeIcon          stage.Picture = "life"
)

// Animations, in ticks.
const (
	shockTicks      = 45 // everyone stands still after a catch or the last dot
	deathFrames     = 12
	deathFrameTicks = 8
	skirtFrameTicks = 7
	flashTicks      = 20 // one flash of a recovering ghost, and the gap after it
	burstFrames     = 4
	burstTicks      = 5 * burstFrames
)

// mouthStride is how far the player goes for each frame of his mouth.
const mouthStride = grid.Unit / 3

// Figures differ in tint, and in shape too where the art is fine enough.
var (
	ghostFigures = [ghostCount]stage.Sprite{
		red:    {Picture: ghostPicture, Tint: stage.Red},
		pink:   {Picture: "ghost/bow", Tint: stage.Pink},
		cyan:   {Picture: "ghost/quiff", Tint: stage.Cyan},
		orange: {Picture: "ghost/sleepy", Tint: stage.Orange},
	}
	playerFigures = [mostSeats]stage.Sprite{{Picture: playerPicture, Tint: stage.Yellow}, {Picture: "player/masked", Tint: stage.Green.Light()}}
	deathPictures = [mostSeats]stage.Picture{deathPicture, "death/masked"}
)

// burst is the sparkle where a ghost or a fruit was eaten.
type burst struct {
	at    grid.Pos
	tint  stage.Color
	ticks int // left
}

// Draw implements [engine.Game].
func (t *tour) Draw(s *stage.Stage, view engine.View) {
	t.drawHUD(s)
	t.addLessons(s)
	if t.Phase == intermission {
		actAfter(t.level.number).draw(s, t.PhaseAge)
		return
	}
	t.drawMaze(s, view)
	t.drawChase(s, view)
	t.drawWords(s, t.readyPlace())
}

func (g *game) drawChase(s *stage.Stage, view engine.View) {
	s.Focus = g.players[view.Seat].pos
	for _, b := range g.fruits {
		if b.ticks > 0 {
			s.Add(stage.Sprite{Picture: fruitPicture, At: b.cell.Center(), Frame: int(b.fruit)})
		}
	}
	if g.Phase != over {
		g.drawFigures(s, view)
	}
	if (g.Phase == playing || g.Phase == gulping) && max(g.fright, g.chainTicks) > 0 {
		// The count lies on the house, where it hides no corridor.
		kit.Chain(s, view, kit.Hit{At: g.maze.homes[pink].seat, Age: burstTicks - g.burst.ticks, Tint: stage.Cyan}, g.chain)
	}
}

func (g *game) ghostsGone() bool {
	return g.Phase == over || g.celebrating() || g.Phase == dying && g.PhaseAge >= shockTicks
}

func (g *game) drawFigures(s *stage.Stage, view engine.View) {
	if !g.ghostsGone() {
		for who := range ghostCount {
			g.drawGhost(s, &g.ghosts[ghostCount-1-who], view) // red on top
		}
	}
	for seat := range g.players {
		g.drawPlayer(s, seat, view)
	}
	if b := g.burst; b.ticks > 0 {
		s.Add(stage.Sprite{Picture: burstPicture, At: b.at, Tint: b.tint, Frame: (burstTicks - b.ticks) * burstFrames / burstTicks})
	}
}

func (g *game) drawPlayer(s *stage.Stage, seat int, view engine.View) {
	p, sprite := &g.players[seat], playerFigures[seat]
	sprite.At, sprite.Face, sprite.Followed = p.pos, p.dir, seat == view.Seat
	switch {
	case p.absent, g.Phase == playing && p.shield > 0 && !kit.Blink(p.shield, view):
		return
	case g.Phase == gulping && seat == g.star:
		return // the points stand in his place
	case g.Phase == dying && seat == g.star && g.PhaseAge >= shockTicks:
		sprite.Picture, sprite.Frame = deathPictures[seat], (g.PhaseAge-shockTicks)/deathFrameTicks
		if sprite.Frame >= deathFrames {
			return
		}
	case !p.stopped(g.maze):
		// The first frame is an open mouth, so that a turn shows at once.
		sprite.Frame = p.stride / mouthStride
		if g.fright > 0 && g.Phase == playing {
			kit.Trail(s, view, sprite, p.stride)
		}
	}
	s.Add(sprite)
}

func (g *game) drawGhost(s *stage.Stage, gh *ghost, view engine.View) {
	sprite := ghostFigures[gh.who]
	sprite.At, sprite.Face, sprite.Frame = gh.Pos, gh.Dir, g.tick/skirtFrameTicks
	switch {
	case gh.eaten() && g.Phase == gulping && gh.Pos.Near(g.players[g.star].pos, touch, g.maze.size):
		return
	case gh.eaten():
		sprite.Picture = eyesPicture
	case gh.frightened && g.flashing(view):
		sprite.Picture = flashingPicture
	case gh.frightened:
		sprite.Picture = frightenedPicture
	}
	s.Add(sprite)
}

// flashing reports whether frightened ghosts show white, as they do by turns
// before they recover. For a calm viewer they stay white instead.
func (g *game) flashing(view engine.View) bool {
	since := g.level.flashes()*flashTicks - g.fright
	return since >= 0 && (view.Calm || since%flashTicks < flashTicks/2)
}
