package rallyx

import (
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/rig"
)

var skills = []engine.Skill{engine.Easy, engine.Normal, engine.Hard}

func TestEasyBotHeadsForTheNearestLivingPrey(t *testing.T) {
	r := sketch(t, teamsMode.Name, "###", "#g#", "# #", "#b#", "# #", "# #", "# #").seatBots(engine.Easy)
	far := &r.cars[greenSeat+1]
	far.wrecked, far.Pos = false, grid.Point{X: 1, Y: 6}.Center()
	usually := func(d grid.Dir) bool {
		votes := 0
		for range 20 {
			if r.Bots[0].Think().Press == d {
				votes++
			}
		}
		return votes > 12
	}
	rig.Want(t, "up to the nearer", usually(grid.Up), true)
	r.cars[greenSeat].wreck()
	rig.Want(t, "down to the living", usually(grid.Down), true)
}

func TestEasyBotTurnsBackOnlyInADeadEnd(t *testing.T) {
	r := onTown(t, teamsMode.Name, 1).seatBots(engine.Easy) // which has no dead end
	for range engine.Second * 60 {
		before := slices.Clone(r.cars)
		r.Run(1)
		for seat := range r.cars {
			c, was := &r.cars[seat], &before[seat]
			if c.Dir == was.Dir.Opposite() && was.spin == 0 && !was.wrecked && r.Phase == racing {
				t.Fatalf("tick %d: seat %d turned back", r.tick, seat)
			}
		}
	}
}

func TestEasyBotSmokesAHunterWithinFiveCellsStraightBehind(t *testing.T) {
	for lane, want := range map[string]bool{
		"#r    b #": true, "#r     b #": false, "#r # b #": false, "#b  R#": false, "#g  b #": false,
	} {
		r := sketch(t, teamsMode.Name, kerb, lane).seatBots(engine.Easy)
		rig.Want(t, lane, r.Bots[0].Think().Action, want)
	}
}

func TestEasyTeamMatesFavourDifferentDirections(t *testing.T) {
	r := sketch(t, teamsMode.Name, "#####", "## ##", "# b #", "## ##").seatBots(engine.Easy)
	r.flags = r.flags[:0]
	for seat, want := range []grid.Dir{grid.Right, grid.Up, grid.Down} {
		r.cars[seat].outing = r.cars[0].outing
		rig.Want(t, "way", r.Bots[seat].Think().Press, want)
	}
}

func TestBetterBotsFindTheRealPathToAFlag(t *testing.T) {
	for _, skill := range skills[1:] {
		r := sketch(t, soloMode.Name, "#########", "#   b #*#", "# ##### #", "#       #").seatBots(skill)
		if ticks := r.Until(func() bool { return r.seats[0].Score > 0 }); ticks > 14*cellTicks {
			t.Errorf("%v took %d ticks for 13 cells", skill, ticks)
		}
	}
}

func TestBetterBotsEvadeAHunter(t *testing.T) {
	const tries = 20
	// The normal bot doesn't always notice in time.
	for skill, mostDeaths := range map[engine.Skill]int{engine.Normal: tries / 2, engine.Hard: 0} {
		deaths := 0
		for seed := range uint64(tries) {
			r := sketch(t, teamsMode.Name, kerb, "#         b      * R    #", "# ##################### #", "#                       #")
			r.SeatBots(seed, skill)
			r.Run(4 * engine.Second)
			deaths += r.seats[0].Deaths
		}
		if deaths > mostDeaths {
			t.Errorf("%v died %d times in %d", skill, deaths, tries)
		}
	}
}

func TestHardHunterGoesRoundToMeetItsPrey(t *testing.T) {
	for skill, want := range map[engine.Skill]grid.Dir{engine.Normal: grid.Right, engine.Hard: grid.Down} {
		r := sketch(t, teamsMode.Name, kerb, "#b g   #", "# #### #", "#      #")
		r.cars[1].outing, r.cars[0].wrecked = r.cars[0].outing, true // the second car is a hunter
		r.cars[greenSeat].behind = grid.Point{X: 2, Y: 1}
		rig.Want(t, skill.String(), r.Bot(1, skill, r.rng).Think().Press, want)
	}
}

func TestBotKnowsOnlyTheRocksThatItHasSeen(t *testing.T) {
	r := sketch(t, soloMode.Name, kerb, "# b           o*#", "# ############# #", "#               #").seatBots(engine.Hard)
	r.Run(4 * cellTicks)
	rig.Want(t, "heading with the rock out of sight", r.cars[0].Dir, grid.Right)
	r.Until(func() bool { return r.seats[0].Score > 0 })
	rig.Want(t, "deaths", r.seats[0].Deaths, 0)
}

func TestHardTeamBeatsTwoEasyOnesInAnyColour(t *testing.T) {
	for hard := range team(teamCount) {
		lineUp := []engine.Skill{engine.Easy, engine.Easy, engine.Easy}
		lineUp[hard] = engine.Hard
		r := onTown(t, teamsMode.Name, uint64(hard)).seatBots(lineUp...)
		r.Run(150 * engine.Second)
		rig.Want(t, hard.String()+" leads", r.seats[hard.seat(0)].Won, true)
	}
}

func TestHardBotReachesStageFourAlone(t *testing.T) {
	r := onTown(t, soloMode.Name, 1).seatBots(engine.Hard)
	r.Run(200 * engine.Second)
	if r.level < 4 {
		t.Errorf("reached stage %d", r.level)
	}
}

func BenchmarkTick(b *testing.B) {
	for _, skill := range skills {
		b.Run(skill.String(), func(b *testing.B) {
			rig.Benchmark(b, func(seed uint64) *rig.Rig { return onTown(b, teamsMode.Name, seed).seatBots(skill).Rig })
		})
	}
}
