package match

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"arcade/engine"
)

// dealCast returns the names of a mode's characters, in the order in which bots
// take them. A challenge has none, since it must be the same on every seed.
func dealCast(cast engine.Cast, setup engine.Setup) (names []string) {
	const castStream = 1 << 63 // apart from those of the rules and the bots
	if setup.Challenge != "" {
		return nil
	}
	for _, at := range rand.New(rand.NewPCG(setup.Seed, castStream)).Perm(len(cast)) {
		names = append(names, cast[at].Name)
	}
	return names
}

// nameBots names each nameless bot. Before play starts they are all named
// afresh, so that the first to have a number is always NPC 001.
func (t *Table) nameBots() {
	for i, taken := range t.Taken {
		if !taken && t.Ticks == 0 {
			t.Names[i] = ""
		}
	}
	for i := range t.Names {
		if t.Names[i] == "" && !t.Vacant(i) {
			t.Names[i] = t.freeName()
		}
	}
}

// freeName returns the next character who is not at the table, or else the lowest free number.
func (t *Table) freeName() string {
	for _, name := range t.dealt {
		if !slices.Contains(t.Names, name) {
			return name
		}
	}
	for number := 1; ; number++ {
		if name := fmt.Sprintf("NPC %03d", number); !slices.Contains(t.Names, name) {
			return name
		}
	}
}

// NewBot returns a bot for a seat, which plays as the character whose name the seat has, if any.
func (t *Table) NewBot(seat int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	bot, character := t.Game.Bot(seat, skill, rng), t.mode.Cast.Find(t.Names[seat])
	if actor, acts := bot.(engine.Actor); acts && character >= 0 {
		actor.PlayAs(character)
	}
	return bot
}
