package workshop

import (
	"math"
	"strconv"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/maps"
)

// usage is how a grid uses a symbol.
type usage struct {
	count int
	share float64 // of all cells
	edge  float64 // 1 if it lines the edge as a wall does, 0 if it keeps inside
	clump float64 // the share of its cells that follow one like them, across or down
}

func measure(cells [][]string) map[string]usage {
	counts, onEdge, inClump := map[string]int{}, map[string]int{}, map[string]int{}
	width, height := len(cells[0]), len(cells)
	for y, row := range cells {
		for x, text := range row {
			counts[text]++
			if x == 0 || y == 0 || x == width-1 || y == height-1 {
				onEdge[text]++
			}
			if x > 0 && row[x-1] == text || y > 0 && cells[y-1][x] == text {
				inClump[text]++
			}
		}
	}
	usages := map[string]usage{}
	for text, count := range counts {
		// A third of what could be on the edge is as good as all.
		edge := min(3*float64(onEdge[text])/float64(min(count, 2*(width+height))), 1)
		usages[text] = usage{count, float64(count) / float64(width*height), edge, float64(inClump[text]) / float64(count)}
	}
	return usages
}

// wallShapes returns the symbols of a grid that has one for each shape of wall, as
// a tile set does. Its edge has many kinds, where that of others has one or two.
// Shapes that are mostly inside are known by numbers like those that line the edge.
func wallShapes(usages map[string]usage) map[string]bool {
	const fewestOnEdge, linesEdge = 5, 0.5 // four corners and a side
	onEdge, lowest, highest := 0, math.MaxInt, 0
	for text, usage := range usages {
		code, err := strconv.Atoi(text)
		if usage.edge > 0 {
			onEdge++
			highest = max(highest, code)
		}
		if err == nil && usage.edge >= linesEdge {
			lowest = min(lowest, code)
		}
	}
	if onEdge < fewestOnEdge {
		return nil
	}
	shapes := map[string]bool{}
	for text, usage := range usages {
		code, err := strconv.Atoi(text)
		sameSeries := len(text) > 1 && len(text) == len(strconv.Itoa(lowest))
		shapes[text] = usage.edge >= linesEdge || err == nil && (sameSeries || code >= lowest && code <= highest)
	}
	return shapes
}

// typicalUsage returns how the game's built-in maps use each character, in
// those that use it at all.
func typicalUsage(builtin []*maps.Map) map[byte]usage {
	typical := map[byte]usage{}
	for _, m := range builtin {
		for text, here := range measure(splitCells(m.Rows)) {
			mean := typical[text[0]]
			mean.count++
			mean.share += (here.share - mean.share) / float64(mean.count)
			mean.edge += (here.edge - mean.edge) / float64(mean.count)
			mean.clump += (here.clump - mean.clump) / float64(mean.count)
			typical[text[0]] = mean
		}
	}
	return typical
}

// What speaks for and against a meaning, in points.
const (
	sameCharPoints = 4
	aliasPoints    = 3
	edgePoints     = 4   // against, for not keeping to the edge, or off it, as the tile does
	clumpPoints    = 2   // against, for not lying together, or apart, as the tile does
	commonerPoints = 1   // against, for being e times as common as the tile; it grows as a square
	rarerPoints    = 0.3 // less, since several symbols may share a meaning
	takenPoints    = 1   // against, if a commoner symbol has the meaning already
	faultPoints    = 0.5 // against a game, each time that its faults are e times as many
)

// guess takes the grid for one of a game, and gives each symbol the meaning that
// suits it best. It returns how well they suit on the whole.
func (im *Import) guess(game *catalog.Game) (points float64) {
	im.Game, im.Tiles = game, game.Tiles()
	builtin := game.BuiltinMaps()
	typical, used := typicalUsage(builtin), make([]int, len(im.Tiles))
	for i := range im.Symbols {
		symbol, best := &im.Symbols[i], math.Inf(-1)
		if symbol.wallShape {
			symbol.Tile = 0
			continue
		}
		for place, tile := range im.Tiles {
			like, known := typical[tile.Char]
			if !known {
				like = typical[im.Tiles[1].Char] // a second character for the floor
			}
			suits := symbol.suits(tile, like)
			if used[place] > 0 && place > 0 || !known {
				suits -= takenPoints
			}
			tooMany := tile.Most > 0 && used[place]+symbol.Count() > tile.Most
			if suits > best && !tooMany {
				symbol.Tile, best = place, suits
			}
		}
		used[symbol.Tile] += symbol.Count()
		if _, known := typical[im.Tiles[symbol.Tile].Char]; !known {
			used[1] += symbol.Count() // it is the floor, by its second character
		}
		points += best / float64(len(im.Symbols))
	}
	rows := im.Rows()
	faults := game.CheckMap(&maps.Map{Game: game.ID, Rows: rows})
	cells, usualCells := rows.Size().X*rows.Size().Y, builtin[0].Width()*builtin[0].Height()
	return points - faultPoints*math.Log1p(float64(len(faults))) - math.Abs(math.Log(float64(cells)/float64(usualCells)))/2
}

func (s Symbol) suits(tile engine.MapTile, like usage) (points float64) {
	switch {
	case s.Text == string(tile.Char):
		points = sameCharPoints
	case strings.Contains(tile.Aliases, s.Text):
		points = aliasPoints
	}
	if tile.Most == 0 {
		commoner := math.Log(s.usage.share / like.share)
		points -= max(commoner*math.Abs(commoner)*commonerPoints, -commoner*rarerPoints)
	}
	return points - edgePoints*math.Abs(s.usage.edge-like.edge) - clumpPoints*math.Abs(s.usage.clump-like.clump)
}
