package bomber

import (
	"fmt"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/conform"
	"arcade/games/internal/rig"
)

func questAt(t *testing.T, stage int) *scene {
	return newScene(t, engine.Setup{Rules: rulesVersion, Seed: 1, Mode: modeQuest, Stage: stage})
}

func sceneIDs(s *scene) (ids []int) {
	for _, scene := range s.Game.Status().Scenes {
		ids = append(ids, scene.ID)
	}
	return ids
}

func TestEachStageHasItsScenesOnce(t *testing.T) {
	for stage, want := range map[int][]int{1: {sceneOpening, sceneMap}, 2: {sceneMap}, 8: {sceneMap, sceneEntrance}} {
		s := questAt(t, stage)
		rig.Want(t, "scenes", fmt.Sprint(sceneIDs(s)), fmt.Sprint(want))
		s.Run(1)
		rig.Want(t, "scenes a tick later", len(sceneIDs(s)), 0)
	}
}

func TestTheMapShowsTheGradeOfAStageThatWasCleared(t *testing.T) {
	s := questFrom(t, 2)
	killAll(s)
	dig(s, s.exit)
	s.Until(func() bool { return len(sceneIDs(s)) > 0 })
	view := engine.View{Scene: sceneMap, SceneAge: journeyTicks}
	conform.Golden(t, "map", gametest.Screen(t, Spec(), s.Game, view, "ascii", 80, 24).Text)
}

func TestThePlayersKeepToTheRoadOfEveryMap(t *testing.T) {
	for stage := 1; stage <= len(questStages); stage++ {
		s := questAt(t, stage)
		land, view := &s.Game.(*quest).worlds[(stage-1)/stagesInWorld], s.View(0)
		var at grid.Point
		for view.Scene = sceneMap; view.SceneAge < mapTicks; view.SceneAge++ {
			if at = s.Stage(view).Focus.Cell(); !land.isFloor(at) {
				t.Fatalf("the way to stage %d crosses %v", stage, at)
			}
		}
		rig.Want(t, "the end of the way", at, land.starts[(stage-1)%stagesInWorld])
	}
}

func TestScenesChangeNothingAndLastAsLongAsTheirTunes(t *testing.T) {
	s := questAt(t, 4)
	before := gametest.Digest(s.Game)
	for _, scene := range questScenes {
		view := s.View(0)
		for view.Scene = scene.ID; view.SceneAge < scene.Ticks; view.SceneAge++ {
			s.Stage(view)
		}
		rig.Want(t, "milliseconds of its tune", int(music.All[scene.Theme].Duration().Milliseconds()), scene.Ticks*1000/engine.Second)
	}
	rig.Want(t, "state", gametest.Digest(s.Game), before)
}

func TestMusicFollowsTheWorldTheBossAndTheClock(t *testing.T) {
	for stage, want := range map[int]int{1: themeWoods, 4: themeBoss, 6: themeGlacier, 11: themeFoundry} {
		rig.Want(t, "theme", questAt(t, stage).Game.Status().Theme, want)
	}
	quest, battle := questFrom(t, 1), builtin(t, modeBattle, 1)
	for s, from := range map[*scene]int{quest: quest.timeLimit - lowClock, battle: suddenDeathAt - shadowTicks} {
		s.played = from - 1
		rig.Want(t, "hurried early", s.Game.Status().Hurry, false)
		s.Run(1)
		rig.Want(t, "hurried", s.Game.Status().Hurry, true)
	}
}

func TestARoundsTrophyIsWholeInEveryLook(t *testing.T) {
	s := builtin(t, modeBattle, 1)
	blowUp(s, 0, 1, 3)
	rig.Want(t, "ticks before the trophy", s.Until(func() bool { return s.Game.Status().Ceremony }), trophyAt)
	s.Run(engine.Second)
	conform.Golden(t, "trophy", s.Screen("ascii", 80, 24).Text)
	for _, look := range []string{"mosaic", "pixel", "text", "mono"} {
		for _, size := range []grid.Point{{X: 80, Y: 24}, {X: 50, Y: 16}, {X: 200, Y: 56}} {
			text := s.Screen(look, size.X, size.Y).Text
			for _, words := range []string{"TAKES THE ROUND", "PLAYER", "NPC 001", "NPC 003"} {
				rig.Want(t, fmt.Sprint(words, " in ", look, size), strings.Contains(text, words), true)
			}
		}
	}
}
