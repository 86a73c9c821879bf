package room

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/match"
	"arcade/engine/internal/video/frame"
)

const ceremonyFrom, ceremonyUntil = 10 * engine.Second, 100 * engine.Second

// storyteller is the toy with two scenes of two seconds before its first tick, and a long ceremony later.
type storyteller struct {
	engine.Game
	ticks int
}

func (s *storyteller) Update(inputs []engine.Input, cues *engine.Cues) {
	s.ticks++
	s.Game.Update(inputs, cues)
}

func (s *storyteller) Status() engine.Status {
	status := s.Game.Status()
	status.Ceremony = s.ticks >= ceremonyFrom && s.ticks < ceremonyUntil
	if s.ticks == 0 {
		status.Scenes = []engine.Scene{{ID: 7, Ticks: 2 * engine.Second, Theme: 3}, {ID: 8, Ticks: 2 * engine.Second}}
	}
	return status
}

var storyGame = func() *catalog.Game {
	spec := toy.Spec()
	spec.New = func(setup engine.Setup) engine.Game { return &storyteller{Game: toy.Spec().New(setup)} }
	return catalog.New(spec)[0]
}()

func story(t *testing.T, fingers ...*finger) Request {
	req := request(t, "party", fingers...)
	req.Pick.Game = storyGame
	return req
}

// showing returns the scene that a viewer is shown after some time, and the game's ticks.
func (v *Viewer) showing(d time.Duration) (scene, ticks int) {
	ticks = v.after(d).Ticks
	var shown frame.Scene
	v.Capture(&shown, grid.Point{}, false)
	return shown.View.Scene, ticks
}

func TestScenesStopTheGameInTurnAndHaveTheirMusic(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := enter(t, new(Lobby), story(t, new(finger)))
		var theme atomic.Int64 // the room goes on playing while it is read
		v.Room.hold(func() { v.hear = func(_ engine.Cues, music match.Music) { theme.Store(int64(music.Theme)) } })
		if scene, ticks := v.showing(time.Second); scene != 7 || ticks != 0 || theme.Load() != 3 {
			t.Errorf("after one second: scene %d, tick %d, theme %d", scene, ticks, theme.Load())
		}
		if scene, ticks := v.showing(2 * time.Second); scene != 8 || ticks != 0 {
			t.Errorf("after three: scene %d, tick %d", scene, ticks)
		}
		if scene, ticks := v.showing(2 * time.Second); scene != 0 || ticks != engine.Second {
			t.Errorf("after five: scene %d, tick %d", scene, ticks)
		}
	})
}

func TestBotsAndTimeLimitsWaitForNoScene(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		timed := story(t, new(finger))
		timed.Pick.Setup.Seconds = 60
		for name, req := range map[string]Request{"bots": story(t), "a time limit": timed} {
			if scene, ticks := enter(t, new(Lobby), req).showing(time.Second); scene != 0 || ticks != engine.Second {
				t.Errorf("%s: scene %d, tick %d", name, scene, ticks)
			}
		}
	})
}

func TestASkipTakesEveryScreenWithASeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const moment = 100 * time.Millisecond
		lobby := &Lobby{Shared: true}
		ann, bob := enter(t, lobby, story(t, new(finger))), enter(t, lobby, story(t, new(finger)))
		enter(t, lobby, story(t)) // a spectator, who has no say
		skip := func(wait time.Duration, viewers ...*Viewer) (scene, ticks int) {
			pass(wait)
			for _, v := range viewers {
				v.Skip()
			}
			return ann.showing(moment)
		}
		if scene, _ := skip(moment, ann, bob); scene != 7 {
			t.Error("a scene was skipped before it could be seen")
		}
		if scene, _ := skip(5*moment, ann); scene != 7 {
			t.Error("one player skipped a scene for both")
		}
		if scene, _ := skip(0, bob); scene != 8 {
			t.Errorf("both skipped the first scene, and got scene %d", scene)
		}
		if _, ticks := skip(20*time.Second, bob); ticks >= ceremonyUntil || !ann.after(0).MaySkip {
			t.Error("one player skipped a ceremony for both")
		}
		if _, ticks := skip(0, ann); ticks < ceremonyUntil || ticks > ceremonyUntil+engine.Second {
			t.Errorf("both skipped the ceremony, and came to tick %d", ticks)
		}
	})
}
