package bomber

import (
	"fmt"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
)

func TestTheClassicArena(t *testing.T) {
	s := builtin(t, modeSurvival, 1)
	var count [floor + 1]int
	for cell, kind := range s.terrain.All() {
		count[kind]++
		rig.Want(t, "a wall", kind == wall, s.onEdge(cell) || cell.X%2 == 0 && cell.Y%2 == 0)
	}
	rig.Want(t, "cells", count, [...]int{wall: 92, brick: 113, floor: 20})
	rig.Want(t, "starts", s.starts, [seats]grid.Point{at(1, 1), at(13, 13), at(13, 1), at(1, 13)})
}

func TestPlayStartsAfterReadyAndKeepsAnEarlyPress(t *testing.T) {
	s := newScene(t, gametest.Setup(t, Spec(), modeSurvival, 1))
	s.Join(0)
	s.Inputs[0] = engine.Input{Gait: engine.Steps, Press: grid.Right, Action: true}
	s.Run(kit.ReadyTicks)
	s.wantAt(1, 1)
	s.Run(slowestStride)
	s.wantAt(2, 1)
	rig.Want(t, "bombs", len(s.bombs), 0)
}

func scores(s *scene) (all [seats]int) {
	for seat, record := range s.Status().Seats {
		all[seat] = record.Score
	}
	return all
}

func TestAKillScores1000AndOthersScore10(t *testing.T) {
	s := sketch(t, modeSurvival, "1.")
	s.plant(2, at(2, 1), 1)
	s.Run(flameTicks)
	rig.Want(t, "scores", scores(s), [seats]int{0, 10, 1000, 10})
	rig.Want(t, "killer", s.Status().Seats[2], engine.SeatStatus{Score: 1000, Kills: 1, Won: true})
	rig.Want(t, "victim", s.Status().Seats[0], engine.SeatStatus{Deaths: 1})
}

func TestYourOwnDeathScoresYouNothing(t *testing.T) {
	s := sketch(t, modeSurvival, "1.", "#.")
	s.Action()
	s.Run(fuseTicks)
	rig.Want(t, "scores", scores(s), [seats]int{0, 10, 10, 10})
	rig.Want(t, "suicides", s.Status().Seats[0].Suicides, 1)
}

func TestAFlameBelongsToTheOwnerOfItsBombEvenInAChain(t *testing.T) {
	s := sketch(t, modeSurvival, "1......")
	s.plant(1, at(7, 1), 1)
	s.plant(2, at(4, 1), fuseTicks)
	s.Run(1 + shortFuseTicks)
	rig.Want(t, "scores", scores(s), [seats]int{0, 10, 1000, 10})
}

func TestTheDeadReturnToTheirCornerInvincible(t *testing.T) {
	s := sketch(t, modeSurvival, "1..")
	p := &s.players[0]
	s.Hold(grid.Right, slowestStride)
	s.plant(1, at(3, 1), 1)
	s.Run(2 * engine.Second)
	rig.Want(t, "alive before 2 s", p.alive, false)
	s.Run(1)
	s.wantAt(1, 1)
	s.plant(1, at(3, 1), 2*engine.Second-10)
	s.Run(2*engine.Second - 1)
	rig.Want(t, "alive in flames", p.alive, true)
	s.Run(1)
	rig.Want(t, "alive after 2 s", p.alive, false)
}

// dieTimes kills the first player as soon as that can be done, again and again.
func dieTimes(s *scene, times int) {
	for range times {
		s.Run(invincibleTicks + 1)
		s.plant(1, at(2, 1), 1)
		s.Run(1 + respawnTicks)
	}
}

func TestAPersonHasFiveLivesAndThenABotTakesOver(t *testing.T) {
	s := sketch(t, modeSurvival, "1.")
	s.Join(0)
	dieTimes(s, 4)
	rig.Want(t, "after four deaths", s.Status().Seats[0], engine.SeatStatus{Deaths: 4})
	dieTimes(s, 1)
	rig.Want(t, "after five", s.Status().Seats[0], engine.SeatStatus{Deaths: 5, Out: true})
	s.Run(1)
	rig.Want(t, "the bot's record", s.Status().Seats[0], engine.SeatStatus{})
	rig.Want(t, "the bot is alive", s.players[0].alive, true)
}

func TestBotsHaveNoLimitAndSurvivalNoEnd(t *testing.T) {
	s := sketch(t, modeSurvival, "1.")
	dieTimes(s, 8)
	rig.Want(t, "record", s.Status().Seats[0], engine.SeatStatus{Deaths: 8})
	rig.Want(t, "over or closed", s.Status().Over || s.Status().Closed, false)
}

func TestAPersonWhoJoinsStartsAfreshAndSafe(t *testing.T) {
	s := sketch(t, modeSurvival, "1.")
	s.players[0].Score = 3000
	s.plant(1, at(2, 1), 5)
	s.Join(0)
	s.Run(engine.Second)
	rig.Want(t, "record", s.Status().Seats[0], engine.SeatStatus{})
	rig.Want(t, "lives", s.players[0].Lives, 5)
}

func TestAFirstBombOnTheStartingCellIsNotCertainDeath(t *testing.T) {
	for _, mode := range []string{modeSurvival, modeBattle, modeQuest} {
		for _, name := range Spec().MapNames {
			s := begin(t, gametest.Setup(t, Spec(), mode, 1, name), 0)
			s.Action()
			canHide := s.canHideFrom(s.bombs[0].charge, s.bombs[0].cell, s.field)
			s.Run(fuseTicks + flameTicks)
			rig.Want(t, mode+" on "+name+": died standing still", s.players[0].Deaths == 1, canHide)
		}
	}
	s := builtin(t, modeSurvival, 1, 0)
	s.Action()
	rig.Want(t, "bubbles on classic", len(s.Sprites(picBubble)), 1)
	s.Run(fuseTicks + flameTicks)
	s.Hold(grid.Right, slowestStride)
	s.Action()
	s.Run(fuseTicks)
	rig.Want(t, "deaths by a bomb in the next cell", s.players[0].Deaths, 1)
}

// idle plays bots against a person who presses nothing, and returns the tick of each death.
func idle(tb testing.TB, skill engine.Skill, seed uint64) (deaths []int) {
	s := builtin(tb, modeSurvival, seed, 0).seatBots(seed, everySeat(skill)...)
	s.Bots[0] = nil
	for len(deaths) < survivalLives {
		s.Until(func() bool { return s.players[0].Deaths > len(deaths) })
		deaths = append(deaths, s.tick)
	}
	return deaths
}

func TestBotsNeitherCampAtACornerNorLetAnIdlePersonBe(t *testing.T) {
	for skill := range engine.Hard + 1 {
		deaths := idle(t, skill, 1)
		for i := range deaths[1:] {
			rig.Want(t, skill.String()+" left 12 s between deaths", deaths[i+1]-deaths[i] >= 12*engine.Second, true)
		}
		rig.Want(t, skill.String()+" took all lives in 8 minutes", deaths[survivalLives-1] < 8*60*engine.Second, true)
	}
}

// lesson returns the most urgent hint, and those that have been learned.
func lesson(s *scene) (urgent string, learned []string) {
	for _, l := range s.Stage(s.View(0)).Lessons {
		if l.Learned {
			learned = append(learned, l.Name)
		} else if urgent == "" {
			urgent = l.Name
		}
	}
	return urgent, learned
}

func TestLessonsComeWhenTheyMatterAndAreLearnedByDoing(t *testing.T) {
	s := builtin(t, modeSurvival, 1, 0)
	wantLesson := func(want string) {
		t.Helper()
		urgent, _ := lesson(s)
		rig.Want(t, "the lesson", urgent, want)
	}
	wantLesson("drop")
	s.Action()
	wantLesson("no-room")
	s.Run(fuseTicks + flameTicks)
	for range dodgesToLearn {
		s.Hold(grid.Right, slowestStride)
		s.Action()
		wantLesson("hide")
		s.Hold(grid.Left, slowestStride)
		s.Hold(grid.Down, slowestStride)
		wantLesson("")
		s.Run(fuseTicks + flameTicks)
		s.Hold(grid.Up, slowestStride)
	}
	_, learned := lesson(s)
	rig.Want(t, "learned", strings.Join(learned, " "), "no-room hide drop")
}

func TestTheReportCountsARun(t *testing.T) {
	s := sketch(t, modeSurvival, "+1.2", "##.#")
	s.Action()
	s.Run(fuseTicks)
	rig.Want(t, "the report", reportOf(s), "KILLS 1, OWN GOALS 1, BOMBS DROPPED 1, BRICKS BROKEN 1, TIME ALIVE 2")
}

func reportOf(s *scene) string {
	var stats []string
	for _, stat := range s.Game.(engine.Reporter).Report(0).Stats {
		stats = append(stats, fmt.Sprint(stat.Label, " ", stat.Value))
	}
	return strings.Join(stats, ", ")
}

func TestAPersonWhoIsOutDoesNotSeeTheBotsScoreAsTheirOwn(t *testing.T) {
	s := sketch(t, modeSurvival, "1.")
	s.Join(0)
	view := s.View(0)
	rig.Want(t, "in play", s.Stage(view).HUD.Stats[0].Label, "SCORE")
	dieTimes(s, survivalLives)
	s.Run(1)
	view.Own[0] = false
	rig.Want(t, "once out", s.Stage(view).HUD.Stats[0].Label, "BOT")
}
