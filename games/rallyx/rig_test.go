package rallyx

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
	"arcade/maps"
)

// The first seat of each team.
const blueSeat, redSeat, greenSeat = 0, 3, 6

// cellTicks is enough ticks to drive one cell.
const cellTicks = grid.Unit/fullSpeed + 1

// rig runs a game for a test.
type rig struct {
	*race
	t      testing.TB
	game   engine.Game
	inputs []engine.Input
	bots   []engine.Bot
	cues   engine.Cues
}

func raceOf(game engine.Game) *race {
	if g, ok := game.(*solo); ok {
		return &g.race
	}
	return &game.(*teams).race
}

func newRig(t testing.TB, setup engine.Setup) *rig {
	game := Spec().New(setup)
	seats := len(game.Status().Seats)
	return &rig{race: raceOf(game), t: t, game: game, inputs: make([]engine.Input, seats), bots: make([]engine.Bot, seats)}
}

// onTown returns a new game on the default course.
func onTown(t testing.TB, mode string, seed uint64) *rig {
	return newRig(t, gametest.Setup(t, Spec(), mode, seed))
}

func readMap(t testing.TB, rows ...string) *maps.Map {
	t.Helper()
	m, err := maps.Read(strings.NewReader("game: rallyx\n" + strings.Join(rows, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// sketch returns a game in full swing on a small course. The first car of a
// team starts on b, r or g heading right, or on B, R or G heading left; * is a
// flag and o a rock. All else is shut in a yard below, with one spare flag.
func sketch(t testing.TB, mode string, rows ...string) *rig {
	t.Helper()
	yard := []string{"#111222333PC................#", "#############################"}
	m := readMap(t, slices.Concat(rows, yard[1:], yard)...)
	r := newRig(t, engine.Setup{Seed: 1, Mode: mode, Difficulty: engine.Hard, Maps: []*maps.Map{m}})
	r.spots = slices.DeleteFunc(r.spots, func(p grid.Point) bool { return p.Y != len(rows)+1 })
	r.flags = append(r.flags[:0], flag{cell: grid.Point{X: 27, Y: len(rows) + 1}})
	for _, cell := range kit.Find(m, "*") {
		r.flags = append(r.flags, flag{cell: cell})
	}
	for _, cell := range r.rocks {
		r.ground.Set(cell, road)
	}
	r.rocks = kit.Find(m, "o")
	for _, cell := range r.rocks {
		r.ground.Set(cell, rock)
	}
	for i := range r.cars {
		c := &r.cars[i]
		c.wrecked, c.wait = true, grid.Unreached
		if i > 0 && r.cars[i-1].team == c.team {
			continue
		}
		for side, dir := range []grid.Dir{grid.Right, grid.Left} {
			for _, cell := range kit.Find(m, string("brgBRG"[side*teamCount+int(c.team)])) {
				c.start = grid.Mover{Pos: cell.Center(), Dir: dir}
				c.restart()
			}
		}
	}
	r.enter(racing)
	return r
}

// seatBots gives each team, or the solo seat, bots of a skill.
func (r *rig) seatBots(skills ...engine.Skill) *rig {
	for seat := range r.bots {
		r.bots[seat] = r.Bot(seat, skills[seat/teamSize%len(skills)], rand.New(rand.NewPCG(1, uint64(seat))))
	}
	return r
}

func (r *rig) run(ticks int) {
	for range ticks {
		for seat, bot := range r.bots {
			if bot != nil {
				r.inputs[seat] = bot.Think()
			}
		}
		r.cues = r.cues[:0]
		r.game.Update(r.inputs, &r.cues)
		for seat := range r.inputs {
			r.inputs[seat].Press, r.inputs[seat].Action = grid.None, false
		}
	}
}

// until runs the game until something is so, and returns the ticks that took.
func (r *rig) until(what string, done func() bool) (ticks int) {
	r.t.Helper()
	for ; !done(); ticks++ {
		if ticks > 2*teamTank {
			r.t.Fatalf("waited in vain for %s", what)
		}
		r.run(1)
	}
	return ticks
}

func (r *rig) untilPhase(p phase) int {
	r.t.Helper()
	return r.until("the next phase", func() bool { return r.phase == p })
}

func (r *rig) untilWrecked(seat int) {
	r.t.Helper()
	r.until("a crash", func() bool { return r.cars[seat].wrecked })
}

func (r *rig) press(d grid.Dir) {
	r.inputs[blueSeat].Press = d
	r.run(1)
}

func (r *rig) smoke() {
	r.inputs[blueSeat].Action = true
	r.run(1)
}

// skipStage clears the stage and waits for the next to start.
func (r *rig) skipStage() {
	r.untilPhase(racing)
	r.flags = r.flags[:0]
	r.untilPhase(ready)
}

func (r *rig) heard(effect engine.Sound) bool {
	return slices.ContainsFunc(r.cues, func(cue engine.Cue) bool { return cue.Sound == effect })
}

// draw returns the frame that a seat's player sees.
func (r *rig) draw(seat int) *stage.Stage {
	view := engine.View{Seat: seat, Own: make([]bool, len(r.seats)), Names: make([]string, len(r.seats))}
	view.Own[seat] = true
	s := new(stage.Stage)
	r.game.Draw(s, view)
	return s
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
