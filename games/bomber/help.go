package bomber

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

const bombHelp = "Drop a bomb, then get round a corner: it bursts in a cross, and your own flames kill you too. " +
	"Flames set off other bombs."

func legendOf(picture stage.Picture, tint stage.Color, meaning string) engine.Legend {
	return engine.Legend{Tile: stage.Tile{Picture: picture, Face: grid.Down, Tint: tint}, Meaning: meaning}
}

func rivalsLegend() []engine.Legend {
	return []engine.Legend{
		legendOf(picHeroPortrait, seatColors[0], "you"),
		legendOf(picRivalPortrait, seatColors[1], "a rival"),
		legendOf(picBomb, seatColors[0], "a bomb: run"),
		legendOf(stadium.brick, stadium.brickTint, "bricks: blast them"),
	}
}

func battleLegend() []engine.Legend {
	legend := rivalsLegend()
	for _, kind := range itemKinds[extraBomb:] {
		legend = append(legend, legendOf(kind.picture, 0, kind.meaning))
	}
	return legend
}

func questLegend() []engine.Legend {
	legend := []engine.Legend{legendOf(picHeroPortrait, seatColors[0], "you")}
	for _, kind := range monsterKinds {
		legend = append(legend, legendOf(kind.picture, 0, kind.meaning))
	}
	return append(legend, legendOf(picExit, 0, "the exit"))
}

const (
	dodgesToLearn = 3
	blocksToLearn = 10 * engine.Second // of sudden death, outlived
)

// teach offers a hint while it matters, until it has been learned.
func (g *game) teach(s *stage.Stage, p *player, name, text string, matters, learned bool) {
	if learned {
		s.AddLesson(stage.Lesson{Name: name, Learned: true})
	} else if matters && p.alive && g.Phase <= playing {
		s.AddLesson(stage.Lesson{Name: name, Text: text})
	}
}

// drawLessons offers the hints that matter to a player now, the most urgent first.
func (g *game) drawLessons(s *stage.Stage, p *player) {
	hides := p.tally.dodges >= dodgesToLearn
	inBlast := slices.ContainsFunc(g.bombs, func(b bomb) bool { return b.due != never && g.covers(b.charge, p.cell()) })
	g.teach(s, p, "no-room", "Nowhere to hide, so this one bomb spares you", g.tick < p.sparedUntil, hides)
	g.teach(s, p, "hide", "Run! Get round a corner from the bomb", inBlast, hides)
	g.teach(s, p, "detonator", "Stand clear, then {action} fires your bombs", p.gear.remote && g.bombsLeft(p) < p.gear.bombs, p.tally.firings > 0)
	if len(g.spiral.cells) > 0 {
		falling := g.played - suddenDeathAt
		g.teach(s, p, "blocks", "Blocks are falling: head for the middle", falling >= -shadowTicks, p.alive && falling >= blocksToLearn)
	}
	g.teach(s, p, "drop", "Walk up to a brick; {action} drops a bomb", g.bombsLeft(p) == p.gear.bombs, p.tally.dodges > 0)
	g.teach(s, p, "items", "Walk over an item to take it", p.tally.items == 0 && g.itemNear(p.cell()), p.tally.items > 0)
}
