package replay

import (
	"errors"
	"slices"

	"arcade/engine"
	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/stage"
)

// Rival is a replay of one player that has been checked, and can be raced.
type Rival struct {
	*Replay
	Name    string
	Score   int
	Attempt match.Outcome // if it is of a challenge
	ByTime  bool          // it is raced to a challenge's goal, and not for points

	gains []gain
}

// gain is a tick at which a rival's score rose.
type gain struct{ tick, score int }

// NewRival checks a replay, and returns it as a rival.
func NewRival(recorded *Replay) (*Rival, error) {
	if slices.ContainsFunc(recorded.moves, func(m move) bool { return m.input.Person > 1 }) {
		return nil, errors.New("only a game of one player can be raced")
	}
	seat := recorded.End.Seat
	r := &Rival{Replay: recorded, Score: recorded.End.Scores[seat]}
	highest := 0
	table, err := recorded.Check(func(t *match.Table, _ []engine.Input) {
		if score := t.Status.Seats[seat].Score; score > highest {
			highest, r.gains = score, append(r.gains, gain{t.Ticks, score})
		}
	})
	if err != nil {
		return nil, err
	}
	terms, _ := recorded.Pick.Challenge()
	r.Name, r.Attempt = table.Names[seat], match.OutcomeOf(table.Game)
	r.ByTime = r.Attempt.Ending == match.Reached && !terms.Outlast
	return r, nil
}

// Race returns the game in which the rival is raced.
func (r *Rival) Race(today string) catalog.Pick { return r.Pick.Race(r.Setup, r.End.Seat, today) }

// tickOf returns when the rival first had a score, or else when their game ended.
func (r *Rival) tickOf(score int) int {
	at, _ := slices.BinarySearchFunc(r.gains, score, func(g gain, score int) int { return g.score - score })
	if at == len(r.gains) {
		return r.End.Ticks
	}
	return r.gains[at].tick
}

// Ghost is a rival's game, played at a table of its own in step with a live one.
// It only ever reads the live table.
type Ghost struct {
	// Lead is how far the live player is ahead: in ticks if the rival is raced
	// by time, and otherwise in points.
	Lead int

	rival    *Rival
	playback *Playback
	score    int // the live player's, at the last tick
	stage    stage.Stage
}

// Ghost returns the rival's ghost at the start of its game.
func (r *Rival) Ghost() *Ghost { return &Ghost{rival: r, playback: r.Play()} }

// Follow catches up with the live table.
func (g *Ghost) Follow(live *match.Table) {
	own, seat := g.playback.Table, g.rival.End.Seat
	for own.Ticks < live.Ticks && !g.playback.Done() {
		g.playback.Step()
	}
	if !live.Taken[seat] || live.Status.Over {
		return
	}
	score := live.Status.Seats[seat].Score
	if !g.rival.ByTime {
		g.Lead = score - own.Status.Seats[seat].Score
		return
	}
	// Points stand in for the way to the goal. Each gain is a split time, and
	// the lead shrinks once the rival's next gain is overdue.
	if score > g.score {
		g.Lead = g.rival.tickOf(score) - live.Ticks
	}
	g.Lead, g.score = min(g.Lead, g.rival.tickOf(score+1)-live.Ticks), score
}

// Draw adds the rival's figure to a frame of the live game, under all other
// sprites. It is left out while the two games are at different levels.
func (g *Ghost) Draw(s *stage.Stage, live *match.Table, view engine.View) {
	own := g.playback.Table
	if g.playback.Done() || own.Status.Level != live.Status.Level {
		return
	}
	g.stage.Clear()
	view.Seat = g.rival.End.Seat
	if base.Catch(func() { own.Game.Draw(&g.stage, view) }) != nil {
		return // no check of a file calls Draw, and a ghost must not end the live game
	}
	at := slices.IndexFunc(g.stage.Sprites, func(sprite stage.Sprite) bool { return sprite.Followed })
	if at < 0 {
		return
	}
	figure := g.stage.Sprites[at]
	figure.Followed, figure.Faint = false, true
	s.Sprites = slices.Insert(s.Sprites, 0, figure)
	if len(s.HUD.Blips) > 0 {
		s.HUD.Blips = slices.Insert(s.HUD.Blips, 0, stage.Blip{At: figure.At, Color: stage.Gray, Shape: '?'})
	}
}
