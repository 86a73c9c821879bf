package headon

import (
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
)

// duelScene is a duel on the rig, with its state in reach.
type duelScene struct {
	*duel
	*rig.Rig
}

func newDuelScene(t testing.TB, rounds int) *duelScene {
	setup := gametest.Setup(t, Spec(), duelMode.Name, 1)
	setup.Rounds = rounds
	r := rig.New(t, Spec(), setup)
	return &duelScene{r.Game.(*duel), r}
}

func (r *duelScene) reach(p phase) { r.Until(func() bool { return r.Phase == p }) }

func (r *duelScene) press(seat int, arrows ...grid.Dir) {
	for _, arrow := range arrows {
		r.Inputs[seat].Press = arrow
		r.Run(1)
	}
}

// dodgeThenIdle plays a round in which the given seat leaves the outer lane
// when it drives, and nobody does anything else.
func (r *duelScene) dodgeThenIdle(seat int) {
	for range duelSeats {
		r.reach(ready)
		if r.driver == seat {
			r.press(seat, grid.Down)
		}
		r.reach(racing)
	}
	r.reach(judging)
}

func TestSteeredChaserCrossesOneLaneAndOnlyWhenAsked(t *testing.T) {
	r := newDuelScene(t, 0)
	chaser := &r.race.chasers.cars[0]
	r.press(0, grid.Down, grid.Down)
	r.Until(func() bool { return chaser.Pos.Cell() == at(38, 15) })
	rig.Want(t, "lane when not asked", chaser.lane, 0)

	r.press(1, grid.Left, grid.Left) // inward, for a car that heads down the right side
	r.Until(func() bool { return chaser.heading == grid.Right })
	rig.Want(t, "lane two gaps later", chaser.lane, 1)
}

func TestChaserPaceDoesHalfAsMuch(t *testing.T) {
	r := newDuelScene(t, 0)
	for arrow, want := range map[grid.Dir]int{grid.Right: 15_000, grid.Left: 7_500} {
		r.press(1, arrow)
		rig.Want(t, "speed for "+arrow.String(), r.race.chaserSpeed(), want)
	}
}

func TestCrashSwapsTheRolesAndRefillsTheTrack(t *testing.T) {
	r := newDuelScene(t, 0)
	r.reach(crashed)
	rig.Want(t, "the driver", r.seats[0], engine.SeatStatus{Score: 280, Deaths: 1})
	rig.Want(t, "the chaser", r.seats[1], engine.SeatStatus{Kills: 1})
	r.reach(ready)
	rig.Want(t, "next driver", r.driver, 1)
	rig.Want(t, "dots", r.dots.left, 200)
	conform.Golden(t, "duel-swap", r.Screen("auto", 80, 24).Text)
}

func TestEqualHeatsAreADeadHeat(t *testing.T) {
	r := newDuelScene(t, 0)
	r.reach(judging)
	rig.Want(t, "rounds won", r.wins, [2]int{})
	r.reach(ready)
	rig.Want(t, "next opener", r.driver, 1)
}

func TestAsManyDotsSoonerTakeTheRound(t *testing.T) {
	rig.Want(t, "sooner", heat{dots: 9, ticks: 10}.compare(heat{dots: 9, ticks: 11}) > 0, true)
	rig.Want(t, "more", heat{dots: 9, ticks: 11}.compare(heat{dots: 8, ticks: 10}) > 0, true)
}

func TestHeatEndsOnTheClockOrWithOneDotMore(t *testing.T) {
	r := newDuelScene(t, 0)
	r.press(0, grid.Down)
	r.reach(racing)
	rig.Want(t, "ticks of a heat", r.Until(func() bool { return r.Phase == flagged }), 30*engine.Second)

	r = newDuelScene(t, 0)
	r.dodgeThenIdle(1)
	rig.Want(t, "dots", [2]int{r.heats[0].dots, r.heats[1].dots}, [2]int{28, 29})
	rig.Want(t, "trophy", r.Stage(r.View(0)).Trophy.Sides[1], stage.Side{Color: chaserColor, Wins: 1, Label: "DOTS", Value: 29})
	r.Action()
	rig.Want(t, "phase after the action key", r.Phase, ready)
	rig.Want(t, "next opener", r.driver, 1)
}

func TestRoundsTakeTheMatch(t *testing.T) {
	for chosen, want := range []int{3, 1, 2} {
		for seat := range duelSeats {
			r := newDuelScene(t, chosen)
			for range want {
				r.dodgeThenIdle(seat)
			}
			r.Run(judgingTicks)
			rig.Want(t, "over", r.Status().Over, true)
			rig.Want(t, "won", [2]bool{r.seats[seat].Won, r.seats[opponent(seat)].Won}, [2]bool{true, false})
			rig.Want(t, "rounds reported", r.Report(seat).Stats[0].Value, want)
		}
	}
}

func TestNewcomerToADuelWaitsForAHeatAndKeepsTheSeatsRounds(t *testing.T) {
	r := newDuelScene(t, 0)
	r.dodgeThenIdle(1)
	r.Join(1)
	r.Run(1)
	rig.Want(t, "the bot's score while the result shows", r.seats[1].Score, 290+roundPoints)
	r.reach(racing)
	rig.Want(t, "record", r.seats[1], engine.SeatStatus{})
	rig.Want(t, "rounds", r.wins[1], 1)
}

func TestRivalsRequestIsHidden(t *testing.T) {
	r := newDuelScene(t, 0)
	r.press(1, grid.Down)
	rig.Want(t, "signals that the driver sees", len(r.Sprites(signalPicture)), 0)
	r.press(0, grid.Down)
	r.Inputs[0].Press = grid.None
	rig.Want(t, "with their own", len(r.Sprites(signalPicture)), 1)
}

func TestBetterBotsWinDuelsFromEitherSeat(t *testing.T) {
	for seat := range duelSeats {
		r := newDuelScene(t, 2)
		skills := []engine.Skill{engine.Easy, engine.Easy}
		skills[seat] = engine.Hard
		r.SeatBots(1, skills...)
		r.reach(over)
		rig.Want(t, "hard has won", r.seats[seat].Won, true)
	}
}
