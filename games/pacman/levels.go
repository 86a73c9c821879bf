package pacman

import (
	"arcade/engine"
	"arcade/engine/stage"
)

// fullSpeed is 100 %, in thousandths of a tile a second.
const fullSpeed = 9470

// difficulty holds the figures that a player chooses with easy, normal or hard.
type difficulty struct {
	pace, ghostPace int // scale every speed of the players and of the ghosts, in percent
	doorTicks       int // between two ghosts that leave the house by the clock
	gearsAhead      int // in the rush, ghosts join the hunt this many gears early
}

var difficulties = [...]difficulty{
	engine.Easy:   {pace: 75, ghostPace: 60, doorTicks: 10 * second},
	engine.Normal: {pace: 100, ghostPace: 100, doorTicks: 6 * second},
	engine.Hard:   {pace: 115, ghostPace: 120, doorTicks: 4 * second, gearsAhead: 4},
}

// speeds are percentages of fullSpeed.
type speeds struct {
	player, playerFright       int
	ghost, ghostFright, tunnel int
	elroy1, elroy2             int
}

// waves are the ticks of scatter and chase in turn. After them, chase lasts.
type waves [7]int

// fruit is a bonus. They are listed in the order of the art's frames.
type fruit uint8

const (
	cherry fruit = iota
	berry
	peach
	apple
	melon
	grapes
	bell
	key
)

var fruitPoints = [...]int{100, 300, 500, 700, 1000, 2000, 3000, 5000}

// level holds the figures of one level. Its dot counts are for 244 dots.
type level struct {
	number    int
	speeds    speeds
	fright    int // ticks
	waves     waves
	elroyDots int
	houseDots [ghostCount]int
	patience  int // ticks with nothing eaten that free a ghost
	doorTicks int // if given, ghosts leave at this interval instead
	idlers    int // ghosts that stay in the house
	dotPoints int
	fruit     fruit
	walls     stage.Tile
}

// from is a figure that holds from a level until the next one in its table.
type from[T any] struct {
	level  int
	figure T
}

func lookUp[T any](table []from[T], level int) (figure T) {
	for _, row := range table {
		if row.level <= level {
			figure = row.figure
		}
	}
	return figure
}

const second = engine.Second

// The figures are the arcade machine's, as The Pac-Man Dossier gives them.
var (
	speedTable = []from[speeds]{
		{1, speeds{80, 90, 75, 50, 40, 80, 85}},
		{2, speeds{90, 95, 85, 55, 45, 90, 95}},
		{5, speeds{100, 100, 95, 60, 50, 100, 105}},
		{21, speeds{90, 90, 95, 60, 50, 100, 105}},
	}
	waveTable = []from[waves]{
		{1, waves{7 * second, 20 * second, 7 * second, 20 * second, 5 * second, 20 * second, 5 * second}},
		{2, waves{7 * second, 20 * second, 7 * second, 20 * second, 5 * second, 1033 * second, 1}},
		{5, waves{5 * second, 20 * second, 5 * second, 20 * second, 5 * second, 1037 * second, 1}},
	}
	frightSeconds = [...]int{6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0}
	elroyTable    = []from[int]{{1, 20}, {2, 30}, {3, 40}, {6, 50}, {9, 60}, {12, 80}, {15, 100}, {19, 120}}
	houseTable    = []from[[ghostCount]int]{{1, [...]int{cyan: 30, orange: 60}}, {2, [...]int{orange: 50}}, {3, [ghostCount]int{}}}
	patienceTable = []from[int]{{1, 4 * second}, {5, 3 * second}}
	fruitTable    = []from[fruit]{{1, cherry}, {2, berry}, {3, peach}, {5, apple}, {7, melon}, {9, grapes}, {11, bell}, {13, key}}
)

// newLevel returns the figures of a level. Ghosts that don't leave the house as
// dots are eaten leave by the clock, and their fright never shortens.
func newLevel(n int, leaveByDots bool, d difficulty) level {
	l := level{
		number:    n,
		speeds:    lookUp(speedTable, n),
		fright:    frightSeconds[min(n, len(frightSeconds))-1] * second,
		waves:     lookUp(waveTable, n),
		elroyDots: lookUp(elroyTable, n),
		houseDots: lookUp(houseTable, n),
		patience:  lookUp(patienceTable, n),
		dotPoints: dotPoints,
		fruit:     lookUp(fruitTable, n),
		walls:     wallStyles[(n-1)/levelsPerMaze%len(wallStyles)],
	}
	if !leaveByDots {
		const fewestDoorTicks = 2 * second
		l.fright = frightSeconds[0] * second
		l.doorTicks = max(d.doorTicks-(n-1)*second, fewestDoorTicks)
	}
	return l.atPace(d.ghostPace)
}

// atPace runs the ghosts' clocks as fast or as slow as the ghosts themselves.
// Otherwise a slower game would get less done in a fright, and be no easier.
func (l level) atPace(percent int) level {
	scaled := func(ticks int) int { return (ticks*100 + percent - 1) / percent }
	l.fright, l.patience = scaled(l.fright), scaled(l.patience)
	for i, ticks := range l.waves {
		l.waves[i] = scaled(ticks)
	}
	return l
}

// flashes returns how often a frightened ghost flashes before it recovers.
func (l *level) flashes() int {
	if l.fright <= second {
		return 3
	}
	return 5
}
