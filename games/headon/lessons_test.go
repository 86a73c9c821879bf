package headon

import (
	"slices"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/rig"
)

// hint returns the most urgent lesson that a seat is offered.
func hint(r *rig.Rig, seat int) stage.Lesson {
	for _, lesson := range r.Stage(r.View(seat)).Lessons {
		if !lesson.Learned {
			return lesson
		}
	}
	return stage.Lesson{}
}

func learned(r *rig.Rig, name string) bool {
	return slices.Contains(r.Stage(r.View(0)).Lessons, stage.Lesson{Name: name, Learned: true})
}

func TestIdleNewcomerIsToldOfGapsAndWarned(t *testing.T) {
	r := onLevel(t, classicMode.Name, 1)
	rig.Want(t, "at READY", hint(r.Rig, 0).Text, "Steer DOWN: you change lane at the next gap")
	r.Until(func() bool { return r.race.player.heading == grid.Down })
	rig.Want(t, "on the left side", hint(r.Rig, 0).Text, "Chaser in your lane! Steer RIGHT before a gap")
	rig.Want(t, "warning signs", len(r.Sprites(warningPicture)), 1)
	r.Until(func() bool { return r.Phase == crashed })
	rig.Want(t, "after the crash", hint(r.Rig, 0).Text, "Lanes change only at the gaps, so steer early")
}

func TestDoingAsTheHintSaysEndsTheWarning(t *testing.T) {
	r := onLevel(t, classicMode.Name, 1)
	r.Until(func() bool { return r.race.player.heading == grid.Down })
	r.Press(grid.Right)
	rig.Want(t, "lesson", hint(r.Rig, 0).Name, laneLesson)
	r.Until(func() bool { return r.race.player.lane == 1 })
	rig.Want(t, "warning signs", len(r.Sprites(warningPicture)), 0)
	rig.Want(t, "dodges", r.run.dodges, 1)
}

func TestHintWaitsForAnEmptyLaneAndAvoidsAChasers(t *testing.T) {
	r := alone(t, classicMode.Name, at(12, 3))
	r.run.laneChanges = 1
	rig.Want(t, "hint with dots ahead", hint(r.Rig, 0).Text, "")
	r.leaveOnlyDot(at(2, 1))
	r.addChaser(at(30, 1))
	rig.Want(t, "hint with none", hint(r.Rig, 0).Text, "Steer DOWN: you change lane at the next gap")
	r.race.chasers.count = 0
	rig.Want(t, "hint with no chaser", hint(r.Rig, 0).Text, "Steer UP: you change lane at the next gap")
}

func TestHornSoundsOnceWhenAChaserEntersTheLane(t *testing.T) {
	r := alone(t, classicMode.Name, at(12, 3))
	r.addChaser(at(17, 1))
	r.Run(engine.Second)
	rig.Want(t, "horns", r.Heard(hornSound), 1)
}

func TestLessonsAreLearnedByTheSeatsHolderAlone(t *testing.T) {
	r := onLevel(t, classicMode.Name, 1)
	r.botPlays(engine.Hard, 1, func() bool { return r.Phase == cleared })
	for _, name := range []string{laneLesson, paceLesson, lureLesson} {
		rig.Want(t, name+" learned", learned(r.Rig, name), true)
	}
	r.Join(0)
	r.Run(1)
	rig.Want(t, "learned by a person who takes over", learned(r.Rig, laneLesson), false)
	rig.Want(t, "dots in their report", r.Report(0).Stats[1].Value, 0)
}

func TestDuelsChaserIsToldWhichWayTheDriverIs(t *testing.T) {
	r := newDuelScene(t, 0)
	r.press(0, grid.Down)
	r.Until(func() bool { return r.race.chasers.cars[0].heading == grid.Down })
	rig.Want(t, "hint", hint(r.Rig, 1).Text, "Chaser: steer LEFT for their lane, before a gap")
}

// In skittles the only other lane is full of cars, and no dot is a reason to go there.
func TestNoLaneIsAdvisedOnATrackWithoutDots(t *testing.T) {
	setup := gametest.Setup(t, Spec(), classicMode.Name, 1, "dunes")
	setup.Challenge = "skittles"
	var s stage.Stage
	start(setup).Draw(&s, engine.View{Own: []bool{true}})
	rig.Want(t, "lessons", len(s.Lessons), 0)
}
