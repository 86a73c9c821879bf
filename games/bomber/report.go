package bomber

import (
	"arcade/engine"
	"arcade/engine/stage"
)

// tally is what is counted of a player's turn, for the results and the lessons.
type tally struct {
	ticksAlive int
	bombs      int
	bricks     int
	items      int
	dodges     int // bombs of their own outlived since the last death
	firings    int // of the detonator
	bossHits   int
}

// Report gives the numbers of a seat's run.
func (g *game) Report(seat int) engine.Report {
	p := &g.players[seat]
	kills := stage.Stat{Label: "KILLS", Value: p.Kills}
	deaths := stage.Stat{Label: "DEATHS", Value: p.Deaths}
	bombs := stage.Stat{Label: "BOMBS DROPPED", Value: p.tally.bombs}
	bricks := stage.Stat{Label: "BRICKS BROKEN", Value: p.tally.bricks}
	items := stage.Stat{Label: "ITEMS FOUND", Value: p.tally.items}
	alive := stage.Stat{Label: "TIME ALIVE", Kind: stage.Clock, Value: p.tally.ticksAlive / engine.Second}
	var report engine.Report
	switch g.mode {
	case survival:
		report.Stats = []stage.Stat{kills, {Label: "OWN GOALS", Value: p.Suicides}, bombs, bricks, alive}
	case battle:
		report.Stats = []stage.Stat{{Label: "ROUNDS WON", Value: g.winsOf(p.team)}, kills, deaths, items, bricks, alive}
	case quest:
		kills.Label = "MONSTERS"
		report.Stats = []stage.Stat{{Label: "STAGES CLEARED", Value: g.quest.cleared}, kills, deaths, items, bombs, alive}
		if p.Won {
			report.Headline = "QUEST COMPLETE"
		}
	}
	return report
}
