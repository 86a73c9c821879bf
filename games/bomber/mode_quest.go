package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
)

const (
	questSeats = 2

	questSafeTicks = 3 * engine.Second // after a return to the start, where a monster may be
	hunterTicks    = 8 * engine.Second // between hunters
	mostHunters    = 4

	secondPoints = 10   // for each one left on a stage's clock
	lifePoints   = 2000 // for each one left at the end

	endingTicks    = 16 * engine.Second
	endingSkipFrom = engine.Second // so that a last bomb's key doesn't skip it
)

// questLives is how many the players share at the start, at each difficulty.
var questLives = [...]int{engine.Easy: 6, engine.Normal: 5, engine.Hard: 3}

// questState is what the quest adds to a game.
type questState struct {
	lives   int
	lostAt  int // when one was last lost
	cleared int // stages

	monsters []monster
	boss     boss
	exit     grid.Point
	prize    grid.Point // where the stage's item is hidden
	exitOpen bool       // all that had to be killed is dead
	bonus    int        // for the time left, in the stage just cleared
}

// beginQuest gives the players what the stages before the first would have.
func (g *game) beginQuest(first int) {
	g.round, g.records = first-1, g.records[:questSeats]
	g.quest = questState{lives: questLives[g.difficulty], monsters: make([]monster, 0, mostMonsters)}
	stage, found := &questStages[first-1], startingGear
	for _, passed := range questStages[:first-1] {
		found = found.with(passed.item)
	}
	if g.challenge != nil {
		stage, found = &g.challenge.stage, g.challenge.gear
	}
	g.useArena(stage.arena())
	g.quest.boss.marks = grid.New[bool](g.size)
	for seat := range g.players {
		p := &g.players[seat]
		p.team, p.vacant, p.gear = 0, seat > 0, found
	}
}

func (g *game) stage() *questStage {
	if g.challenge != nil {
		return &g.challenge.stage
	}
	return &questStages[g.round-1]
}

// loadStage builds the round's stage and, if it has an item, hides that and the exit.
func (g *game) loadStage() {
	q := &g.quest
	g.arena = g.stage().arena()
	q.monsters, q.exitOpen = q.monsters[:0], false
	q.boss = boss{marks: q.boss.marks}
	var bricks []grid.Point
	for cell := range g.plan.All() {
		char := g.stage().rows[cell.Y][cell.X]
		if kind, ok := monsterOf(char); ok {
			g.addMonster(kind, cell)
		}
		switch char {
		case brickChar:
			bricks = append(bricks, cell)
		case bossChar:
			g.addBoss(g.stage().boss, cell)
		case exitChar:
			q.exit = cell
		case dudChar:
			g.lay(bomb{charge: charge{cell: cell, reach: dudReach}, owner: nobody, due: never})
		}
	}
	if g.stage().item != noItem {
		g.rng.Shuffle(len(bricks), func(i, j int) { bricks[i], bricks[j] = bricks[j], bricks[i] })
		q.exit, q.prize = bricks[0], bricks[1]
	}
}

// ticksLeft returns what is left on the stage's clock.
func (g *game) ticksLeft() int { return max(g.stage().seconds*engine.Second-g.played, 0) }

// hides reports whether a brick, whole or crumbling, has the exit or the item under it.
func (g *game) hides(cell grid.Point) bool {
	return g.isSoft(cell) && !g.isFloor(cell) && (cell == g.quest.exit || cell == g.quest.prize)
}

func (g *game) playStage(cues *engine.Cues) {
	g.sendHunters(cues)
	g.moveMonsters(cues)
	g.moveBoss(cues)
	g.openExit(cues)
	for p := range g.living() {
		// The exit is judged before any touch, so a tie goes to the player.
		if g.quest.exitOpen && p.cell() == g.quest.exit && g.quest.lives > 0 {
			g.clearStage(cues)
			return
		}
	}
	g.touchPlayers(cues)
	g.revivePlayers(cues)
}

// sendHunters lets one in, at the corner furthest from the players, as the
// clock runs out and at intervals after.
func (g *game) sendHunters(cues *engine.Cues) {
	overtime := g.played - g.stage().seconds*engine.Second
	if overtime < 0 || overtime%hunterTicks != 0 || g.countMonsters(hunter) >= mostHunters {
		return
	}
	right, bottom := g.size.X-2, g.size.Y-2
	var furthest grid.Point
	most := -1
	for _, corner := range [...]grid.Point{{X: right, Y: bottom}, {X: 1, Y: bottom}, {X: right, Y: 1}, {X: 1, Y: 1}} {
		nearest := grid.Unreached
		for p := range g.living() {
			nearest = min(nearest, p.cell().Manhattan(corner))
		}
		if nearest > most {
			furthest, most = corner, nearest
		}
	}
	g.addMonster(hunter, furthest)
	cues.Play(soundHurry)
}

// foesLeft counts the monsters that keep the exit shut, which hunters don't.
func (g *game) foesLeft() (count int) {
	for m := range g.livingMonsters() {
		if m.kind != hunter {
			count++
		}
	}
	if g.quest.boss.alive() {
		count++
	}
	return count
}

func (g *game) openExit(cues *engine.Cues) {
	if !g.quest.exitOpen && g.foesLeft() == 0 {
		g.quest.exitOpen = true
		cues.Play(soundExitOpen)
	}
}

func (g *game) clearStage(cues *engine.Cues) {
	g.endRound()
	g.quest.cleared++
	g.quest.monsters = g.quest.monsters[:0]
	g.quest.bonus = g.ticksLeft() / engine.Second * secondPoints
	for p := range g.seated() {
		p.Score += g.quest.bonus
		p.walking = false
	}
	cues.Play(soundRoundWon)
}

// revivePlayers brings the dead back while lives are left. The last life ends
// the game for both players.
func (g *game) revivePlayers(cues *engine.Cues) {
	if g.quest.lives == 0 {
		if g.tick >= g.quest.lostAt+respawnTicks {
			g.Enter(matchOver)
		}
		return
	}
	for p := range g.seated() {
		if !p.alive && g.tick >= p.diedAt+respawnTicks {
			g.spawn(p)
			p.safeUntil = g.tick + questSafeTicks
			cues.PlayFor(p.seat, soundRespawn)
		}
	}
}

// leaveStage shows that a stage is clear, then starts the next or the ending.
func (g *game) leaveStage(cues *engine.Cues) {
	switch {
	case g.PhaseAge < roundOverTicks || g.challenge != nil:
	case g.round < len(questStages):
		g.startRound()
	default:
		g.arena = endingStage.arena()
		g.items.Fill(noItem)
		for p := range g.seated() {
			p.Won = true
			p.Score += g.quest.lives * lifePoints
		}
		g.Enter(ending)
		cues.Play(soundEnding)
	}
}

// playEnding waits while draw_ending.go shows it, or for a key.
func (g *game) playEnding(inputs []engine.Input) {
	over := g.PhaseAge >= endingTicks
	for p := range g.seated() {
		over = over || inputs[p.seat].Action && g.PhaseAge >= endingSkipFrom
	}
	if over {
		g.Enter(matchOver)
	}
}

// questWon reports whether the ending has begun.
func (g *game) questWon() bool {
	return g.mode == quest && g.Phase >= ending && g.quest.lives > 0
}
