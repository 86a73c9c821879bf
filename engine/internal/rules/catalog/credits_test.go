package catalog

import (
	"testing"

	"arcade/engine"
	"arcade/maps"
)

func TestAMapsBestScoreCountsOnlyForAGameLikeTheAuthors(t *testing.T) {
	m := &maps.Map{Author: "Kim", Best: maps.Best{Score: 90, Mode: "solo", Difficulty: "hard"}}
	for name, c := range map[string]struct {
		change func(*Pick)
		want   int
	}{
		"the same":     {func(*Pick) {}, 90},
		"another mode": {func(p *Pick) { p.Mode.Name = "bout" }, 0},
		"easier":       {func(p *Pick) { p.Setup.Difficulty = engine.Easy }, 0},
		"an option":    {func(p *Pick) { p.Setup.Options = []string{"fragile"} }, 0},
		"two players":  {func(p *Pick) { p.Players = 2 }, 0},
		"a random map": {func(p *Pick) { p.Setup.Maps = nil }, 0},
	} {
		p := Pick{Mode: engine.Mode{Name: "solo"}, Setup: engine.Setup{Difficulty: engine.Hard, Maps: []*maps.Map{m}}, Players: 1}
		c.change(&p)
		if score, author := p.ToBeat(); score != c.want || (author == "Kim") != (c.want > 0) {
			t.Errorf("%s: got %d by %q", name, score, author)
		}
	}
}
