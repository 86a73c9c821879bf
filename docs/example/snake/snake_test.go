package snake

import (
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/stage"
)

// play runs a game for twenty seconds.
func play(t *testing.T, withBot bool) engine.Game {
	t.Helper()
	g := Spec().New(gametest.Setup(t, Spec(), "classic", 1))
	bot, inputs := g.Bot(0, engine.Normal, nil), make([]engine.Input, 1)
	for range 20 * engine.Second {
		if withBot {
			inputs[0] = bot.Think()
		}
		g.Update(inputs, new(engine.Cues))
	}
	return g
}

func TestAnUnsteeredSnakeHitsTheWall(t *testing.T) {
	if status := play(t, false).Status(); !status.Over || status.Seats[0].Deaths != 1 {
		t.Errorf("got %+v", status)
	}
}

func TestTheSameSeedGivesTheSameGame(t *testing.T) {
	if a, b := gametest.Digest(play(t, true)), gametest.Digest(play(t, true)); a != b {
		t.Errorf("got %s and %s", a, b)
	}
}

func TestEachAppleAddsASegment(t *testing.T) {
	g := play(t, true)
	apples := g.Status().Seats[0].Score / applePoints
	screen := gametest.Screen(t, Spec(), g, engine.View{}, "ascii", 80, 24).Text
	if apples == 0 || strings.Count(screen, "[]") != apples {
		t.Errorf("after %d apples:\n%s", apples, screen)
	}
}

func TestEverySheetIsComplete(t *testing.T) {
	gametest.CheckArt(t, Spec(), []stage.Picture{"wall", "head", "body", "apple"})
}
