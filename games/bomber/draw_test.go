package bomber

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/conform"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
)

// skirmish is a moment with a little of everything in it.
func skirmish(t *testing.T, mode string) *scene {
	s := builtin(t, mode, 1, 0)
	s.Run(pointerTicks + 1)
	clearRow(s, 3)
	clearRow(s, 11)
	for it := itemBomb; it <= itemSkull && len(s.rules.loot) > 0; it++ {
		s.items.Set(at(2+int(it), 11), it)
	}
	s.plant(1, at(1, 2), fuseTicks)
	s.plant(2, at(7, 3), 1)
	s.Hold(grid.Right, slowestStride)
	return s
}

func TestGoldenScreens(t *testing.T) {
	for _, look := range []string{"text", "ascii"} {
		conform.Golden(t, "survival-"+look, skirmish(t, modeSurvival).Screen(look, 80, 24).Text)
		conform.Golden(t, "battle-"+look, skirmish(t, modeBattle).Screen(look, 80, 24).Text)
	}
	conform.Golden(t, "quest-text", questFrom(t, 11).Screen("text", 80, 24).Text)
	conform.Golden(t, "small", skirmish(t, modeBattle).Screen("ascii", 52, 16).Text)
	conform.Golden(t, "pixel", skirmish(t, modeBattle).Screen("auto", 160, 50).Colors)
}

func TestItemsAreLetteredByTheirNamesInASCII(t *testing.T) {
	s := skirmish(t, modeBattle)
	for _, size := range []grid.Point{at(80, 24), at(100, 30), at(120, 30), at(120, 36), at(120, 40), at(160, 50), at(200, 55), at(200, 60)} {
		text := s.Screen("ascii", size.X, size.Y).Text
		for _, kind := range itemKinds[itemFast : itemSafe+1] {
			word := kind.name
			rig.Want(t, fmt.Sprint(word, " at ", size), strings.Contains(text, word), true)
		}
	}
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
				frame := s.Screen(window.look, window.cols, window.rows)
				for line := range strings.Lines(frame.Text + frame.Colors) {
					cells := []rune(line)
					half += string(cells[:min(len(cells), window.cols/2)])
				}
				return half
			}
			with, without := builtin(t, modeSurvival, 1), builtin(t, modeSurvival, 1)
			with.Action()
			without.Run(1)
			rig.Want(t, "the frames differ", arena(with) != arena(without), true)
		})
	}
}

func TestADeathThrows24SparksFor30Ticks(t *testing.T) {
	s := builtin(t, modeSurvival, 1)
	blowUp(s, 0)
	s.Run(29)
	rig.Want(t, "sparks on the last tick", len(s.Sprites(kit.Spark)), 24)
	s.Run(1)
	rig.Want(t, "sparks after it", len(s.Sprites(kit.Spark)), 0)
}

func TestEverySheetHasTheRarePictures(t *testing.T) {
	pictures := []stage.Picture{picBlock, picShadow, picSprout, picZapBomb, picBubble, picDying, kit.Spark, picStar, picHeart,
		picHeroCheering, picRivalCheering, picExit, picShutExit, picGlint, picPuff, picIcicle, picBossShadow,
		picFlag, picBelt, picIce, picHole, picCurse, picCart, picAim}
	for _, look := range []scenery{stadium, woods, glacier, foundry} {
		pictures = append(pictures, look.paving, look.trimming, look.border, look.pillar, look.brick, look.rubble)
	}
	for _, kind := range monsterKinds {
		pictures = append(pictures, kind.picture, cmp.Or(kind.rousedPicture, kind.picture))
	}
	for _, kind := range bossKinds[king:] {
		pictures = append(pictures, kind.picture)
	}
	for _, kind := range itemKinds[itemBomb:] {
		pictures = append(pictures, kind.picture)
	}
	gametest.CheckArt(t, Spec(), pictures)
}

func TestSoundsAreWellWritten(t *testing.T) {
	conform.Tunes(t, Spec(), soundEnding)
	music := Spec().Music
	for _, voice := range music.Voices {
		bar := music
		for notes := range strings.SplitSeq(strings.TrimSuffix(voice.Notes, " | "), "|") {
			voice.Notes = notes
			bar.Voices = append(bar.Voices[:0:0], voice)
			rig.Want(t, "length of the bar "+notes, bar.Duration(), music.Duration()/16)
		}
	}
}

func TestAChainIsCountedAndShakesTheViewAtItsThirdBomb(t *testing.T) {
	s := sketch(t, modeSurvival, "            ")
	s.plant(0, at(1, 1), 1)
	s.plant(0, at(4, 1), never/2)
	s.plant(0, at(7, 1), never/2)
	for bombs := 1; bombs <= 3; bombs++ {
		s.Until(func() bool { return len(s.bombs) == 3-bombs })
		shown, count := s.Stage(s.View(0)), 1
		for _, label := range shown.Labels {
			if label.Size > 0 {
				count = label.Number
			}
		}
		rig.Want(t, "the count", count, bombs)
		rig.Want(t, "a shake", shown.Shake != grid.Pos{}, bombs == 3)
	}
}
