package bomber

import "arcade/engine/stage"

// scenery is how a world looks. A sheet that lacks a world's picture, such as
// "brick/woods", shows the plain one in the world's tint.
type scenery struct {
	paving, trimming, border, pillar, brick, rubble stage.Picture

	ground, borderTint, pillarTint, brickTint stage.Color
}

var (
	stadium = scenery{ground: stage.Green.Dark(), borderTint: stage.Gray, pillarTint: stage.Gray, brickTint: stage.Brown}.named("")
	woods   = scenery{ground: stage.Sand.Dark(), borderTint: stage.Green, pillarTint: stage.Green, brickTint: stage.Gray}.named("/woods")
	glacier = scenery{ground: stage.Cyan.Dark(), borderTint: stage.White, pillarTint: stage.Purple, brickTint: stage.Blue}.named("/glacier")
	foundry = scenery{ground: stage.Gray.Dark(), borderTint: stage.Red, pillarTint: stage.Blue, brickTint: stage.Brown}.named("/foundry")
)

func (s scenery) named(world stage.Picture) scenery {
	s.paving, s.trimming, s.border = "paving"+world, "trimming"+world, "border"+world
	s.pillar, s.brick, s.rubble = "pillar"+world, "brick"+world, "rubble"+world
	return s
}

func (g *game) scenery() *scenery {
	switch {
	case g.questWon():
		return endingStage.scenery
	case g.mode == quest:
		return g.stage().scenery
	}
	return &stadium
}
