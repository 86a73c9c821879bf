package pacman

import (
	"embed"
	"math"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/maps"
)

// The names of the challenges.
const (
	cornersChallenge  = "corners"
	tunnelsChallenge  = "tunnels"
	fourChallenge     = "four-ghosts"
	harvestChallenge  = "harvest"
	chainChallenge    = "chain"
	corneredChallenge = "no-way-out"

	aboardChallenge   = "all-aboard"
	tiptoeChallenge   = "tiptoe"
	knotChallenge     = "knot"
	breakoutChallenge = "breakout"
)

const challengeReadyTicks = second

//go:embed challenges/*.txt
var challengeMazes embed.FS

func ownMaze(challenge string) string {
	rows, err := challengeMazes.ReadFile("challenges/" + challenge + ".txt")
	if err != nil {
		panic(err)
	}
	return string(rows)
}

// harvestPlaces are where the fruits of that challenge grow in turn, in its maze.
var harvestPlaces = [...]grid.Point{
	cherry: {X: 3, Y: 18}, berry: {X: 21, Y: 12}, peach: {X: 9, Y: 1}, apple: {X: 26, Y: 18},
	melon: {X: 1, Y: 7}, grapes: {X: 13, Y: 18}, bell: {X: 26, Y: 1}, key: {X: 13, Y: 7},
}

func challenges() []engine.Challenge {
	return []engine.Challenge{{
		Name: cornersChallenge, Title: "Cut the Corners",
		Goal:    "Eat every dot. Press each turn before you get there: it is kept for you, and cuts the corner.",
		Stars:   [3]engine.Star{{Text: "Eat every dot"}, {Text: "Within 22 seconds", Seconds: 22}, {Text: "Within 17 seconds", Seconds: 17}},
		Seconds: 60, Mode: wanderMode.Name, Difficulty: engine.Easy, Map: ownMaze(cornersChallenge),
	}, {
		Name: tunnelsChallenge, Title: "Shake It Off",
		Goal:    "Eat every dot. Red is faster than you, but it can't turn back, and the tunnels at the sides slow it down.",
		Stars:   [3]engine.Star{{Text: "Eat every dot"}, {Text: "Within 30 seconds", Seconds: 30}, {Text: "Within 22 seconds", Seconds: 22}},
		Seconds: 60, Difficulty: engine.Easy, Map: ownMaze(tunnelsChallenge),
	}, {
		Name: fourChallenge, Title: "Four on One",
		Goal:   "Eat all four ghosts on one power pellet. It lasts 3 seconds, so wait until they are nearly on you.",
		Stars:  [3]engine.Star{{Text: "Eat two ghosts", Count: 2}, {Text: "Eat three", Count: 3}, {Text: "Eat all four", Count: 4}},
		Counts: "GHOSTS", Seconds: 45, Difficulty: engine.Normal, Map: ownMaze(fourChallenge),
	}, {
		Name: aboardChallenge, Title: "All Aboard",
		Goal:   "Run over the sleepers, and they follow you. Then eat the one pellet, turn back, and eat your whole train.",
		Stars:  [3]engine.Star{{Text: "Eat 6 ghosts", Count: 6}, {Text: "Eat 13", Count: 13}, {Text: "Eat all 19", Count: 19}},
		Counts: "GHOSTS", Seconds: 60, Mode: rushMode.Name, Difficulty: engine.Normal, Map: ownMaze(aboardChallenge), NoAction: true,
	}, {
		Name: tiptoeChallenge, Title: "Tiptoe",
		Goal:    "Clear the maze, sleepers too. Nobody gets out of a dead end with a train behind, so think before you wake one.",
		Stars:   [3]engine.Star{{Text: "Clear the maze"}, {Text: "Within 35 seconds", Seconds: 35}, {Text: "Within 26 seconds", Seconds: 26}},
		Seconds: 60, Mode: rushMode.Name, Difficulty: engine.Normal, Map: ownMaze(tiptoeChallenge), NoAction: true,
	}, {
		Name: harvestChallenge, Title: "Harvest",
		Goal:   "Pick all eight fruits, one after another. The tunnels are short cuts, and the four pellets clear your way.",
		Stars:  [3]engine.Star{{Text: "Pick all eight"}, {Text: "Within 40 seconds", Seconds: 40}, {Text: "Within 28 seconds", Seconds: 28}},
		Counts: "FRUIT", Seconds: 75, Difficulty: engine.Normal, MapName: "lattice",
	}, {
		Name: breakoutChallenge, Title: "Breakout",
		Goal:    "Clear three dead ends with two bombs. A bomb lets you back through your train for 3 seconds. Which is last?",
		Stars:   [3]engine.Star{{Text: "Clear the maze"}, {Text: "Within 20 seconds", Seconds: 20}, {Text: "Within 15 seconds", Seconds: 15}},
		Seconds: 60, Mode: rushMode.Name, Difficulty: engine.Normal, Map: ownMaze(breakoutChallenge),
	}, {
		Name: knotChallenge, Title: "The Knot",
		Goal:    "Eat every dot with 25 ghosts behind you. The train is longer than the way round a small block, so turn wide.",
		Stars:   [3]engine.Star{{Text: "Eat every dot"}, {Text: "Within 30 seconds", Seconds: 30}, {Text: "Within 21 seconds", Seconds: 21}},
		Seconds: 60, Mode: rushMode.Name, Difficulty: engine.Normal, Map: ownMaze(knotChallenge), NoAction: true,
	}, {
		Name: chainChallenge, Title: "Chain Reaction",
		Goal:   "Last a minute of rush, and eat a long train. A chain runs on if you reach the next pellet before its gauge empties.",
		Stars:  [3]engine.Star{{Text: "A chain of 15", Count: 15}, {Text: "A chain of 35", Count: 35}, {Text: "A chain of 55", Count: 55}},
		Counts: "BEST", Seconds: 60, Outlast: true, Mode: rushMode.Name, Difficulty: engine.Normal, Seed: 1,
	}, {
		Name: corneredChallenge, Title: "No Way Out",
		Goal:    "Eat every dot, with no power pellets. The ghosts close in from every side, so draw them together behind you.",
		Stars:   [3]engine.Star{{Text: "Eat every dot"}, {Text: "Within 60 seconds", Seconds: 60}, {Text: "Within 45 seconds", Seconds: 45}},
		Seconds: 90, Mode: pincerMode.Name, Difficulty: engine.Normal, Options: []string{noPellets.Name, noTurnback.Name}, MapName: "lattice",
	}}
}

// arrangeChallenge changes the first level into the challenge's situation.
func (g *game) arrangeChallenge() {
	const never = math.MaxInt32
	switch g.challenge {
	case cornersChallenge:
		g.level.doorTicks = never
	case tunnelsChallenge:
		g.level.doorTicks, g.wave = never, len(g.level.waves)
		g.level.speeds.ghost, g.level.elroyDots = 105, 0
		g.ghosts[red].Pos = g.maze.start.Center().Move(grid.Right, 7*grid.Unit) // on his heels, toward a tunnel
	case fourChallenge:
		g.level.fright, g.wave = 3*second, len(g.level.waves)
		for who := range ghostCount { // in single file
			cell := grid.Point{X: 3 + 2*int(who), Y: 1}
			g.ghosts[who] = ghost{Mover: grid.Mover{Pos: cell.Center(), Dir: grid.Left}, who: who, errand: roaming}
		}
		g.dotsLeft = never // the pellet doesn't clear the maze
	case harvestChallenge:
		for cell, f := range g.food.All() {
			if f == dot {
				g.food.Set(cell, nothing)
			}
		}
		g.level.doorTicks, g.needsFruit = second, true
		g.growHarvest()
	case corneredChallenge:
		g.level.doorTicks, g.level.speeds.ghost = 2*second, 62
	}
}

// arrangePuzzle sets a rush up for a challenge in a maze of its own, where the
// big ghosts stay at home and nothing refills.
func (r *rush) arrangePuzzle(m *maps.Map) {
	r.maze = newMaze(m, fourInside)
	r.food, r.dotsLeft = readLayout(m).food, r.maze.dots
	r.hunters, r.endless = [gears]int{}, false
	r.fewestDots = 0 // and no fruit comes, since the halves were never built
	r.startingBombs = 0
	if r.challenge == breakoutChallenge {
		r.startingBombs = 2
	}
}

// growHarvest puts out the next fruit of that challenge, if there is one.
func (g *game) growHarvest() {
	picked := g.tallies[0].fruit
	if picked < len(harvestPlaces) {
		g.fruits[0] = bonus{fruit(picked), harvestPlaces[picked], forGood}
	}
}

// Attempt implements [engine.Challenger].
func (g *game) Attempt() engine.Attempt {
	t, attempt := &g.tallies[0], engine.Attempt{Waiting: g.Phase != playing}
	switch g.challenge {
	case fourChallenge:
		attempt.Count = t.ghosts
		attempt.Reached = t.ghosts == int(ghostCount) || t.pellets > 0 && g.fright == 0
	case aboardChallenge:
		attempt.Count, attempt.Reached = t.ghosts, t.pellets > 0 && (g.fright == 0 || g.isCleared() && len(g.trains[0].followers) == 0)
	case harvestChallenge:
		attempt.Count, attempt.Reached = t.fruit, t.fruit == len(harvestPlaces)
	case chainChallenge:
		attempt.Count = t.bestChain
	default:
		attempt.Reached = g.isCleared()
	}
	return attempt
}
