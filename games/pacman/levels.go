package pacman

import "arcade/engine"

// fullSpeed is 100 %, in thousandths of a tile a second.
const fullSpeed = 9470

// paces scale every speed by the difficulty, in percent.
var paces = [...]int{engine.Easy: 75, engine.Normal: 100, engine.Hard: 115}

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
	fruit     fruit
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

func newLevel(n int, m mode) level {
	fright := frightSeconds[0] // the other modes keep the first level's
	if m == arcadeMode {
		fright = frightSeconds[min(n, len(frightSeconds))-1]
	}
	return level{
		number:    n,
		speeds:    lookUp(speedTable, n),
		fright:    fright * second,
		waves:     lookUp(waveTable, n),
		elroyDots: lookUp(elroyTable, n),
		houseDots: lookUp(houseTable, n),
		patience:  lookUp(patienceTable, n),
		fruit:     lookUp(fruitTable, n),
	}
}

// flashes returns how often a frightened ghost flashes before it recovers.
func (l *level) flashes() int {
	if l.fright <= second {
		return 3
	}
	return 5
}
