package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// Standing implements [engine.Ranker].
func (g *game) Standing(seat int) engine.Standing {
	p := &g.players[seat]
	return engine.Standing{Figure: stage.Tile{Picture: picHeroPortrait, Face: grid.Down, Tint: p.color}, Points: p.Score}
}

// Standing ranks the teams of a battle by the rounds that they have won.
func (b *battle) Standing(seat int) engine.Standing {
	standing, team := b.game.Standing(seat), b.players[seat].team
	standing.Team, standing.Points, standing.Unit = teamTitles[team], b.winsOf(team), "round"
	return standing
}
