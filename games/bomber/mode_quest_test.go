package bomber

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
	"arcade/maps"
)

// questFrom starts the quest at a stage, for a person alone.
func questFrom(t testing.TB, stage int) *scene {
	s := newScene(t, engine.Setup{Rules: rulesVersion, Seed: 1, Mode: modeQuest, Difficulty: engine.Normal, Stage: stage})
	s.Join(0)
	s.Inputs[1].Vacant = true
	s.Run(kit.ReadyTicks)
	return s
}

func (s *scene) partnerJoins() {
	s.Inputs[1].Vacant = false
	s.Join(1)
	s.Run(1)
}

// flameAt sets one cell on fire, as the first player's bomb would.
func flameAt(s *scene, cell grid.Point) {
	s.ignite(cell, 0, allDirs)
	s.Run(1)
}

// killAll takes away the monsters and the boss.
func killAll(s *scene) {
	s.monsters, s.boss.hitsLeft = s.monsters[:0], 0
	s.Run(1)
}

// dig breaks a brick, and puts the first player where it stood.
func dig(s *scene, cell grid.Point) {
	s.breakBrick(cell, 0, new(engine.Cues))
	s.Run(crumbleTicks)
	s.players[0].pos = cell.Center()
	s.Run(1)
}

func TestEveryStageIsSound(t *testing.T) {
	var met [len(monsterKinds)]bool
	for i, stage := range questStages {
		t.Run(stage.name, func(t *testing.T) {
			s := questFrom(t, i+1)
			for _, corner := range []grid.Point{at(1, 1), at(s.size.X-2, 1), at(1, s.size.Y-2), s.size.Sub(at(2, 2))} {
				rig.Want(t, "a hunter can come in", s.isSoft(corner), true)
			}
			if len(s.holes) > 0 && !strings.Contains(strings.Join(questMode.Help, " "), "warp hole") {
				t.Error("the help does not explain this stage's warp holes")
			}
			rig.Want(t, "has a boss", s.boss.alive(), i%stagesInWorld == stagesInWorld-1)
			rig.Want(t, "hides both", s.hides(s.exit) && s.hides(s.prize), true)
			s.field.Spread(s.isSoft, grid.Unreached, s.starts[0])
			for cell := range s.plan.All() {
				rig.Want(t, fmt.Sprint(cell, " can be dug to"), s.field.At(cell) != grid.Unreached, s.isSoft(cell) && !s.onEdge(cell))
			}
			s.field.Spread(s.isFloor, grid.Unreached, s.starts[:questSeats]...)
			for m := range s.livingMonsters() {
				met[m.kind] = true
				rig.Want(t, "steps from "+m.species().name+" to a start", s.field.At(m.cell()), grid.Unreached)
			}
		})
	}
	rig.Want(t, "the first kind that no stage has", monsterKind(slices.Index(met[:], false)), hunter)
}

func TestTheExitOpensOnlyOnceTheMonstersAreDead(t *testing.T) {
	s := questFrom(t, 1)
	s.players[0].safeUntil = never
	dig(s, s.exit)
	rig.Want(t, "phase on the shut exit", s.Phase, playing)
	rig.Want(t, "glints", len(s.Sprites(picGlint)), 0)
	killAll(s)
	rig.Want(t, "phase on the open exit", s.Phase, roundOver)
	rig.Want(t, "bonus for 149 s", s.players[0].Score, 1490)
	s.Run(roundOverTicks)
	rig.Want(t, "stage", s.Status().Level, 2)
}

func TestAnItemSurvivesFlamesDeathsAndStagesAndIsShared(t *testing.T) {
	s := questFrom(t, 1)
	killAll(s)
	rig.Want(t, "glints", len(s.Sprites(picGlint)), 2)
	s.breakBrick(s.prize, 0, new(engine.Cues))
	s.Run(crumbleTicks)
	flameAt(s, s.prize)
	s.players[0].pos = s.prize.Center()
	s.Run(respawnTicks + 1)
	rig.Want(t, "lives", s.sharedLives, 4)
	dig(s, s.exit)
	s.Run(roundOverTicks)
	s.partnerJoins()
	for p := range s.seated() {
		rig.Want(t, "bombs", p.gear.bombs, 2)
	}
	rig.Want(t, "figures", len(s.Sprites(picHero)), 2)
}

func TestALaterStartHasTheItemsBeforeIt(t *testing.T) {
	rig.Want(t, "gear", questFrom(t, 7).players[0].gear, gear{bombs: 2, reach: 4, stride: 13, kick: true, shield: true})
}

func TestLivesAreSharedAndTheLastEndsTheGameForBoth(t *testing.T) {
	s := questFrom(t, 1)
	s.partnerJoins()
	for death := range 5 {
		p := &s.players[death%2]
		s.Until(func() bool { return p.alive && !s.invincible(p) })
		rig.Want(t, "over", s.Status().Over, false)
		flameAt(s, p.cell())
		rig.Want(t, "out", s.Status().Seats[p.seat].Out, false)
	}
	s.Inputs[0].Vacant = true // the one who lost it walks away
	s.Run(respawnTicks)
	rig.Want(t, "over", s.Status().Over, true)
	rig.Want(t, "won", s.Status().Seats[0].Won || s.Phase == ending, false)
}

func TestHuntersComeWhenTheClockRunsOutAndKill(t *testing.T) {
	s := questFrom(t, 1)
	s.Until(func() bool { return s.countMonsters(hunter) > 0 })
	rig.Want(t, "seconds played", s.played, 150*engine.Second)
	rig.Want(t, "foes that keep the exit shut", s.foesLeft(), 3)
	s.Until(func() bool { return s.Status().Over })
	rig.Want(t, "killer", s.players[0].killer.name, "A HUNTER")
}

func TestTheLastExitLeadsToAnEndingThatAKeySkips(t *testing.T) {
	for skip, want := range map[bool]int{false: endingTicks - endingSkipFrom - 1, true: 0} {
		s := questFrom(t, len(questStages))
		killAll(s)
		dig(s, s.exit)
		s.Run(roundOverTicks)
		s.Action() // too soon
		s.Run(endingSkipFrom - 1)
		s.Inputs[0].Action = skip
		s.Run(1)
		rig.Want(t, "ticks to the end", s.Until(func() bool { return s.Status().Over }), want)
		rig.Want(t, "won", s.Status().Seats[0].Won, true)
		rig.Want(t, "headline", s.Game.(*quest).Report(0).Headline, "QUEST COMPLETE")
	}
}

func TestTheHardBotWinsEveryStage(t *testing.T) {
	for stage := range questStages {
		s := questFrom(t, stage+1).seatBots(1, engine.Hard)
		check := invariants(s.Game)
		s.Until(func() bool {
			if err := check(); err != nil {
				t.Fatal(err)
			}
			return s.Phase != playing
		})
		rig.Want(t, questStages[stage].name+" cleared", len(s.Game.(*quest).grades), 1)
		rig.Want(t, questStages[stage].name+" items", s.players[0].tally.items, 1)
	}
}

// den starts a stage of some rows with a border round them, and lets its monsters wake.
func den(t *testing.T, boss bossKind, rows ...string) *scene {
	wall := string(slices.Repeat([]byte{wallChar}, len(rows[0])+2))
	bordered := []string{wall}
	for _, row := range rows {
		bordered = append(bordered, "#"+row+"#")
	}
	setup, spec := engine.Setup{Seed: 1, Mode: modeQuest, Difficulty: engine.Normal}, Spec()
	g := newGame(setup, questRules, []arena{newArena(&maps.Map{Rows: append(bordered, wall)})})
	g.challenge = &challenge{}
	spec.New = func(engine.Setup) engine.Game { return startQuest(g, []questStage{{seconds: noClock, boss: boss}}, 0) }
	s := &scene{g, rig.New(t, spec, setup)}
	s.Inputs[1].Vacant = true
	s.Run(kit.ReadyTicks / 2)
	return s
}

func TestASlimeIsBarredByBricksAndBombsAndAGhostOnlyByBombs(t *testing.T) {
	for _, c := range []struct {
		row    string
		bomb   bool
		deaths int
	}{{"1..s", false, 1}, {"1+.s", false, 0}, {"1..s", true, 0}, {"1+.g", false, 1}, {"1..g", true, 0}} {
		s := den(t, noBoss, c.row)
		if c.bomb {
			s.plant(0, at(2, 1), 10*engine.Second)
		}
		s.Run(4 * engine.Second)
		rig.Want(t, fmt.Sprint(c), s.players[0].Deaths, c.deaths)
	}
}

func TestAGhostDiesInsideABrickThatBreaks(t *testing.T) {
	s := den(t, noBoss, "1#.+g")
	ghost := &s.monsters[0]
	s.Until(func() bool { return ghost.cell() == at(4, 1) })
	s.plant(0, at(3, 1), 1)
	s.Run(1)
	rig.Want(t, "score", s.players[0].Score, 400)
}

func TestABoarWarnsChargesOnSightAndIsDazedByABomb(t *testing.T) {
	s := den(t, noBoss, "1......b")
	boar := &s.monsters[0]
	s.plant(0, at(2, 1), 10*engine.Second)
	s.Until(func() bool { return boar.roused })
	rig.Want(t, "ticks of warning", s.Until(func() bool { return !boar.Pos.Centered() }), 46)
	rig.Want(t, "ticks to run five cells", s.Until(func() bool { return !boar.roused }), 72)
	rig.Want(t, "ticks dazed", s.Until(func() bool { return !boar.Pos.Centered() }), dazedTicks)

	s = den(t, noBoss, "1+.....b")
	s.Run(10 * engine.Second)
	rig.Want(t, "charges from behind a brick", s.Heard(soundSnort), 0)
}

func TestAHareKeepsAwayFromABombThatASlimeWalksUpTo(t *testing.T) {
	for row, want := range map[string]int{"1#......h": hareSight, "1#......s": 1} {
		s := den(t, noBoss, row)
		s.plant(0, at(3, 1), 20*engine.Second)
		nearest := grid.Unreached
		for range 10 * engine.Second {
			s.Run(1)
			nearest = min(nearest, s.monsters[0].cell().Manhattan(at(3, 1)))
		}
		rig.Want(t, row+": nearest", nearest, want)
	}
}

func TestACrabTakesTwoBlasts(t *testing.T) {
	s := den(t, noBoss, "1#c")
	flameAt(s, at(3, 1))
	s.Run(reelTicks)
	rig.Want(t, "after one", s.foesLeft(), 1)
	flameAt(s, at(3, 1))
	rig.Want(t, "after two", s.foesLeft(), 0)
}

func TestAToadEatsOneBombAndSleepsThroughTheNext(t *testing.T) {
	s := den(t, noBoss, "1#...t")
	s.plant(0, at(4, 1), fuseTicks)
	s.Run(fuseTicks)
	rig.Want(t, "blasts", s.Heard(soundBlast), 0)
	s.plant(0, at(3, 1), fuseTicks)
	s.Run(fuseTicks)
	rig.Want(t, "kills", s.players[0].Kills, 1)
}

func bossDen(t *testing.T, kind bossKind) *scene {
	const empty = "..........."
	return den(t, kind, empty, ".1.........", empty, empty, empty, empty, empty, ".........B.", empty)
}

func TestEachBossMarksWhereItWillStrike(t *testing.T) {
	for kind, killer := range map[bossKind]string{king: "THE SLIME KING", owl: "THE FROST OWL"} {
		s := bossDen(t, kind)
		b := &s.boss
		s.Until(func() bool { return b.act == warning })
		rig.Want(t, "the player's cell", s.tile(at(2, 2), true).Picture, picShadow)
		rig.Want(t, "ticks of warning", s.Until(func() bool { return !s.players[0].alive }), s.slowed(bossKinds[kind].warnTicks))
		rig.Want(t, "killer", s.players[0].killer.name, killer)
	}
	s := bossDen(t, robot)
	s.Until(func() bool { return s.boss.act == striking })
	rig.Want(t, "the robot threw", len(s.bombs) > 0, true)
	for _, thrown := range s.bombs {
		rig.Want(t, "on a mark", s.boss.marks.At(thrown.cell), true)
	}
}

func TestABossTakesOneHitFromABlastAndLeavesALife(t *testing.T) {
	s := bossDen(t, robot)
	s.players[0].safeUntil = never
	b := &s.boss
	s.ignite(b.pos.Cell(), nobody, allDirs)
	s.Run(flameTicks)
	for left := 12; left > 0; left-- {
		rig.Want(t, "hits left", b.hitsLeft, left)
		flameAt(s, b.pos.Cell().Step(grid.Left))
		s.Run(bossReelTicks)
	}
	rig.Want(t, "lives", s.sharedLives, 6)
	rig.Want(t, "score", s.players[0].Score, 11*500+5000)
}
