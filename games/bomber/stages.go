package bomber

import (
	"embed"
	"io/fs"
	"strings"

	"arcade/maps"
)

//go:embed stages
var stageFiles embed.FS

const stagesInWorld = 4 // the last has a boss

// What a stage's rows may hold, besides a map's characters and those of monsterKinds.
const (
	bossChar = 'B'
	exitChar = 'E' // one that is not hidden
	gemChar  = '$'
	dudChar  = 'o' // a bomb that only a flame sets off
)

// questStage is one stage of the quest, or a challenge.
type questStage struct {
	file    string // that has its rows, in the folder stages
	name    string
	scenery *scenery
	seconds int
	item    item
	boss    bossKind
}

// arena reads a stage's rows from the first of some folders that has them.
func (s *questStage) arena(folders []string) arena {
	for _, folder := range folders {
		rows, err := fs.ReadFile(stageFiles, folder+"/"+s.file+".txt")
		if err == nil {
			a := newArena(&maps.Map{Rows: strings.Fields(string(rows))})
			a.scenery = s.scenery
			return a
		}
	}
	panic("bomber: no file for the stage " + s.file)
}

// questStages lists the stages in order. In each, bricks keep the walking
// monsters from the start until the players dig out.
var questStages = [...]questStage{
	{file: "1-1", name: "1-1 THE CLEARING", scenery: &woods, seconds: 150, item: itemBomb},
	{file: "1-2", name: "1-2 BOAR RUN", scenery: &woods, seconds: 180, item: itemFire},
	{file: "1-3", name: "1-3 THE OLD RUIN", scenery: &woods, seconds: 180, item: itemFast},
	{file: "1-4", name: "1-4 THE SLIME KING", scenery: &woods, seconds: 150, item: itemSafe, boss: king},

	{file: "2-1", name: "2-1 SNOWFIELD", scenery: &glacier, seconds: 180, item: itemFire},
	{file: "2-2", name: "2-2 THE CREVASSE", scenery: &glacier, seconds: 200, item: itemKick},
	{file: "2-3", name: "2-3 HALL OF ICE", scenery: &glacier, seconds: 200, item: itemBomb},
	{file: "2-4", name: "2-4 THE FROST OWL", scenery: &glacier, seconds: 150, item: itemFast, boss: owl},

	{file: "3-1", name: "3-1 THE SLAG HEAP", scenery: &foundry, seconds: 200, item: itemThru},
	{file: "3-2", name: "3-2 THE BELTS", scenery: &foundry, seconds: 200, item: itemZap},
	{file: "3-3", name: "3-3 THE FURNACE", scenery: &foundry, seconds: 220, item: itemFire},
	{file: "3-4", name: "3-4 THE ROBOT", scenery: &foundry, seconds: 180, item: itemSafe, boss: robot},
}

// worlds are the quest's, in order. The file of each is its map, on which 1 to 4 mark the stages.
var worlds = [len(questStages) / stagesInWorld]questStage{
	{file: "map-1", name: "THE WOODS", scenery: &woods},
	{file: "map-2", name: "THE GLACIER", scenery: &glacier},
	{file: "map-3", name: "THE FOUNDRY", scenery: &foundry},
}

// endingStage is the clearing that the players set out from, and come home to.
var endingStage = questStage{scenery: &woods, file: "ending"}
