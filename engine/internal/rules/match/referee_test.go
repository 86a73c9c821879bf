package match_test

import (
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

func TestTheClockAndTheCountTakeThePlaceOfTheScore(t *testing.T) {
	var s stage.Stage
	play(t, "thrice", "> >").Draw(&s, engine.View{})
	if got := s.HUD.Stats; len(got) != 2 || got[0].Value != 7 || got[1].Label != "PRESSES" || got[1].Value != 2 {
		t.Errorf("got %+v", got)
	}
}
