package ui

import (
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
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

func TestAllSeeOneBoardOnWhichARivalsScoreIsNoRecord(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		host = choosing(host, catalog.Choice{Mode: "party"})
		ann, bob := visit(t, host, "ann").press(enter), visit(t, host, "bob").press(enter)
		ann.press(right, right, down).see("1 ann 20", "!2 bob")
		bob.press(right, down)
		ann.press("").see("1 ann 20", "2 bob 10", "!record")
	})
}

// timedToy reports a track that takes a second less for each point.
type timedToy struct{ engine.Game }

func (g timedToy) Report(seat int) engine.Report {
	return engine.Report{Splits: []engine.Split{{Name: "yard", Title: "Yard", Ticks: (60 - g.Status().Seats[seat].Score) * engine.Second}}}
}

func TestTheResultsCompareEachTrackWithItsBest(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		spec := toy.Spec()
		spec.New = func(setup engine.Setup) engine.Game { return timedToy{toy.Spec().New(setup)} }
		host.Games = catalog.New(spec)
		u := sitDown(t, host).press(enter, right, down).see("Yard 50.00 s first time")
		u.press(enter, right, right, down).see("Yard 40.00 s 10.00 s faster!")
		u.press(enter, right, down).see("Yard 50.00 s best 40.00 s")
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
