package bomber

import (
	"cmp"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const (
	modeQuest  = "quest"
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

var questMode = kit.Mode{
	Mode: engine.Mode{
		Name: modeQuest, About: "Twelve stages of monsters, alone or with a friend.",
		Medals: [3][3]int{{26000, 37000, 53000}, {5500, 11000, 22000}, {2600, 5300, 10000}},
		Seats:  questSeats, Keyboard: questSeats, Together: true,
		Stages: len(questStages), FixedMaps: true, ScoresSince: 1,
		Goal: "Kill every monster, then find the exit before the hunters come.", Legend: questLegend(),
		Help: []string{
			bombHelp,
			"When the monsters are dead, two bricks glint: one hides the exit, and one an item that you keep. " +
				"For grade S, take it, lose no life, and leave in half the time.",
			floorHelp,
		},
	},
	New: newQuest,
}

var questRules = rules{
	gear: startingGear, keepsGear: true, cooperative: true, loot: []item{itemGem}, stageFolders: []string{"stages"},
}

// quest is a row of stages for one player or two, each of which is a round.
type quest struct {
	*game
	stages  []questStage
	stage   *questStage
	home    arena              // of the opening and the ending
	worlds  [len(worlds)]arena // their maps
	bricks  []grid.Point       // of this stage
	begunAt int                // the tick at which it began
	grades  []grade            // of the stages cleared
	bonus   int                // for the time left, in the stage just cleared
}

// newQuest gives the players what the stages before the first would have.
func newQuest(setup engine.Setup) engine.Game {
	stages, skipped := questStages[:], cmp.Or(setup.Stage, 1)-1
	r := questRules.asOf(setup.Rules)
	r.shielded = setup.Difficulty == engine.Easy
	for _, passed := range stages[:skipped] {
		r.gear = r.gear.with(passed.item)
	}
	if c := challengeNamed(setup.Challenge); c != nil {
		stages, r.gear, r.shielded, r.loot = []questStage{c.stage}, c.gear, false, nil
	}
	var arenas []arena
	for i := range stages {
		arenas = append(arenas, stages[i].arena(r.stageFolders))
	}
	return startQuest(newGame(setup, r, arenas), stages, skipped)
}

func startQuest(g *game, stages []questStage, skipped int) *quest {
	q := &quest{game: g, stages: stages, home: endingStage.arena(g.rules.stageFolders)}
	q.bricks, q.grades = make([]grid.Point, 0, q.room.X*q.room.Y), make([]grade, 0, len(stages))
	q.round, q.records, q.sharedLives = skipped, q.records[:questSeats], questLives[q.difficulty]
	q.monsters, q.boss.marks = make([]monster, 0, mostMonsters), grid.New[bool](q.room)
	for i := range worlds {
		q.worlds[i] = worlds[i].arena(g.rules.stageFolders)
	}
	for seat := range q.players {
		q.players[seat].team, q.players[seat].vacant = 0, seat > 0
	}
	q.startStage()
	return q
}

// Update advances the game by one tick.
func (q *quest) Update(inputs []engine.Input, cues *engine.Cues) {
	q.beginTick(inputs)
	switch q.Phase {
	case ready:
		q.getReady(inputs, cues)
	case playing:
		q.play(inputs, cues)
		q.playStage(cues)
	case roundOver:
		q.leaveStage(cues)
	case ending:
		q.playEnding(inputs)
	}
	q.updateRecords()
}

// startStage sets out the next stage and, if it has an item, hides that and the exit.
func (q *quest) startStage() {
	q.stage = &q.stages[q.round]
	q.arena, q.timeLimit, q.prizeItem = q.arenas[q.round], q.stage.seconds*engine.Second, q.stage.item
	q.monsters, q.exitOpen = q.monsters[:0], false
	q.boss = boss{marks: q.boss.marks}
	q.begunAt = q.tick
	q.startRound()
	bricks := q.bricks[:0]
	for cell := range q.plan.All() {
		char := q.rows[cell.Y][cell.X]
		if kind, ok := monsterOf(char); ok {
			q.addMonster(kind, cell)
		}
		switch char {
		case brickChar:
			bricks = append(bricks, cell)
		case bossChar:
			q.addBoss(q.stage.boss, cell)
		case exitChar:
			q.exit = cell
		case gemChar:
			q.items.Set(cell, itemGem)
		case dudChar:
			q.lay(bomb{charge: charge{cell: cell, reach: dudReach}, owner: nobody, due: never})
		}
	}
	if q.stage.item != noItem {
		q.rng.Shuffle(len(bricks), func(i, j int) { bricks[i], bricks[j] = bricks[j], bricks[i] })
		q.exit, q.prize = bricks[0], bricks[1]
	}
}

func (q *quest) playStage(cues *engine.Cues) {
	q.sendHunters(cues)
	q.moveMonsters(cues)
	q.moveBoss(cues)
	q.openExit(cues)
	for p := range q.living() {
		// The exit is judged before any touch, so a tie goes to the player.
		if q.exitOpen && p.cell() == q.exit && q.sharedLives > 0 {
			q.clearStage(cues)
			return
		}
	}
	q.touchPlayers(cues)
	q.revivePlayers(cues)
}

// sendHunters lets one in, at the corner furthest from the players, as the
// clock runs out and at intervals after.
func (q *quest) sendHunters(cues *engine.Cues) {
	overtime := q.played - q.timeLimit
	if overtime < 0 || overtime%hunterTicks != 0 || q.countMonsters(hunter) >= mostHunters {
		return
	}
	right, bottom := q.size.X-2, q.size.Y-2
	var furthest grid.Point
	most := -1
	for _, corner := range [...]grid.Point{{X: right, Y: bottom}, {X: 1, Y: bottom}, {X: right, Y: 1}, {X: 1, Y: 1}} {
		nearest := grid.Unreached
		for p := range q.living() {
			nearest = min(nearest, p.cell().Manhattan(corner))
		}
		if nearest > most {
			furthest, most = corner, nearest
		}
	}
	q.addMonster(hunter, furthest)
	cues.Play(soundHurry)
}

func (q *quest) openExit(cues *engine.Cues) {
	if !q.exitOpen && q.foesLeft() == 0 {
		q.exitOpen = true
		cues.Play(soundExitOpen)
	}
}

func (q *quest) clearStage(cues *engine.Cues) {
	q.endRound()
	q.grades = append(q.grades, q.grade())
	q.monsters = q.monsters[:0]
	q.bonus = q.ticksLeft() / engine.Second * secondPoints
	for p := range q.seated() {
		p.Score += q.bonus
		p.walking = false
	}
	cues.Play(soundRoundWon)
}

// revivePlayers brings the dead back while lives are left. The last life ends
// the game for both players.
func (q *quest) revivePlayers(cues *engine.Cues) {
	if q.sharedLives == 0 {
		if q.tick >= q.lostAt+respawnTicks {
			q.Enter(matchOver)
		}
		return
	}
	for p := range q.seated() {
		if !p.alive && q.tick >= p.diedAt+respawnTicks {
			q.spawn(p)
			p.safeUntil = q.tick + questSafeTicks
			cues.PlayFor(p.seat, soundRespawn)
		}
	}
}

// leaveStage shows that a stage is clear, then starts the next or the ending.
func (q *quest) leaveStage(cues *engine.Cues) {
	switch {
	case q.PhaseAge < roundOverTicks || q.challenge != nil:
	case q.round < len(q.stages):
		q.startStage()
	default:
		q.arena, q.exit = q.home, grid.Point{}
		q.items.Fill(noItem)
		for p := range q.seated() {
			p.Won = true
			p.Score += q.sharedLives * lifePoints
		}
		q.Enter(ending)
		cues.Play(soundEnding)
	}
}

// playEnding waits while draw_ending.go shows it, or for a key.
func (q *quest) playEnding(inputs []engine.Input) {
	over := q.PhaseAge >= endingTicks
	for p := range q.seated() {
		over = over || inputs[p.seat].Action && q.PhaseAge >= endingSkipFrom
	}
	if over {
		q.Enter(matchOver)
	}
}

// Status implements [engine.Game].
func (q *quest) Status() engine.Status {
	status := q.game.Status()
	status.Theme, status.Hurry = q.scenery.theme, q.ticksLeft() <= lowClock
	if q.boss.alive() {
		status.Theme = themeBoss
	}
	if q.Phase == ready && q.PhaseAge == 0 {
		status.Scenes = q.scenes()
	}
	return status
}

// Report gives the numbers of a seat's run.
func (q *quest) Report(seat int) engine.Report {
	p := &q.players[seat]
	report := engine.Report{Stats: []stage.Stat{
		{Label: "STAGES CLEARED", Value: len(q.grades)}, {Label: "MONSTERS", Value: p.Kills}, {Label: "DEATHS", Value: p.Deaths},
		{Label: "GEMS", Value: p.tally.gems}, {Label: "GRADES", Kind: stage.Words, Text: letters(q.grades)}, p.tally.aliveStat(),
	}}
	if p.Won {
		report.Headline = "QUEST COMPLETE"
	}
	return report
}
