package match

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
)

var testCast = engine.Cast{{Name: "Ace", Figure: "ace"}, {Name: "Bee", Figure: "bee"}, {Name: "Cub", Figure: "cub"}}

// troupe is a game whose bots note, by seat, whom they were asked to play.
type troupe struct {
	engine.Game
	parts map[int]int
}

type actor struct {
	engine.Bot
	parts map[int]int
	seat  int
}

func (g troupe) Bot(seat int, skill engine.Skill, rng *rand.Rand) engine.Bot {
	return actor{g.Game.Bot(seat, skill, rng), g.parts, seat}
}

func (a actor) PlayAs(character int) { a.parts[a.seat] = character }

func castTable(seed uint64) (*Table, troupe) {
	spec := toy.Spec()
	mode := spec.Modes[party]
	mode.Cast = testCast
	table := NewTable(&spec, mode, engine.Setup{Mode: mode.Name, Seed: seed}, make([]engine.Skill, mode.Seats))
	game := troupe{table.Game, map[int]int{}}
	table.Game = game
	return table, game
}

func TestEverySeatGetsEveryCharacterAsOften(t *testing.T) {
	const seeds, expected, chance = 900, 300, 45
	var dealt [3][3]int
	for seed := range uint64(seeds) {
		table, _ := castTable(seed)
		for seat, name := range table.Names {
			dealt[seat][testCast.Find(name)]++
		}
	}
	for seat, counts := range dealt {
		if slices.Min(counts[:]) < expected-chance || slices.Max(counts[:]) > expected+chance {
			t.Errorf("seat %d got the characters %v times", seat, counts)
		}
	}
}

func TestABotPlaysAndStandsAsTheCharacterWhoseNameItHas(t *testing.T) {
	table, game := castTable(1)
	table.Names[1] = "NPC 001" // as in a save from before there were characters
	table.Step(time.Time{})
	for seat, name := range table.Names {
		if part, acts := game.parts[seat]; acts != (seat != 1) || acts && testCast[part].Name != name {
			t.Errorf("%s was given the parts %v", name, game.parts)
		}
	}
	for _, standing := range table.Standings() {
		if at := testCast.Find(standing.Name()); at >= 0 && standing.Figure.Picture != testCast[at].Figure {
			t.Errorf("%s stands as %q", standing.Name(), standing.Figure.Picture)
		}
	}
}

func TestNoBotTakesAPersonsName(t *testing.T) {
	for seed := range uint64(6) {
		table, _ := castTable(seed)
		join(table, "Bee")
		if names := slices.Sorted(slices.Values(table.Names)); !slices.Equal(names, []string{"Ace", "Bee", "Cub"}) {
			t.Errorf("the seats are %v", table.Names)
		}
	}
}
