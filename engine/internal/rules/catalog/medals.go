package catalog

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"arcade/engine"
	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/match"
)

// Medal is what a score earns.
type Medal int

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

func (m Medal) String() string { return [...]string{"no medal", "bronze", "silver", "gold"}[m] }

// Medals are the scores that earn bronze, silver and gold. They are zero where there are none to earn.
type Medals [Gold]int

func (m Medals) String() string {
	return fmt.Sprintf("Bronze %d, silver %d, gold %d.", m[0], m[1], m[2])
}

// For returns the medal that a score earns.
func (m Medals) For(score int) (earned Medal) {
	for _, needed := range m {
		if needed > 0 && score >= needed {
			earned++
		}
	}
	return earned
}

// EarnsMedals reports whether a board's scores count for the medals of its mode.
// Those of two together do not, nor those on a map that a player has made.
func (g *Game) EarnsMedals(board Board, mapName string) bool {
	builtIn := slices.Contains(g.MapNames, mapName) || mapName == TourName || mapName == fixedMapName || board.MapID() == RandomName
	return board.Game == g.ID && builtIn && !g.Outdated(board) && !strings.HasSuffix(board.Options, Together)
}

// Medals returns those that the game can earn. A daily game has none until the
// bots have played it, which the first call has them do in the background.
func (p Pick) Medals() Medals {
	switch {
	case p.TimedDay():
		return p.Game.days.medals(p)
	case p.Game.EarnsMedals(p.Board(), p.MapName):
		return p.Mode.Medals[p.Setup.Difficulty]
	}
	return Medals{}
}

// dailyPercents are the medals of a day, in percent of the best bot's score.
var dailyPercents = Medals{20, 45, 75}

// judgedDays holds the medals of the days that one game's bots have played.
type judgedDays struct {
	mu    sync.Mutex
	known map[string]Medals
	busy  bool // one day is played at a time, so a server's visitors can't queue up work
}

func (d *judgedDays) medals(p Pick) Medals {
	d.mu.Lock()
	defer d.mu.Unlock()
	medals, known := d.known[p.Day]
	if !known && !d.busy {
		d.busy = true
		go d.judge(p)
	}
	return medals
}

func (d *judgedDays) judge(p Pick) {
	const mostDays, step = 64, 10
	best := 0
	for skill := range engine.Hard + 1 {
		_ = base.Catch(func() { best = max(best, p.botScore(skill)) }) // a bot that fails sets no score
	}
	var medals Medals
	for i, percent := range dailyPercents {
		medals[i] = max(best*percent/100/step, i+1) * step
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.known == nil || len(d.known) == mostDays {
		d.known = map[string]Medals{}
	}
	d.known[p.Day], d.busy = medals, false
}

// botScore has a bot play a game with a time limit in a player's place, with a player's lives.
func (p Pick) botScore(skill engine.Skill) int {
	table := p.NewTable(p.Setup.Seed)
	player := new(match.Player)
	table.Join(player, match.NoSeat)
	player.Controls = match.BotControls{Bot: table.Game.Bot(player.Seat(), skill, p.Setup.Rand())}
	for {
		table.Step(time.Time{})
		if result, done := player.Result(); done {
			return result.Score
		}
		runtime.Gosched() // local play has one thread, and its ticks come first
	}
}
