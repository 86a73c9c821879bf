package ui

import (
	"strings"
	"testing"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
)

func TestPlayersAndSpectatorsSeeOneResultThatNamesTheWinner(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		host = choosing(host, catalog.Choice{Mode: "bout"})
		ann, bob := visit(t, host, "ann").press(enter), visit(t, host, "bob").press(enter)
		cy := visit(t, host, "cy").moveTo("Rooms").press(enter, enter)
		ann.press(enter)
		bob.press(enter, "", "", "")
		bob.press(up).see("BOB WINS").press("q") // a bot gets the seat, and the result must not follow
		for _, u := range []*tester{ann, cy} {
			u.press("").see("BOB WINS", "ann", "NPC 001", "1st", "2nd", "3rd")
		}
	})
}

func TestOnlyAScoreThatBeatsAnotherIsARecord(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, right, down).see("GAME OVER", "!record")
		u.press(enter, right, down).see("GAME OVER", "!record")
		u.press(enter, right, right, right, down).see("NEW RECORD", "beats the record by 20")
	})
}

func TestTheHelpOpensDuringPlayAndHoldsTheGame(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, "?").see("Down ends the game.")
		if ticks := u.ticks(); u.press("", "q").see("SCORE 0").ticks() != ticks {
			t.Errorf("the game went on from tick %d to %d", ticks, u.ticks())
		}
	})
}

func TestEnterTakesASeatAsTheActionKeyDoes(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		host = choosing(host, catalog.Choice{Mode: "party"})
		visit(t, host, "ann").press(enter)
		visit(t, host, "bob").moveTo("Rooms").press(enter, enter).see("WATCHING").press(enter).see("!WATCHING")
	})
}

func TestAPodiumNamesAllOfEight(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u, names := sitDown(t, host), strings.Fields("ann bob cy di ed flo gus hal")
		var finishers []widget.Finisher
		for i, name := range names {
			finishers = append(finishers, widget.Finisher{Name: name, Place: i + 1, Points: "9 points"})
		}
		u.Surface.Reset(u.cols, u.rows)
		u.Surface.Podium(canvas.Rect{W: 76, H: 15}, finishers)
		u.see(names...).see("1st", "3rd", "8 hal 9 points")
	})
}
