package rallyx

import (
	"slices"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
)

func newCupScene(t *testing.T, seed uint64) (*scene, *cup) {
	r := onTown(t, cupMode.Name, seed)
	return r, r.Game.(*cup)
}

// finishRace ends a race with the given scores for blue, red and green.
func (r *scene) finishRace(scores ...int) {
	r.untilPhase(racing)
	for t, score := range scores {
		r.cars[team(t).seat(0)].earned = score
	}
	r.flags, r.reserve = r.flags[:0], 0
	r.untilPhase(cleared)
}

func TestCupIsThreeCoursesAndEndsOnAPodium(t *testing.T) {
	r, g := newCupScene(t, 1)
	r.seatBots(engine.Normal)
	var courses []string
	for range cupRaces {
		r.untilPhase(racing)
		courses = append(courses, r.name)
		r.untilPhase(standings)
		rig.Want(t, "anyone has won yet", slices.ContainsFunc(r.seats, func(s engine.SeatStatus) bool { return s.Won }), false)
	}
	rig.Want(t, "courses", strings.Join(courses, " "), "TOWN HARBOR SPEEDWAY")
	conform.Golden(t, "standings", r.Screen("ascii", 80, 24).Text)
	r.untilPhase(podium)
	rig.Want(t, "fanfares", r.Heard(soundPodium), 1)
	conform.Golden(t, "podium", r.Screen("ascii", 80, 24).Text)
	rig.Want(t, "ticks on the podium", r.Until(func() bool { return g.Status().Over }), podiumTicks)
}

func TestCupGoesToMostPointsAndThenToMostScore(t *testing.T) {
	for name, c := range map[string]struct {
		races  [cupRaces][teamCount]int
		points [teamCount]int
		winner team
	}{
		"points beat score":     {[cupRaces][teamCount]int{{9000, 200, 100}, {100, 300, 200}, {100, 300, 200}}, [...]int{16, 26, 15}, red},
		"score settles a tie":   {[cupRaces][teamCount]int{{300, 200, 100}, {100, 300, 200}, {200, 100, 900}}, [...]int{19, 19, 19}, green},
		"a tied race is shared": {[cupRaces][teamCount]int{{200, 200, 100}, {300, 100, 100}, {0, 0, 0}}, [...]int{30, 26, 19}, blue},
	} {
		r, g := newCupScene(t, 1)
		for _, scores := range c.races {
			r.finishRace(scores[:]...)
		}
		r.untilPhase(over)
		for seat, status := range r.seats {
			side := r.cars[seat].team
			rig.Want(t, name+": points", g.results[side].points(), c.points[side])
			rig.Want(t, name+": won", status.Won, side == c.winner)
		}
		rig.Want(t, name+": headline", g.Report(c.winner.seat(0)).Headline, "CUP WINNERS")
	}
}

func TestClockEndsARaceThatNobodyFinishes(t *testing.T) {
	r := sketch(t, cupMode.Name, kerb, loneLane)
	rig.Want(t, "ticks", r.untilPhase(cleared), 90*engine.Second)
	rig.Want(t, "beeps", r.Heard(soundClock), 10)
	rig.Want(t, "banner", r.Stage(r.View(0)).Banner.Text, "TIME UP")
}

func TestNobodyIsOutOfACup(t *testing.T) {
	r := sketch(t, cupMode.Name, kerb, "#b  R#")
	r.Join(blueSeat)
	r.Until(func() bool { return r.seats[blueSeat].Deaths == teamsRules.lives+2 })
	rig.Want(t, "person", r.cars[blueSeat].driver.Person != 0, true)
}

func TestOnlyAPersonSkipsTheTablesAndNotByAccident(t *testing.T) {
	r, _ := newCupScene(t, 1)
	r.Join(blueSeat)
	mash := func(seat int, until phase) int {
		return r.Until(func() bool {
			r.Inputs[seat].Action = true
			return r.Phase == until
		})
	}
	r.finishRace()
	rig.Want(t, "a person's wait", mash(blueSeat, standings), 3*engine.Second/2)
	r.Inputs[blueSeat].Action = false
	rig.Want(t, "a bot's wait", mash(redSeat, ready), standingsTicks)
}

func TestEveryCarHasEveryPitAndEverySlotInACup(t *testing.T) {
	r, _ := newCupScene(t, 2)
	var slots, pits [teamCount * teamSize][cupRaces]bool
	for range cupRaces {
		r.untilPhase(racing)
		for seat, c := range r.cars {
			slots[seat][c.slot] = true
			for pit, starts := range r.pits {
				pits[seat][pit] = pits[seat][pit] || slices.Contains(starts, c.start.Pos.Cell())
			}
		}
		r.finishRace()
	}
	for seat := range r.cars {
		rig.Want(t, "slots", slots[seat], [...]bool{true, true, true})
		rig.Want(t, "pits", pits[seat], [...]bool{true, true, true})
	}
}
