package rallyx

import (
	"slices"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

var skills = []engine.Skill{engine.Easy, engine.Normal, engine.Hard}

func TestEasyBotHeadsForTheNearestLivingPrey(t *testing.T) {
	r := sketch(t, teamsMode, "###", "#g#", "# #", "#b#", "# #", "# #", "# #").seatBots(engine.Easy)
	far := &r.cars[greenSeat+1]
	far.wrecked, far.Pos = false, grid.Point{X: 1, Y: 6}.Center()
	usually := func(d grid.Dir) bool {
		votes := 0
		for range 20 {
			if r.bots[0].Think().Press == d {
				votes++
			}
		}
		return votes > 12
	}
	expect(t, "up to the nearer", usually(grid.Up), true)
	r.cars[greenSeat].wreck()
	expect(t, "down to the living", usually(grid.Down), true)
}

func TestEasyBotTurnsBackOnlyInADeadEnd(t *testing.T) {
	r := onTown(t, teamsMode, 1).seatBots(engine.Easy) // which has no dead end
	for range engine.Second * 60 {
		before := slices.Clone(r.cars)
		r.run(1)
		for seat, in := range r.inputs {
			if c, was := &r.cars[seat], &before[seat]; c.Dir == was.Dir.Opposite() && was.spin == 0 && !was.wrecked && r.phase == racing {
				t.Fatalf("tick %d: seat %d turned back with %+v", r.tick, seat, in)
			}
		}
	}
}

func TestEasyBotSmokesAHunterWithinFiveCellsStraightBehind(t *testing.T) {
	for lane, want := range map[string]bool{
		"#r    b #": true, "#r     b #": false, "#r # b #": false, "#b  R#": false, "#g  b #": false,
	} {
		r := sketch(t, teamsMode, kerb, lane).seatBots(engine.Easy)
		expect(t, lane, r.bots[0].Think().Action, want)
	}
}

func TestEasyTeamMatesFavourDifferentDirections(t *testing.T) {
	r := sketch(t, teamsMode, "#####", "## ##", "# b #", "## ##").seatBots(engine.Easy)
	r.flags = r.flags[:0]
	for seat, want := range []grid.Dir{grid.Right, grid.Up, grid.Down} {
		r.cars[seat].outing = r.cars[0].outing
		expect(t, "way", r.bots[seat].Think().Press, want)
	}
}

func TestBetterBotsFindTheRealPathToAFlag(t *testing.T) {
	for _, skill := range skills[1:] {
		r := sketch(t, soloMode, "#########", "#   b #*#", "# ##### #", "#       #").seatBots(skill)
		if ticks := r.until("the flag", func() bool { return r.seats[0].Score > 0 }); ticks > 14*cellTicks {
			t.Errorf("%v took %d ticks for 13 cells", skill, ticks)
		}
	}
}

func TestBetterBotsEvadeAHunter(t *testing.T) {
	for _, skill := range skills[1:] {
		r := sketch(t, teamsMode, kerb, "#         b      * R    #", "# ##################### #", "#                       #")
		r.bots[0] = r.Bot(0, skill, r.rng)
		r.run(4 * engine.Second)
		expect(t, skill.String()+" deaths", r.seats[0].Deaths, 0)
	}
}

func TestBotKnowsOnlyTheRocksThatItHasSeen(t *testing.T) {
	r := sketch(t, soloMode, kerb, "# b           o*#", "# ############# #", "#               #").seatBots(engine.Hard)
	r.run(4 * cellTicks)
	expect(t, "heading with the rock out of sight", r.cars[0].Dir, grid.Right)
	r.until("the flag", func() bool { return r.seats[0].Score > 0 })
	expect(t, "deaths", r.seats[0].Deaths, 0)
}

func TestHardTeamBeatsTwoEasyOnesInAnyColour(t *testing.T) {
	for hard := range team(teamCount) {
		lineUp := []engine.Skill{engine.Easy, engine.Easy, engine.Easy}
		lineUp[hard] = engine.Hard
		r := onTown(t, teamsMode, uint64(hard)).seatBots(lineUp...)
		r.run(150 * engine.Second)
		expect(t, hard.String()+" leads", r.seats[hard.seat(0)].Won, true)
	}
}

func TestHardBotReachesStageFourAlone(t *testing.T) {
	r := onTown(t, soloMode, 1).seatBots(engine.Hard)
	r.run(200 * engine.Second)
	if r.level < 4 {
		t.Errorf("reached stage %d", r.level)
	}
}

// BenchmarkTick times Think for nine bots, Update and Status, and reports the
// time within which 99 % of ticks are done.
func BenchmarkTick(b *testing.B) {
	for _, skill := range skills {
		b.Run(skill.String(), func(b *testing.B) {
			r := onTown(b, teamsMode, 1).seatBots(skill)
			var times []time.Duration
			for b.Loop() {
				began := time.Now()
				r.run(1)
				r.Status()
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)*99/100]), "p99-ns")
		})
	}
}

func BenchmarkDraw(b *testing.B) {
	r := onTown(b, teamsMode, 1).seatBots(engine.Easy)
	r.run(10 * engine.Second)
	var s stage.Stage
	view := engine.View{Own: make([]bool, len(r.seats))}
	b.ReportAllocs()
	for b.Loop() {
		s.Clear()
		r.game.Draw(&s, view)
	}
}
