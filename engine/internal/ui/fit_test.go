package ui

import (
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/engine/internal/rules/catalog"
	"arcade/games/bomber"
	"arcade/games/headon"
	"arcade/games/pacman"
	"arcade/games/rallyx"
)

var realGames = catalog.New(bomber.Spec(), rallyx.Spec(), headon.Spec(), pacman.Spec())

// pressUncut fails the test if an input leads to a screen that cuts off any words.
func (u *tester) pressUncut(inputs ...string) *tester {
	u.t.Helper()
	for _, input := range inputs {
		if u.Top() == nil {
			break
		}
		if u.press(input); u.Surface.Cut != "" {
			u.t.Fatalf("%q is cut off on this screen:\n%s", u.Surface.Cut, u.text())
		}
	}
	return u
}

func downs(n int) []string { return slices.Repeat([]string{down}, n) }

func TestNoScreenCutsOffItsWordsAt80x24(t *testing.T) {
	for _, game := range realGames {
		for i, mode := range game.Modes {
			t.Run(game.ID+" "+mode.Name, func(t *testing.T) {
				inArcade(t, func(t *testing.T, host Host) {
					host.Games, host.Settings.Pad = catalog.Catalog{game}, i%2 == 1
					host.Settings.Choices = map[string]catalog.Choice{game.ID: {Mode: mode.Name}}
					u := sitDown(t, host).pressUncut("", "?").pressUncut(downs(12)...).pressUncut(escape)
					u.pressUncut(tab).pressUncut(downs(12)...).pressUncut(escape)
					u.pressUncut(enter, "", "e", "", "p", down, escape)
				})
			})
		}
	}
}

func TestNoScreenFoundByChanceCutsOffItsWords(t *testing.T) {
	inputs := []string{up, down, down, down, left, right, right, enter, enter, escape, " ", "\t", "?", "e", "p"}
	inArcade(t, func(t *testing.T, host Host) {
		rng := rand.New(rand.NewPCG(1, 1))
		for run := range 16 {
			host.Games, host.Visitor = realGames, []string{"", "", "", "ann"}[run%4]
			u := sitDown(t, host).pressUncut(downs(run)...)
			for range 16 {
				u.pressUncut(inputs[rng.IntN(len(inputs))])
			}
			u.quit()
		}
	})
}

func TestThePadLeavesAWidePlayfieldWholeAndOffersNoActionThatItLacks(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		spec := headon.Spec()
		spec.Action = ""
		host.Games, host.Settings.Pad = catalog.New(spec), true
		u := sitDown(t, host).press(enter, "").see("◄◄ ▲▲ ▼▼ ►► pause")
		if !u.Renderer.ShowsAll(u.Renderer.Field) {
			t.Errorf("the playfield is cropped:\n%s", u.text())
		}
	})
}
