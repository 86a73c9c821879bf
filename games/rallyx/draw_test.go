package rallyx

import (
	"fmt"
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/rig"
)

func TestCarSwingsThroughATurnTheShortWay(t *testing.T) {
	for _, c := range []struct {
		from, to grid.Dir
		want     string
	}{
		{grid.Right, grid.Up, "[right 1 up 3 up 4 up 0]"},
		{grid.Right, grid.Down, "[right 4 right 3 down 4 down 0]"},
		{grid.Down, grid.Right, "[down 4 right 3 right 4 right 0]"},
		{grid.Up, grid.Left, "[up 1 left 2 left 1 left 0]"},
	} {
		var poses []string
		for veer := veerTicks; veer >= 0; veer-- {
			turning := car{outing: outing{Mover: grid.Mover{Dir: c.to}, veerFrom: c.from, veer: veer}}
			poses = append(poses, fmt.Sprint(turning.bearing().pose()))
		}
		rig.Want(t, fmt.Sprint(c.from, " to ", c.to), fmt.Sprint(slices.Compact(poses)), c.want)
	}
}

func TestEachCourseHasItsOwnScenery(t *testing.T) {
	for i, m := range gametest.Setup(t, Spec(), soloMode.Name, 1, courseNames()...).Maps {
		rig.Want(t, "theme", themeOf(m).name, courseNames()[i])
	}
}

func TestEveryThemeCoversAnyCourse(t *testing.T) {
	for _, course := range newTour(gametest.Setup(t, Spec(), soloMode.Name, 1, courseNames()...).Maps) {
		for _, theme := range themes {
			for cell, tile := range newScenery(course.ground, theme).tiles.All() {
				isRoad := tile.Picture == stage.Picture("road/"+theme.name)
				if tile.Picture == "" || isRoad != course.open(cell) {
					t.Fatalf("%s as %s has %q at %v", course.name, theme.name, tile.Picture, cell)
				}
			}
		}
	}
}

// lesson returns the name of the hint that the first seat's player is offered first.
func (r *scene) lesson() string {
	for _, lesson := range r.Stage(r.View(0)).Lessons {
		if !lesson.Learned {
			return lesson.Name
		}
	}
	return ""
}

func TestLessonsComeWhenTheyMatter(t *testing.T) {
	for _, c := range []struct{ mode, lane, want string }{
		{teamsMode.Name, "#b       R#", "reverse"},
		{cupMode.Name, "#r  b     #", "smoke"},
		{teamsMode.Name, "#b    #  R#", "steer"},
		{soloMode.Name, "#b    o   #", "rock"},
		{soloMode.Name, "#b       o#", "steer"},
	} {
		rig.Want(t, c.lane, sketch(t, c.mode, kerb, c.lane).lesson(), c.want)
	}
}

func TestOpeningLessonsDoNotStayUp(t *testing.T) {
	r := sketch(t, soloMode.Name, kerb, loneLane)
	for _, want := range []string{"steer", "flags", ""} {
		rig.Want(t, "lesson", r.lesson(), want)
		r.Run(5 * engine.Second)
	}
}

func TestLessonsEndOnceTheyAreLearned(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, "#r  b                   #")
	r.Action()
	r.Until(func() bool { return r.cars[redSeat].spin > 0 })
	r.Press(grid.Left)
	r.Run(cellTicks)
	var learned []string
	for _, lesson := range r.Stage(r.View(0)).Lessons {
		if lesson.Learned {
			learned = append(learned, lesson.Name)
		}
	}
	rig.Want(t, "learned", fmt.Sprint(learned), "[reverse smoke]")
}

func TestReportCountsOnlyThePresentDriver(t *testing.T) {
	r := sketch(t, teamsMode.Name, kerb, "#b *    * *             #", kerb, "#G  #")
	r.Run(3 * cellTicks)
	r.Join(0)
	r.Until(func() bool { return len(r.flags) == 1 })
	r.cars[greenSeat].Mover = r.cars[blueSeat].Mover
	r.Run(1)
	got := map[string]int{}
	for _, stat := range r.Game.(engine.Reporter).Report(0).Stats {
		got[stat.Label] = stat.Value
	}
	rig.Want(t, "flags, kills and team score", [...]int{got["FLAGS"], got["PREY RAMMED"], got["TEAM SCORE"]}, [...]int{2, 1, 600})
}
