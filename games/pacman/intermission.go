package pacman

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// An act is timed in beats and placed in tenths of a cell.
const (
	beatTicks = second / 10
	tenth     = grid.Unit / 10

	intermissionTicks = 85 * beatTicks
)

// actSize is that of the mazes of the tour, so that the art keeps its size.
var actSize = grid.Point{X: 28, Y: 20}

// act is a short scene between two mazes.
type act struct {
	title  string
	ledges []room // of wall
	roles  []role // drawn in this order
	lines  []line
}

// role is one figure's part in an act.
type role struct {
	figure stage.Sprite // its picture, frame and tint
	shift  int          // to the right of where its poses say
	poses  []pose
}

// pose holds from its beat until the next pose, to which the figure moves evenly.
// After the last one, the figure has gone.
type pose struct {
	beat, x, y int
	face       grid.Dir
	picture    stage.Picture // in place of the role's own, if given
}

// line is words that show from one beat until another.
type line struct {
	from, until int
	x, y        int
	text        string
}

// actAfter returns the act that follows a level, or nil. Each shows once.
func actAfter(level int) *act {
	if level%levelsPerMaze != 0 || level/levelsPerMaze > len(acts) {
		return nil
	}
	return &acts[level/levelsPerMaze-1]
}

// watchIntermission runs the act, until it ends or the action key skips it.
func (t *tour) watchIntermission(in engine.Input, cues *engine.Cues) {
	t.tallies[0].skipped = t.tallies[0].skipped || in.Action
	if in.Action || t.PhaseAge == intermissionTicks {
		t.startLevel(t.level.number + 1)
		return
	}
	cues.Hold(engine.Everyone, intermissionSound, 0) // held, so that a skip ends it
}

// TileAt implements [stage.Tiler].
func (a *act) TileAt(cell grid.Point) stage.Tile {
	if slices.ContainsFunc(a.ledges, func(r room) bool { return r.holds(cell) }) {
		return stage.Tile{Picture: wallPicture, Tint: stage.Blue, Frame: thickWall}
	}
	return stage.Tile{}
}

func (a *act) draw(s *stage.Stage, tick int) {
	s.Size, s.Tiles, s.Floor = actSize, a, floorPicture
	s.Focus = grid.Pos{X: 135 * tenth, Y: 100 * tenth}
	s.AddLabel(stage.Label{At: grid.Pos{X: s.Focus.X, Y: 2 * grid.Unit}, Text: a.title, Color: stage.Yellow})
	for i := range a.roles {
		a.roles[i].draw(s, tick)
	}
	for _, l := range a.lines {
		if l.from*beatTicks <= tick && tick < l.until*beatTicks {
			s.AddLabel(stage.Label{At: grid.Pos{X: l.x * tenth, Y: l.y * tenth}, Text: l.text})
		}
	}
}

func (r *role) draw(s *stage.Stage, tick int) {
	const strideTicks = 3 // for each frame of a figure that walks
	next := slices.IndexFunc(r.poses, func(p pose) bool { return p.beat*beatTicks > tick })
	if next <= 0 {
		return
	}
	from, to := r.poses[next-1], r.poses[next]
	done, whole := tick-from.beat*beatTicks, (to.beat-from.beat)*beatTicks
	between := func(a, b int) int { return a*tenth + (b-a)*tenth*done/whole }
	sprite := r.figure
	sprite.At, sprite.Face = grid.Pos{X: between(from.x, to.x) + r.shift*tenth, Y: between(from.y, to.y)}, from.face
	if from.picture != "" {
		sprite.Picture = from.picture
	}
	if from.x != to.x && from.face != grid.None {
		sprite.Frame = tick / strideTicks
	}
	s.Add(sprite)
}
