package bomber

import (
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

const bombHelp = "Drop a bomb, then get round a corner: it bursts in a cross, and your own flames kill you too. " +
	"Flames set off other bombs."

const floorHelp = "Belts carry you and your bombs. On ice you can turn but not stop, and can push any bomb. " +
	"A warp hole leads to its twin."

func legendOf(picture stage.Picture, tint stage.Color, meaning string) engine.Legend {
	return engine.Legend{Tile: stage.Tile{Picture: picture, Face: grid.Down, Tint: tint}, Meaning: meaning}
}

func (it item) legend() engine.Legend {
	return legendOf(itemKinds[it].picture, 0, itemKinds[it].name+": "+itemKinds[it].meaning)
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
	for _, it := range battleLoot {
		legend = append(legend, it.legend())
	}
	return legend
}

func questLegend() []engine.Legend {
	legend := []engine.Legend{legendOf(picHeroPortrait, seatColors[0], "you")}
	for _, kind := range monsterKinds {
		legend = append(legend, legendOf(kind.picture, 0, kind.meaning))
	}
	return append(legend, legendOf(picExit, 0, "the exit"), itemGem.legend(),
		itemKick.legend(), itemThru.legend(), itemZap.legend(), itemSafe.legend())
}

const (
	dodgesToLearn = 3
	floorToLearn  = 8 * engine.Second  // spent on it
	blocksToLearn = 10 * engine.Second // of sudden death, outlived
)

// teach offers a hint while it matters, until it has been learned.
func (g *game) teach(s *stage.Stage, p *player, name, text string, matters, learned bool) {
	kit.Teach(s, name, text, matters && p.alive && g.Phase <= playing, learned)
}

// drawLessons offers the hints that matter to a player now, the most urgent first.
func (g *game) drawLessons(s *stage.Stage, p *player) {
	hides := p.tally.dodges >= dodgesToLearn
	inBlast := slices.ContainsFunc(g.bombs, func(b bomb) bool { return b.due != never && g.covers(b.charge, p.cell()) })
	g.teach(s, p, "no-room", "Nowhere to hide, so this one bomb spares you", g.tick < p.sparedUntil, hides)
	g.teach(s, p, "hide", "Run! Get round a corner from the bomb", inBlast, hides)
	g.teach(s, p, "detonator", "Stand clear, then {action} fires your bombs", p.gear.zap && g.bombsLeft(p) < p.gear.bombs, p.tally.firings > 0)
	g.teach(s, p, "curse", "Cursed! Touch a rival to hand it on", p.curse != noCurse, p.tally.cursesPassed > 0)
	if len(g.spiral.cells) > 0 {
		falling := g.played - suddenDeathAt
		g.teach(s, p, "blocks", "Blocks are falling: head for the middle", falling >= -shadowTicks, p.alive && falling >= blocksToLearn)
	}
	g.teach(s, p, "glove", "{action} drops a bomb; {action} again throws it", p.gear.glove, p.tally.throws > 1)
	g.teachFloors(s, p)
	drop := "{action} drops a bomb"
	if slices.Max(g.rowBricks) > 0 {
		drop = "Walk up to a brick; {action} drops a bomb"
	}
	g.teach(s, p, "drop", drop, p.gear.bombs > 0 && g.bombsLeft(p) == p.gear.bombs, p.tally.dodges > 0)
	g.teach(s, p, "items", "Walk over an item to take it", g.itemNear(p.cell()), p.tally.items+p.tally.gems > 0)
}

// teachFloors explains the floor that a player is on or beside.
func (g *game) teachFloors(s *stage.Stage, p *player) {
	var belt, ice, hole, puck bool
	for dir := range grid.Right + 1 { // None is the player's own cell
		cell := p.cell().Step(dir)
		belt, ice, hole = belt || g.beltAt(cell) != grid.None, ice || g.isIce(cell), hole || g.isHole(cell)
		puck = puck || g.isIce(cell) && g.mined.At(cell)
	}
	g.teach(s, p, "push", "Walk into a bomb on ice to send it sliding", puck, p.tally.kicks > 0)
	g.teach(s, p, "belt", "A belt carries you, and any bomb left on it", belt, p.tally.ticksOnBelts >= floorToLearn)
	g.teach(s, p, "ice", "On ice you slide on, but you can still turn", ice, p.tally.ticksOnIce >= floorToLearn)
	g.teach(s, p, "hole", "Step into a warp hole to come out of its twin", hole, p.warpedAt > 0)
}
