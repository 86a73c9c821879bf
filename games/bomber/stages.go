package bomber

import (
	"slices"
	"strings"

	"arcade/maps"
)

const stagesInWorld = 4 // the last has a boss

// What a stage's rows may hold, besides a map's characters and those of monsterKinds.
const (
	bossChar = 'B'
	exitChar = 'E' // one that is not hidden
	dudChar  = 'o' // a bomb that only a flame sets off
)

// questStage is one stage of the quest, or a challenge.
type questStage struct {
	name    string
	scenery *scenery
	seconds int
	item    item
	boss    bossKind
	rows    []string
}

func (s *questStage) arena() arena {
	a := newArena(&maps.Map{Rows: s.rows})
	a.scenery = s.scenery
	return a
}

func (s *questStage) has(kind monsterKind) bool {
	return slices.ContainsFunc(s.rows, func(row string) bool { return strings.IndexByte(row, monsterKinds[kind].char) >= 0 })
}

// questStages are all of one size. In each, bricks keep the walking monsters
// from the start until the players dig out.
var questStages = [...]questStage{
	{name: "1-1 THE CLEARING", scenery: &woods, seconds: 150, item: extraBomb, rows: strings.Fields(`
		###############
		#1.2..+.......#
		#.#.#.#+#+#+#.#
		#.....+.s..+..#
		#.#.#.#+#+#+#.#
		#.............#
		#+#+#+#.#.#.#.#
		#.s..+........#
		#+#+#+#.#+#+#+#
		#.......+..s.+#
		#.#+#.#.#+#+#+#
		#.....+.......#
		###############`)},
	{name: "1-2 BOAR RUN", scenery: &woods, seconds: 180, item: longerReach, rows: strings.Fields(`
		###############
		#1.2..+..+.s..#
		#.#.#.#.#+#+#+#
		#.....+.......#
		#.#.#+#+#+#+#.#
		#...+...b...+.#
		#.#+#+#+#+#+#.#
		#.......+.....#
		#+#+#.###.###+#
		#.s.+...+.....#
		#+#+#+#.#+#+#+#
		#.......+..b..#
		###############`)},
	{name: "1-3 THE OLD RUIN", scenery: &woods, seconds: 180, item: speedUp, rows: strings.Fields(`
		###############
		#1.2..+...s...#
		#.#.#+#+#+#+#.#
		#...+++++++.+.#
		#.#+#.#.#.#+#+#
		#.+.+..g..+...#
		#+#.#.###.#.#.#
		#...+.....+.b.#
		#.#.#.#.#.#+#+#
		#.s.+++++++...#
		#+#+#.#.#.#.#.#
		#.....+...+.g.#
		###############`)},
	{name: "1-4 THE SLIME KING", scenery: &woods, seconds: 150, item: shield, boss: king, rows: strings.Fields(`
		###############
		#1.2.....+...+#
		#.#.#.#.#.#.#.#
		#............+#
		#.#.#.....#.#.#
		#.............#
		#+#.#...B.#.#+#
		#.............#
		#.#.#.....#.#.#
		#+............#
		#.#.#.#.#.#.#.#
		#+...+...+...+#
		###############`)},

	{name: "2-1 SNOWFIELD", scenery: &glacier, seconds: 180, item: longerReach, rows: strings.Fields(`
		###############
		#1.2..+...h.+.#
		#.#.#+#+#+#.#.#
		#...+...+...+.#
		#.#+#.#.#+#+#+#
		#.+...s.+.....#
		#+#+#+#+#.#+#.#
		#...h.+...+.b.#
		#.#+#.#+#+#+#+#
		#.+...+...s...#
		#+#+#+#.#+#.#+#
		#.....+...+...#
		###############`)},
	{name: "2-2 THE CREVASSE", scenery: &glacier, seconds: 200, item: kickBoot, rows: strings.Fields(`
		###############
		#1.2..+..+.c..#
		#.#.#+###.#+#.#
		#...+..+..+...#
		#.#+#.###+#.#+#
		#.+.c.+.+.+...#
		#+#.#+###.#+#.#
		#...+..+..+.h.#
		#+#+#.###+#.#+#
		#...+..+..+...#
		#.#.#+###.#+#+#
		#.s...+..+..g.#
		###############`)},
	{name: "2-3 HALL OF ICE", scenery: &glacier, seconds: 200, item: extraBomb, rows: strings.Fields(`
		###############
		#1.2..+..g..+.#
		#.#.#+#+#+#+#.#
		#...+....b....#
		#.#+#+#+#+#+#+#
		#.+.+..+..+...#
		#+#.#.#+#.#.#.#
		#...+.c+h.+.c.#
		#.#+#+#+#+#+#+#
		#.+....b......#
		#+#+#+#+#+#+#.#
		#.g...+...+...#
		###############`)},
	{name: "2-4 THE FROST OWL", scenery: &glacier, seconds: 150, item: speedUp, boss: owl, rows: strings.Fields(`
		###############
		#1.2...+.....+#
		#.#.#.#.#.#.#.#
		#.............#
		#.#...#.#...#.#
		#.............#
		#+#.#.....#.#+#
		#.........B...#
		#.#...#.#...#.#
		#.............#
		#.#.#.#.#.#.#.#
		#+.....+.....+#
		###############`)},

	{name: "3-1 THE SLAG HEAP", scenery: &foundry, seconds: 200, item: pierceBomb, rows: strings.Fields(`
		###############
		#1.2..+...+.s.#
		#.#.#+#.#.#.#.#
		#...+...t.+...#
		#.#+#+#.#+#+#+#
		#.+...+.+...b.#
		#+#.#.#+#.#+#.#
		#...c.+...+...#
		#.#+#+#.#+#+#+#
		#.+.....+.....#
		#+#.#.#+#.#.#.#
		#...h.+...t...#
		###############`)},
	{name: "3-2 THE BELTS", scenery: &foundry, seconds: 200, item: detonator, rows: strings.Fields(`
		###############
		#1.2..+...b...#
		#.#.#+###.###.#
		#...+...c.....#
		#+###+###+###+#
		#....b....+.g.#
		#.###.###+###.#
		#..t..+.....h.#
		#+###+###+###+#
		#.g.+....b....#
		#.###+###.###.#
		#...+...c.....#
		###############`)},
	{name: "3-3 THE FURNACE", scenery: &foundry, seconds: 220, item: longerReach, rows: strings.Fields(`
		###############
		#1.2..+..h..+g#
		#.#.#+#.#+#.#+#
		#...+...+...b.#
		#.#+#+#+#+#+#.#
		#.+.+..t..+...#
		#+#.#.#.#.#+#+#
		#.c.+..c..+.h.#
		#.#+#+#+#+#.#.#
		#.b...+...+...#
		#+#.#+#.#.#+#+#
		#g+.....t...+g#
		###############`)},
	{name: "3-4 THE ROBOT", scenery: &foundry, seconds: 180, item: shield, boss: robot, rows: strings.Fields(`
		###############
		#1.2...+......#
		#.#.#.#.#.#.#.#
		#...........+.#
		#.#.#.#.#.#.#.#
		#.............#
		#+#.#.....#.#+#
		#.........B...#
		#.#.#.#.#.#.#.#
		#.+...........#
		#.#.#.#.#.#.#.#
		#......+......#
		###############`)},
}

// endingStage is the clearing that the players come home to.
var endingStage = questStage{scenery: &woods, rows: strings.Fields(`
	###############
	#.............#
	#.#.........#.#
	#.............#
	#.#.........#.#
	#.............#
	#.#.........#.#
	#.............#
	#.............#
	#.............#
	#.#.#.#.#.#.#.#
	#.............#
	###############`)}
