package bomber

import (
	"math/rand/v2"

	"arcade/engine"
)

func newPlanner(g *game, seat int, _ engine.Skill, rng *rand.Rand) engine.Bot {
	return &easyBot{g: g, me: &g.players[seat], rng: rng}
}
