package ui

import (
	"testing"

	"arcade/engine/internal/store"
)

func TestAMapIsDrawnTriedAndChosenFromTheMenu(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(tab).moveTo("Edit map").press(enter).see("new Toy map")
		u.press(right, "#", "p", right).see("SCORE 10").press("q").see("*new Toy map")
		u.press("w").see("WATCHING").press("q", "q").see("UNSAVED CHANGES")
		u.press(enter).see("TITLE").press("Back Lot", enter).see("AUTHOR").press("Kim", enter)
		u.see("back-lot").press(enter).see("Map ‹ Back Lot")
		if names := ranked(); names != "" {
			t.Errorf("a game from the editor was ranked: %s", names)
		}
	})
}

func TestQuittingInATrialKeepsADraft(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		sitDown(t, host).press(tab).moveTo("New map").press(enter, enter, right, "#", "p").quit()
		sitDown(t, host).press(tab).moveTo("New map").press(enter).see("UNSAVED WORK")
	})
}

func TestAVisitorHasNoWayIntoTheEditor(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		visit(t, host, "ann").press(tab).see("Map", "!Edit", "!New")
	})
}

func TestTheBestTrialIsSavedAsTheScoreToBeat(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(tab).moveTo("Edit map").press(enter)
		u.press("w").see("WATCHING").press("q").see("No faults", "!To beat")
		u.press("p", right, up, right).see("SCORE 20").press("p").moveTo("Restart").press(enter, right).see("SCORE 10")
		u.press("q").see("20 is now the score to beat")
		u.press("q", enter, enter, "Kim", enter, enter).see("Map ‹ My Yard").moveTo("Map").see("by Kim")
		if best := store.OwnMapSets(host.Games)[0].Maps[0].Best; best.String() != "20 in solo on normal" {
			t.Errorf("the file has %v", best)
		}
	})
}
