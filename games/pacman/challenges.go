package pacman

import (
	"math"

	"arcade/engine"
	"arcade/engine/grid"
)

// The names of the challenges.
const (
	cornersChallenge  = "corners"
	tunnelsChallenge  = "tunnels"
	fourChallenge     = "four-ghosts"
	harvestChallenge  = "harvest"
	chainChallenge    = "chain"
	corneredChallenge = "no-way-out"
)

const challengeReadyTicks = second

const windingRoad = `############################
####.......######.......####
####.#####.######.#####.####
####.#####.######.#####.####
#....#####........#####....#
#.###########--###########.#
#.#########HHHHHH#########.#
#.#########HHHHHH#########.#
#.########################.#
#.##....############....##.#
#.##.##.############.##.##.#
#.##.##.############.##.##.#
#....##......P.......##....#
############################`

const twinTunnels = `############################
######......####......######
######.####.####.####.######
######.####.####.####.######
~~~~~~................~~~~~~
######.## ###--### ##.######
######.## #HHHHHH# ##.######
######.## #HHHHHH# ##.######
######.## ######## ##.######
~~~~~~.......P........~~~~~~
######.####.####.####.######
######.####.####.####.######
######......####......######
############################`

const deadEnd = `##################
#         ########
# #######-########
# ####HHHHHHH#####
# ####HHHHHHH#####
# ################
# ################
#                #
################ #
################ #
#P o             #
##################`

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
		Seconds: 60, Mode: wanderMode.Name, Difficulty: engine.Easy, Map: windingRoad,
	}, {
		Name: tunnelsChallenge, Title: "Shake It Off",
		Goal:    "Eat every dot. Red is faster than you, but it can't turn back, and the tunnels at the sides slow it down.",
		Stars:   [3]engine.Star{{Text: "Eat every dot"}, {Text: "Within 30 seconds", Seconds: 30}, {Text: "Within 22 seconds", Seconds: 22}},
		Seconds: 60, Difficulty: engine.Easy, Map: twinTunnels,
	}, {
		Name: fourChallenge, Title: "Four on One",
		Goal:   "Eat all four ghosts on one power pellet. It lasts 3 seconds, so wait until they are nearly on you.",
		Stars:  [3]engine.Star{{Text: "Eat two ghosts", Count: 2}, {Text: "Eat three", Count: 3}, {Text: "Eat all four", Count: 4}},
		Counts: "GHOSTS", Seconds: 45, Difficulty: engine.Normal, Map: deadEnd,
	}, {
		Name: harvestChallenge, Title: "Harvest",
		Goal:   "Pick all eight fruits, one after another. The tunnels are short cuts, and the four pellets clear your way.",
		Stars:  [3]engine.Star{{Text: "Pick all eight"}, {Text: "Within 40 seconds", Seconds: 40}, {Text: "Within 28 seconds", Seconds: 28}},
		Counts: "FRUIT", Seconds: 75, Difficulty: engine.Normal, MapName: "lattice",
	}, {
		Name: chainChallenge, Title: "Chain Reaction",
		Goal:   "Last a minute of rush, and build a chain of ghosts: reach each next pellet before HOLDS runs out.",
		Stars:  [3]engine.Star{{Text: "A chain of 4", Count: 4}, {Text: "A chain of 7", Count: 7}, {Text: "A chain of 10", Count: 10}},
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
	case harvestChallenge:
		attempt.Count, attempt.Reached = t.fruit, t.fruit == len(harvestPlaces)
	case chainChallenge:
		attempt.Count = t.bestChain
	default:
		attempt.Reached = g.isCleared()
	}
	return attempt
}
