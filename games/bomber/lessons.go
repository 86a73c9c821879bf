package bomber

import (
	"slices"

	"arcade/engine"
	"arcade/engine/stage"
)

const (
	dodgesToLearn = 3
	blocksToLearn = 10 * engine.Second // of sudden death, outlived
)

// drawLessons offers the hints that matter to a player now, the most urgent first.
func (g *game) drawLessons(s *stage.Stage, p *player) {
	teach := func(name, text string, matters, learned bool) {
		if learned {
			s.AddLesson(stage.Lesson{Name: name, Learned: true})
		} else if matters && p.alive && g.Phase <= playing {
			s.AddLesson(stage.Lesson{Name: name, Text: text})
		}
	}
	hides := p.tally.dodges >= dodgesToLearn
	inBlast := slices.ContainsFunc(g.bombs, func(b bomb) bool { return b.due != never && g.covers(b.charge, p.cell()) })
	teach("no-room", "Nowhere to hide, so this one bomb spares you", g.tick < p.sparedUntil, hides)
	teach("hide", "Run! Get round a corner from the bomb", inBlast, hides)
	teach("detonator", "Stand clear, then {action} fires your bombs", p.gear.remote && g.bombsLeft(p) < p.gear.bombs, p.tally.firings > 0)
	if g.mode == battle {
		falling := g.played - suddenDeathAt
		teach("blocks", "Blocks are falling: head for the middle", falling >= -shadowTicks, p.alive && falling >= blocksToLearn)
	}
	teach("drop", "Walk up to a brick; {action} drops a bomb", g.bombsLeft(p) == p.gear.bombs, p.tally.dodges > 0)
	if g.mode == quest {
		teach("boss", "Keep off the red cells; bomb the boss", g.quest.boss.alive(), p.tally.bossHits > 1)
		teach("exit", "The exit is under a brick that glints", g.quest.exitOpen && g.isBrick(g.quest.exit), g.quest.cleared > 0)
		teach("monsters", "Bomb every monster, and touch none", !g.quest.exitOpen, p.Kills > 0)
	}
	if g.mode != survival {
		teach("items", "Walk over an item to take it", p.tally.items == 0 && g.itemNear(p.cell()), p.tally.items > 0)
	}
}
