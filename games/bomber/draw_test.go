package bomber

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/conform"
)

var firstSeat = engine.View{Own: []bool{true, false, false, false}, Names: []string{"A", "B", "C", "D"}}

func (s *scene) screen(look string, cols, rows int) gametest.Frame {
	return gametest.Screen(s.t, Spec(), s.game, engine.View{}, look, cols, rows)
}

// skirmish is a moment with a little of everything in it.
func skirmish(t *testing.T, mode string) *scene {
	s := builtin(t, mode, 1)
	s.inputs[0].Person = 1
	s.run(pointerTicks + 1)
	clearRow(s, 3)
	clearRow(s, 11)
	for it := extraBomb; it <= shield && s.battle; it++ {
		s.items.Set(at(2+int(it), 11), it)
	}
	s.plant(1, at(1, 2), fuseTicks)
	s.plant(2, at(7, 3), 1)
	s.hold(grid.Right, slowestStride)
	return s
}

func TestGoldenScreens(t *testing.T) {
	for _, look := range []string{"text", "ascii"} {
		conform.Golden(t, "survival-"+look, skirmish(t, modeSurvival).screen(look, 80, 24).Text)
		conform.Golden(t, "battle-"+look, skirmish(t, modeBattle).screen(look, 80, 24).Text)
	}
	conform.Golden(t, "small", skirmish(t, modeBattle).screen("ascii", 52, 16).Text)
	conform.Golden(t, "pixel", skirmish(t, modeBattle).screen("auto", 160, 50).Colors)
}

func TestABombShowsInTheVeryNextFrame(t *testing.T) {
	for _, window := range []struct {
		look       string
		cols, rows int
	}{
		{"ascii", 52, 16}, {"text", 52, 16}, {"ascii", 80, 24}, {"text", 80, 24}, {"mono", 80, 24},
		{"pixel", 80, 24}, {"pixel", 120, 30}, {"pixel", 160, 50}, {"pixel", 200, 60},
	} {
		t.Run(fmt.Sprint(window), func(t *testing.T) {
			// The left half of the window leaves out the panel's count of bombs.
			arena := func(s *scene) (half string) {
				frame := s.screen(window.look, window.cols, window.rows)
				for line := range strings.Lines(frame.Text + frame.Colors) {
					cells := []rune(line)
					half += string(cells[:min(len(cells), window.cols/2)])
				}
				return half
			}
			with, without := builtin(t, modeSurvival, 1), builtin(t, modeSurvival, 1)
			with.action()
			without.run(1)
			want(t, "the frames differ", arena(with) != arena(without), true)
		})
	}
}

func TestADeathThrows24SparksFor30Ticks(t *testing.T) {
	s := builtin(t, modeSurvival, 1)
	sparks := func() (count int) {
		var frame stage.Stage
		s.Draw(&frame, firstSeat)
		for _, sprite := range frame.Sprites {
			if sprite.Picture == picSpark {
				count++
			}
		}
		return count
	}
	blowUp(s, 0)
	s.run(29)
	want(t, "sparks on the last tick", sparks(), 24)
	s.run(1)
	want(t, "sparks after it", sparks(), 0)
}

func TestEverySheetHasTheRarePictures(t *testing.T) {
	pictures := []stage.Picture{picBlock, picShadow, picSprout, picRemote, picBubble, picDying, picSpark, picStar, picHeart}
	for _, kind := range itemKinds[extraBomb:] {
		pictures = append(pictures, kind.picture)
	}
	gametest.CheckArt(t, Spec(), pictures)
}

func TestSoundsAreWellWritten(t *testing.T) {
	for id := soundReady; id <= soundDraw; id++ {
		if err := effects[id].Check(); err != nil || effects[id].Duration() == 0 {
			t.Errorf("effect %d is missing or wrong: %v", id, err)
		}
	}
	if err := music.Check(); err != nil {
		t.Fatal(err)
	}
	want(t, "length of the music", music.Duration().Round(time.Second), 30*time.Second)
	for _, voice := range music.Voices {
		bar := music
		for notes := range strings.SplitSeq(strings.TrimSuffix(voice.Notes, " | "), "|") {
			voice.Notes = notes
			bar.Voices = append(bar.Voices[:0:0], voice)
			want(t, "length of the bar "+notes, bar.Duration(), music.Duration()/16)
		}
	}
}
