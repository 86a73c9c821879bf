package ui

import (
	"image"
	"slices"
	"testing"
	"testing/fstest"

	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/video/look/bitmap"
	"arcade/engine/internal/video/term"
)

const ctrlT, ctrlY = "\x14", "\x19"

// withBitmaps is inArcade with a toy that has true pixels.
func withBitmaps(t *testing.T, test func(*testing.T, Host)) {
	inArcade(t, func(t *testing.T, host Host) {
		spec := toy.Spec()
		spec.Art.(fstest.MapFS)["bitmap.txt"] = &fstest.MapFile{
			Data: []byte("look: bitmap\ntile: 2x2\nink: r=red\npixels wall\n|rr|\n|rr|\npixels hero\n|r.|\n|.r|\n"),
		}
		host.Games = catalog.New(spec)
		test(t, host)
	})
}

// in has the terminal say that it shows images.
func (u *tester) in(name string, trust term.Trust) *tester {
	u.FollowImages(term.Images{Terminal: name, Protocol: term.Sixel, Cell: image.Pt(8, 16), Trust: trust, Doubt: name + " is in doubt"})
	return u.press("")
}

func (u *tester) hasPixels(want bool) *tester {
	u.t.Helper()
	if _, got := u.Renderer.Look.(*bitmap.Look); got != want {
		u.t.Fatalf("true pixels: %v, want %v, on this screen:\n%s", got, want, u.text())
	}
	return u
}

func (u *tester) wait(seconds int) *tester { return u.press(slices.Repeat([]string{""}, seconds)...) }

// comeBack starts another session with the settings that were saved.
func comeBack(t *testing.T, host Host) *tester {
	t.Helper()
	var err error
	if host.Settings, err = session.Vocabulary.LoadSettings(); err != nil {
		t.Fatal(err)
	}
	return sitDown(t, host)
}

func TestAnUntriedTerminalIsOfferedTruePixelsOnce(t *testing.T) {
	withBitmaps(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).in("Rio", term.Untried).hasPixels(false).see("Ctrl-T")
		u.press(enter, right).see("SCORE 10", "Ctrl-T")
		u.wait(15).see("!Ctrl-T").press(ctrlT).hasPixels(false)
		comeBack(t, host).in("Rio", term.Untried).hasPixels(false).see("!Ctrl-T")
		comeBack(t, host).in("Contour", term.Untried).see("Ctrl-T")
		comeBack(t, host).in("tmux", term.Faulty).hasPixels(false).see("!Ctrl-T")
		comeBack(t, host).in("kitty", term.Trusted).hasPixels(true).see("!Ctrl-T")
	})
}

func TestATrialGoesBackAfterTenSecondsUnlessItIsConfirmed(t *testing.T) {
	withBitmaps(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter).in("Rio", term.Untried).press(ctrlT).see("Ctrl-Y", "10 s")
		u.press("y", up).wait(7).hasPixels(true).see("1 s").wait(1).hasPixels(false).see("Back to cells.")
		u.press(ctrlY).hasPixels(false)
		comeBack(t, host).in("Rio", term.Untried).hasPixels(false)

		comeBack(t, host).press(enter).in("Contour", term.Untried).press(ctrlT, ctrlY).wait(11).hasPixels(true)
		comeBack(t, host).in("Contour", term.Untried).hasPixels(true).see("!Ctrl-T")
		comeBack(t, host).in("Rio", term.Untried).hasPixels(false)
	})
}

func TestThePauseMenuPutsTruePixelsOnTrialAndSavesNothingUnconfirmed(t *testing.T) {
	withBitmaps(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).in("tmux", term.Faulty).press(enter, "p").moveTo("Look").press(right).hasPixels(true).see("bitmap", "Ctrl-Y")
		u.press("p") // which saves the settings
		if look := comeBack(t, host).Profile.Settings.Look; look != "auto" {
			t.Errorf("%q was saved", look)
		}
		u.wait(9).hasPixels(false).press("p").moveTo("Look").see("auto").press(right, right).hasPixels(false).see("mosaic", "!Ctrl-Y")
	})
}

func TestATrialFromTheSettingsWaitsForAPicture(t *testing.T) {
	withBitmaps(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).in("tmux", term.Faulty).moveTo("Settings").press(enter, right).see("bitmap", "next picture", "!Ctrl-Y")
		u.press(ctrlY).wait(11).press("q").moveTo("Toy").press(enter).hasPixels(true).see("Ctrl-Y").wait(10).hasPixels(false)
	})
}

func TestOnlyTheFlagForcesImagesOnAFaultyTerminal(t *testing.T) {
	withBitmaps(t, func(t *testing.T, host Host) {
		host.Settings.Look = "bitmap"
		sitDown(t, host).in("tmux", term.Faulty).hasPixels(false).see("No bitmap look: tmux is in doubt.")
		sitDown(t, host).in("Rio", term.Untried).hasPixels(true)
		u := sitDown(t, host)
		u.Caps.Forced = true
		u.in("tmux", term.Faulty).wait(11).hasPixels(true)
	})
}

func TestSteeringAsOnAzertyOffersTheLayoutAndDoesNotLeave(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		for _, presses := range [][]string{{"z", "q", "q"}, {"q", "z", "s", "d", " ", "q"}, {"zqq"}} {
			sitDown(t, host).press(enter).hurry(presses...).see("PAUSED", "▸ Use AZERTY")
		}
		for _, presses := range [][]string{{"z", "a", "q"}, {"z", "p"}, {"\x1b[?31u\x1b[122u", "\x1b[113;1:2u", "q"}} {
			sitDown(t, host).press(enter).hurry(presses...).see("PAUSED", "!AZERTY")
		}
		sitDown(t, host).press(enter, "z", "q", "p", "q").see("!AZERTY").press("q").see("!PAUSED")
		sitDown(t, host).press(enter, "z", "q", enter, "q").see("!PAUSED")
		if layout := comeBack(t, host).Profile.Settings.Layout; layout != "azerty" {
			t.Errorf("%q was saved", layout)
		}
	})
}
