package headon

import (
	"slices"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
)

func atEvent(t *testing.T, level int) (*scene, *grandPrix) {
	setup := gametest.Setup(t, Spec(), grandPrixMode.Name, 1)
	setup.Stage = level
	r := newScene(t, setup)
	return r, r.Game.(*grandPrix)
}

// finishAfter drives for some ticks with no chasers, and then takes the last dot.
func (r *scene) finishAfter(ticks int) {
	r.started().race.chasers.count = 0
	r.Run(ticks - 1)
	r.leaveOnlyDot(grid.Point{})
	r.dots.lay(r.track, r.race.player.Pos.Cell(), dot)
	r.put(r.race.player.Pos.Cell())
	r.Run(1)
	rig.Want(r.T, "phase", r.Phase, cleared)
}

func (r *scene) crash() {
	r.started().race.chasers.count = 0
	r.addChaser(r.race.player.Pos.Cell())
	r.Run(1 + crashTicks)
}

func TestIdleDriverSurvivesTheFirstTrackAndKeepsSeeingTheHint(t *testing.T) {
	r, _ := atEvent(t, 1)
	for range 30 {
		rig.Want(t, "hint", hint(r.Rig, 0).Name, laneLesson)
		r.Run(engine.Second)
	}
	rig.Want(t, "lives", r.lives(), 3)
}

func TestIdleDriverMeetsABoostPadBeforeAChaserOnDunes(t *testing.T) {
	r, _ := atEvent(t, 3)
	r.Until(func() bool { return r.run.rams > 0 || r.Phase == crashed })
	rig.Want(t, "phase at the first meeting", r.Phase, racing)
}

func TestTimeBonusIsForSecondsUnderPar(t *testing.T) {
	for seconds, bonus := range map[int]int{10: 2000, 31: 0} {
		r, _ := atEvent(t, 1)
		r.finishAfter(seconds * engine.Second)
		rig.Want(t, "score", r.seat[0].Score, r.run.dots*dotPoints+clearPoints+bonus)
	}
}

func TestOnlyACleanTrackWinsBackALife(t *testing.T) {
	r, _ := atEvent(t, 1)
	r.crash()
	for _, lives := range []int{2, 3, 3} {
		r.finishAfter(engine.Second)
		rig.Want(t, "lives", r.lives(), lives)
	}
	for range 3 {
		r.crash()
	}
	rig.Want(t, "phase", r.Phase, over)
	rig.Want(t, "won", r.seat[0].Won, false)
}

func TestSplitsAreTheTracksThatThePersonDroveWhole(t *testing.T) {
	r, g := atEvent(t, 3)
	r.started().Run(1)
	r.Join(0)
	r.finishAfter(50)
	r.crash()
	r.finishAfter(70)
	r.started().Run(10)
	want := []engine.Split{{Name: "alpine", Title: "ALPINE", Ticks: 71}}
	if got := g.Report(0).Splits; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestHardBotDrivesToTheEnding(t *testing.T) {
	r, g := atEvent(t, 1)
	check := invariants(g)
	r.botPlays(engine.Hard, 1, func() bool {
		if err := check(); err != nil {
			t.Fatal(err)
		}
		return r.Phase == judging
	})
	conform.Golden(t, "grand-prix-times", r.Screen("ascii", 80, 24).Text)
	r.Run(timesTicks)
	rig.Want(t, "won", g.Status().Over && r.seat[0].Won, true)
	rig.Want(t, "splits", len(g.Report(0).Splits), len(events))
	rig.Want(t, "fanfares", r.Heard(championSound), 1)
}

func TestEveryEventShowsItsIdeaAndHUDAt80x24(t *testing.T) {
	var pictures []stage.Picture
	for i, e := range events {
		r, _ := atEvent(t, i+1)
		text := r.Screen("text", 80, 24).Text
		for _, want := range []string{e.idea, "SCORE 000000", "LIVES @ @ @", "TIME 0:00", "PAR 0:", "TRACK"} {
			rig.Want(t, e.track+" shows "+want, strings.Contains(text, want), true)
		}
		rig.Want(t, "scenery", r.theme.grass, grassPicture+stage.Picture("/"+e.track))
		pictures = append(pictures, r.theme.wall, r.theme.grass)
	}
	gametest.CheckArt(t, Spec(), pictures)
}

func TestTourChangesTrackEachLevelAndGoesRound(t *testing.T) {
	for _, mode := range []engine.Mode{classicMode.Mode, arcadeMode.Mode} {
		r := onLevel(t, mode.Name, 1, mode.Tour...)
		for _, name := range append(slices.Clone(mode.Tour), mode.Tour[0]) {
			r.Until(func() bool { return r.Phase == ready })
			rig.Want(t, "track", r.Stage(r.View(0)).Banner.Detail, strings.ToUpper(name))
			rig.Want(t, "dots", r.dots.left, len(r.track.dots))
			r.finishAfter(1)
		}
	}
}
