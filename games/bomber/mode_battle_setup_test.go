package bomber

import (
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
)

// customBattle starts a battle with a change to its setup, and some seats vacant.
func customBattle(t *testing.T, change func(*engine.Setup), vacant ...int) *scene {
	setup := gametest.Setup(t, Spec(), modeBattle, 1)
	change(&setup)
	s := newScene(t, setup)
	for _, seat := range vacant {
		s.Inputs[seat].Vacant = true
	}
	s.Run(kit.ReadyTicks)
	return s
}

// bomb kills one seat's player with another's bomb.
func (s *scene) bomb(by, victim int) {
	s.plant(by, s.players[victim].cell(), 1)
	s.Run(1)
}

func TestTwoFriendsBattleWithNoBots(t *testing.T) {
	s := customBattle(t, func(s *engine.Setup) { s.Rounds = 2 }, 2, 3)
	frame := s.Stage(s.View(0))
	rig.Want(t, "roster", len(frame.HUD.Roster), 2)
	rig.Want(t, "rivals", len(s.Sprites(picRival)), 1)
	s.bomb(0, 1)
	rig.Want(t, "scores", scores(s), [seats]int{3000, 0, 0, 0})
	s.Run(roundOverTicks + kit.ReadyTicks)
	rig.Want(t, "round", s.Status().Level, 2)
	s.bomb(0, 1)
	s.Run(roundOverTicks)
	rig.Want(t, "won in two rounds", s.Status().Over && s.Status().Seats[0].Won, true)
}

func TestAVacantSeatThatIsTakenMidRoundWaitsForTheNext(t *testing.T) {
	s := customBattle(t, func(*engine.Setup) {}, 2, 3)
	s.Inputs[2].Vacant = false
	s.Run(1)
	rig.Want(t, "benched", s.Status().Seats[2].Benched, true)
	rig.Want(t, "the vacant seat is benched", s.Status().Seats[3].Benched, false)
	s.bomb(0, 1)
	s.Run(roundOverTicks)
	rig.Want(t, "alive in the next round", s.players[2].alive, true)
}

func TestATeamWinsTogetherAndScoresNothingForItsOwn(t *testing.T) {
	s := customBattle(t, func(s *engine.Setup) { s.Teams, s.Rounds = []int{0, 1, 0, 1}, 1 })
	s.bomb(0, 2)
	rig.Want(t, "after killing a mate", scores(s), [seats]int{0, 10, 0, 10})
	s.bomb(0, 1)
	rig.Want(t, "play goes on", s.Phase, playing)
	s.bomb(0, 3)
	s.Run(trophyAt)
	rig.Want(t, "banner", s.Stage(s.View(0)).Banner.Text, "WHITE TEAM")
	rig.Want(t, "sides at the trophy", len(s.Stage(s.View(0)).Trophy.Sides), 2)
	for seat, record := range s.Status().Seats {
		rig.Want(t, "won", record.Won, seat%2 == 0)
	}
}

func TestTheDeadAreBenchedAndToldWhoGotThem(t *testing.T) {
	for killer, want := range []string{"YOUR OWN BOMB", "ANN"} {
		s := customBattle(t, func(*engine.Setup) {})
		view := s.View(0)
		view.Names[1] = "ANN"
		s.bomb(killer, 0)
		s.Run(kit.SparkTicks)
		rig.Want(t, "banner", s.Stage(view).Banner.Text, want)
		rig.Want(t, "benched", s.Status().Seats[0].Benched, true)

		view.Own[2] = true // a friend at the same screen plays on
		frame := s.Stage(view)
		rig.Want(t, "banner over the friend's play", frame.Banner.Text, "")
		rig.Want(t, "label", frame.Labels[len(frame.Labels)-1].Text, want)
	}
}

func TestBotsDoNotHuntTheirMates(t *testing.T) {
	for skill := range engine.Hard + 1 {
		s := sketch(t, modeBattle, "1....", ".#.#.", "....2", "#", "#", "#").seatBots(1, skill)
		s.players[1].team = 0
		s.Run(20 * engine.Second)
		rig.Want(t, skill.String()+" bombs", s.players[0].tally.bombs, 0)
	}
}

func TestABotHoldsItsFireWhileAMateIsInTheBlast(t *testing.T) {
	for team, firings := range []int{0, 1} {
		s := sketch(t, modeBattle, "1#2.", "#", "#", "#").seatBots(1, engine.Hard)
		s.players[0].gear.zap, s.players[1].team = true, team
		s.plant(0, at(4, 1), zapFuseTicks)
		s.Run(2 * engine.Second)
		rig.Want(t, "firings", s.players[0].tally.firings, firings)
	}
}
