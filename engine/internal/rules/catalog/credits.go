package catalog

import (
	"cmp"
	"strings"

	"arcade/engine/internal/base"
	"arcade/maps"
)

// Credits gives a map's title, author and best score in a sentence or two, as far as it has them.
func Credits(m *maps.Map) string {
	text := m.Name
	if m.Author != "" {
		text = cmp.Or(text, "A map") + " by " + m.Author
	}
	if text != "" {
		text += "."
	}
	if m.Best.Score > 0 {
		text += " To beat: " + m.Best.String() + "."
	}
	return base.Printable(strings.TrimSpace(text))
}

// AsBest returns a score of this game as a map would carry it. It is zero unless a
// mode and a difficulty say all about the game: one player on one map, with no options.
func (p Pick) AsBest(score int) maps.Best {
	if len(p.Setup.Maps) != 1 || len(p.Setup.Options) > 0 || p.Setup.Stage > 0 || p.Setup.Challenge != "" || p.Players > 1 {
		return maps.Best{}
	}
	return maps.Best{Score: score, Mode: p.Mode.Name, Difficulty: p.Setup.Difficulty.String()}
}

// PickOn returns the game on one map in which its author set the score to beat, or else the default game.
func (g *Game) PickOn(set MapSet) (Pick, error) {
	if set.Err != nil {
		return Pick{}, set.Broken()
	}
	best := set.Maps[0].Best
	if p, err := g.Pick(Choice{Mode: best.Mode, Difficulty: best.Difficulty, Map: set.Name}, set); err == nil {
		return p, nil
	}
	return g.Pick(Choice{}, set)
}

// ToBeat returns the score that the map's author made in a game like this one,
// and the author's name, which may be empty. The score is 0 if there is none.
func (p Pick) ToBeat() (score int, author string) {
	if len(p.Setup.Maps) == 0 {
		return 0, ""
	}
	m := p.Setup.Maps[0]
	if m.Best.Score == 0 || m.Best != p.AsBest(m.Best.Score) {
		return 0, ""
	}
	return m.Best.Score, base.Printable(m.Author)
}
