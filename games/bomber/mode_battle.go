package bomber

import (
	"cmp"

	"arcade/engine"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const (
	modeBattle       = "battle"
	usualRoundsToWin = 3
	roundTicks       = 120 * engine.Second
	roundOverTicks   = 3 * engine.Second
	trophyAt         = dyingTicks // into a round's end, so that its last death is seen
	roundPoints      = 2000
)

var battleMode = kit.Mode{
	Mode: engine.Mode{
		Name: modeBattle, About: "Grab items and be the last one standing, three times.",
		Medals: [3][3]int{{5900, 8400, 11000}, {5200, 7400, 10000}, {3600, 5500, 8300}},
		Seats:  seats, Keyboard: seats, FewestSeats: 2, Cast: cast,
		Teams: []string{"white", "pink", "cyan", "yellow"}, Rounds: usualRoundsToWin,
		Options: []engine.Option{ridersOption, floorsOption}, ScoresSince: 1,
		Tour: []string{"belts", "warps", "rink", "chutes", "keep", "luge", "gears", "floes"},
		Goal: "Be the last one standing.", Legend: battleLegend(),
		Help: []string{
			bombHelp,
			"Bricks hide items, and the dead drop theirs. After 1:30, blocks fall from the edge inward.",
			floorHelp,
		},
	},
	New: newBattle,
}

var battleRules = rules{gear: startingGear, oneLife: true, loot: battleLoot, drops: true, thinsBricks: true}

var teamTitles = [seats]string{"WHITE TEAM", "PINK TEAM", "CYAN TEAM", "YELLOW TEAM"}

// battle is a match of rounds, each of which goes to the last team standing.
type battle struct {
	*game
	roundsToWin int
	riders      bool
	spirals     []spiral // one for each arena
	next        int      // the place in arenas of the next round's
}

func newBattle(setup engine.Setup) engine.Game {
	g := newGame(setup, battleRules.asOf(setup.Rules), arenasOf(setup))
	g.timeLimit = roundTicks
	for seat, team := range setup.Teams {
		g.players[seat].team, g.players[seat].color = team, seatColors[team]
	}
	b := &battle{game: g, roundsToWin: cmp.Or(setup.Rounds, usualRoundsToWin), riders: setup.Has(ridersOption.Name)}
	for i := range g.arenas {
		b.spirals = append(b.spirals, newSpiral(&g.arenas[i]))
	}
	if len(g.arenas) > 1 { // a match is shorter than a tour, so it starts anywhere in it
		b.next = g.rng.IntN(len(g.arenas))
	}
	b.nextRound()
	return b
}

func (b *battle) nextRound() {
	b.arena, b.spiral = b.arenas[b.next], b.spirals[b.next]
	b.next = (b.next + 1) % len(b.arenas)
	b.rebuild()
	if b.rules.thinsBricks && b.round > 0 {
		b.thinBricks(b.rng)
	}
	b.startRound()
}

// Update advances the game by one tick.
func (b *battle) Update(inputs []engine.Input, cues *engine.Cues) {
	b.beginTick(inputs)
	switch b.Phase {
	case ready:
		b.getReady(inputs, cues)
	case playing:
		b.play(inputs, cues)
		b.ride(inputs, cues)
		b.dropBlocks(cues)
		b.judgeRound(cues)
	case roundOver:
		b.celebrate()
	}
	for seat := range b.players {
		p := &b.players[seat]
		p.Benched = b.closed() && !p.alive && !p.vacant && !b.rimOpen()
	}
	b.updateRecords()
}

// judgeRound ends the round once no more than one team is standing. The
// spiral fills the arena as the time runs out, so that always happens.
func (b *battle) judgeRound(cues *engine.Cues) {
	survivor := nobody
	for p := range b.living() {
		if survivor != nobody && b.players[survivor].team != p.team {
			return
		}
		survivor = p.seat
	}
	b.winner = survivor
	b.endRound()
	if survivor == nobody {
		cues.Play(soundDraw)
		return
	}
	team := b.players[survivor].team
	wins := b.winsOf(team) + 1
	for p := range b.seated() {
		if p.team == team {
			p.wins, p.Won, p.walking = wins, wins == b.roundsToWin, false
			p.Score += roundPoints
		}
	}
	cues.Play(soundRoundWon)
}

// winsOf returns the rounds that a team has won. They are lost only when all
// who won them have left.
func (b *battle) winsOf(team int) (wins int) {
	for p := range b.seated() {
		if p.team == team {
			wins = max(wins, p.wins)
		}
	}
	return wins
}

// celebrate shows a round's result, then ends the match or starts the next round.
func (b *battle) celebrate() {
	switch {
	case b.PhaseAge < roundOverTicks:
	case b.winner != nobody && b.players[b.winner].Won:
		b.Enter(matchOver)
	default:
		b.nextRound()
	}
}

// Draw describes the game as one viewer sees it.
func (b *battle) Draw(s *stage.Stage, view engine.View) {
	me := b.beginFrame(s, view)
	if b.challenge == nil {
		s.AddStat(clockStat(b.ticksLeft()))
		s.AddStat(stage.Stat{Label: "FIRST TO", Value: b.roundsToWin})
		b.drawRoster(s, picStar, func(p *player) int { return b.winsOf(p.team) })
	}
	b.drawGear(s, me, view)
	b.drawBanner(s, view)
	kit.DrawCast(s, view, cast)
	b.drawPlay(s, view)
	kit.Teach(s, "rim", "{action} throws a bomb in. A kill brings you back", me.riding && b.rimOpen(), me.tally.lobs > 1)
}

func (b *battle) drawBanner(s *stage.Stage, view engine.View) {
	switch {
	case b.challenge != nil && b.Phase != playing:
		b.drawReady(s)
	case b.Phase == ready:
		s.Banner = stage.Banner{Text: "ROUND", Number: b.round, Detail: "LAST ONE STANDING WINS", Color: stage.Yellow}
		if len(b.arenas) > 1 {
			s.Banner.Detail = b.name
		}
		if b.round == 1 {
			s.Banner = kit.Ready(s.Banner.Detail)
		}
	case b.Phase == roundOver && b.winner == nobody:
		s.Banner = stage.Banner{Text: "DRAW", Detail: "NOBODY IS LEFT", Color: stage.Gray.Light()}
	case b.awarding():
		b.drawTrophy(s, view)
	case b.played >= suddenDeathAt-shadowTicks && b.played < suddenDeathAt+shadowTicks:
		b.drawWarning(s, " HURRY UP! ")
	}
}

func (b *battle) awarding() bool {
	return b.Phase == roundOver && b.winner != nobody && b.PhaseAge >= trophyAt
}

func (b *battle) drawTrophy(s *stage.Stage, view engine.View) {
	winner := &b.players[b.winner]
	s.Banner = kit.Winner(b.sideName(winner, view), winner.color, winner.Won)
	s.Trophy.Age, s.Trophy.Rounds = b.PhaseAge-trophyAt, b.roundsToWin
	figure := b.figureOf(winner, view)
	s.Trophy.Winner = stage.Tile{Picture: figure.Picture, Face: figure.Face, Frame: figure.Frame, Tint: figure.Tint}
	var listed [seats]bool
	for p := range b.seated() {
		if !listed[p.team] {
			s.AddSide(stage.Side{Name: b.sideName(p, view), Color: p.color, Wins: b.winsOf(p.team)})
		}
		listed[p.team] = true
	}
}

func (b *battle) sideName(p *player, view engine.View) string {
	if b.hasMate(p) {
		return teamTitles[p.team]
	}
	return view.Names[p.seat]
}

// Status implements [engine.Game].
func (b *battle) Status() engine.Status {
	status := b.game.Status()
	status.Hurry, status.Ceremony = b.played >= suddenDeathAt-shadowTicks, b.awarding()
	return status
}

// Report gives the numbers of a seat's run.
func (b *battle) Report(seat int) engine.Report {
	p := &b.players[seat]
	return engine.Report{Stats: []stage.Stat{
		{Label: "ROUNDS WON", Value: b.winsOf(p.team)}, {Label: "KILLS", Value: p.Kills}, {Label: "DEATHS", Value: p.Deaths},
		{Label: "ITEMS FOUND", Value: p.tally.items}, {Label: "BRICKS BROKEN", Value: p.tally.bricks}, p.tally.aliveStat(),
	}}
}
