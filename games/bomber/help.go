package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

const bombHelp = "Drop a bomb, then get round a corner: it bursts in a cross, and your own flames kill you too. " +
	"Flames set off other bombs."

var (
	survivalHelp = []string{bombHelp, "A kill scores 1000. You have five lives, and the bricks grow back."}
	battleHelp   = []string{bombHelp, "Bricks hide items. After a minute and a half, blocks fall from the edge inward."}
	questHelp    = []string{
		bombHelp,
		"When the monsters are dead, two bricks glint: one hides the exit, and one an item that you keep.",
	}
)

func legendOf(picture stage.Picture, tint stage.Color, meaning string) engine.Legend {
	return engine.Legend{Tile: stage.Tile{Picture: picture, Face: grid.Down, Tint: tint}, Meaning: meaning}
}

func survivalLegend() []engine.Legend {
	return []engine.Legend{
		legendOf(picHeroPortrait, seatColors[0], "you"),
		legendOf(picRivalPortrait, seatColors[1], "a rival"),
		legendOf(picBomb, seatColors[0], "a bomb: run"),
		legendOf(stadium.brick, stadium.brickTint, "bricks: blast them"),
	}
}

func battleLegend() []engine.Legend {
	legend := survivalLegend()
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
