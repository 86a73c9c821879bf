package ui

import (
	"image"
	"slices"
	"testing"

	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/look"
	"arcade/engine/internal/video/look/looks"
	"arcade/engine/internal/video/term"
	"arcade/engine/stage"
)

func TestANewcomersFirstEnterStartsTheFeaturedMode(t *testing.T) {
	for place, want := range []string{"quest", "solo", "grand-prix", "arcade"} {
		inArcade(t, func(t *testing.T, host Host) {
			host.Games = realGames
			if got := sitDown(t, host).press(downs(place)...).press(enter).room().Pick.Mode.Name; got != want {
				t.Errorf("%s starts in %s", realGames[place].ID, got)
			}
		})
	}
}

func TestTheMenuRemembersAModeEvenIfItIsTheFirst(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		host.Games = realGames
		sitDown(t, host).see("‹Quest›").press(right).see("‹Survival›", "1 to 4 players").quit()
		var err error
		if host.Settings, err = session.Vocabulary.LoadSettings(); err != nil {
			t.Fatal(err)
		}
		sitDown(t, host).see("‹Survival›")
	})
}

func TestRushAndABattleForTwoAreAFewKeysAway(t *testing.T) {
	for keys, want := range map[*[]string]catalog.Choice{
		{down, down, down, left, enter}: {Mode: "rush", Players: 1},
		{left, tab, down, right, enter}: {Mode: "battle", Players: 2},
	} {
		inArcade(t, func(t *testing.T, host Host) {
			host.Games = realGames
			if pick := sitDown(t, host).press(*keys...).room().Pick; pick.Mode.Name != want.Mode || pick.Players != want.Players {
				t.Errorf("%q starts %s for %d", *keys, pick.Mode.Name, pick.Players)
			}
		})
	}
}

func TestThePreviewBelongsToTheChosenLine(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, withTwoGames(host))
		widths := []int{}
		for _, inputs := range [][]string{{enter, right, "q", "q"}, {down}, {down}} { // the toy, the top, and the toy's save
			widths = append(widths, u.press(inputs...).Renderer.Scene.Followed().Size.X)
		}
		if u.see("▸ Continue"); !slices.Equal(widths, []int{14, 5, 14}) {
			t.Errorf("the previews are %v tiles wide", widths)
		}
	})
}

func TestEveryLogoFitsTheSmallestMenuInEveryLook(t *testing.T) {
	caps := term.Caps{Colors: 256, Unicode: true, Images: term.Images{Protocol: "kitty", Trust: term.Trusted, Cell: image.Pt(8, 16)}}
	for _, game := range realGames {
		for _, name := range look.Names {
			var c canvas.Canvas
			c.Reset(80, 24)
			fits := looks.New(name, "", caps).Portrait(&c, canvas.Rect{W: 80, H: 5}, *art.Of(&game.Spec).Logo, stage.Tile{Picture: "logo"})
			if !fits || looks.Bitmap(name, caps) != (c.Images() == 1) {
				t.Errorf("%s in the %s look: fits is %v, with %d images", game.ID, name, fits, c.Images())
			}
		}
	}
}
