package match_test

import (
	"fmt"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/stage"
)

var toyKeys = map[rune]engine.Input{'>': {Press: grid.Right}, 'v': {Press: grid.Down}, '!': {Action: true}}

// play gives each key one second.
func play(t *testing.T, name, keys string) engine.Game {
	pick, err := catalog.New(toy.Spec())[0].PickChallenge(name)
	if err != nil {
		t.Fatal(err)
	}
	game, inputs := pick.NewTable(0).Game, make([]engine.Input, pick.Mode.Seats)
	for _, key := range keys {
		for range engine.Second - 1 {
			game.Update(make([]engine.Input, len(inputs)), nil)
		}
		inputs[0] = toyKeys[key]
		game.Update(inputs, nil)
	}
	return game
}

func TestTheRefereeEndsAnAttemptAndGivesItsStars(t *testing.T) {
	for _, c := range []struct {
		name, keys string
		ending     match.Ending
		stars      int
	}{
		{"thrice", ">>>", 0, 0},
		{"thrice", "!", match.Reached, 0},
		{"thrice", ">!>>", match.Reached, 1},
		{"thrice", ">>> !", match.Reached, 3},
		{"thrice", ">>>  !", match.Reached, 2},
		{"thrice", ">>>      !", match.Reached, 2},
		{"thrice", ">>>       !", match.TimeUp, 0},
		{"thrice", ">>>v!", match.Missed, 0},
		{"last", ">", 0, 0},
		{"last", ">>", match.Reached, 2},
	} {
		game := play(t, c.name, c.keys)
		got, over := match.OutcomeOf(game), game.Status().Over
		if got.Ending != c.ending || got.Stars != c.stars || over != (c.ending != 0) {
			t.Errorf("%s %q: got %+v, and over is %v", c.name, c.keys, got, over)
		}
	}
}

func TestTheClockCountsUpToTheNextDeadline(t *testing.T) {
	for _, c := range []struct{ name, keys, want string }{
		{"thrice", "> >", "TIME 3, 3 STARS 5, PRESSES 2"},
		{"thrice", "> >   ", "TIME 6, LIMIT 10, PRESSES 2"},
		{"last", ">", "TIME 1, GOAL 2"},
	} {
		var s stage.Stage
		play(t, c.name, c.keys).Draw(&s, engine.View{})
		var stats []string
		for _, stat := range s.HUD.Stats {
			stats = append(stats, fmt.Sprint(stat.Label, " ", stat.Value))
		}
		if got := strings.Join(stats, ", "); got != c.want {
			t.Errorf("%s %q: got %q, want %q", c.name, c.keys, got, c.want)
		}
	}
}
