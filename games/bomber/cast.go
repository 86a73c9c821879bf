package bomber

import (
	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// The characters of a battle.
const (
	bully = iota
	queen
	digger
	loner
)

var cast = engine.Cast{
	bully:  {Name: "Brutus", Plays: "comes straight for you", Face: "face/horns", Figure: "rival/horns"},
	queen:  {Name: "Minx", Plays: "holds the middle", Face: "face/ears", Figure: "rival/ears"},
	digger: {Name: "Digby", Plays: "digs for items", Face: "face/lamp", Figure: "rival/lamp"},
	loner:  {Name: "Finn", Plays: "stays near its corner", Face: "face/fin", Figure: "rival/fin"},
}

// headgear is worn in place of a seat's badge, in the looks that have it.
var headgear = [...]stage.Picture{bully: "badge/horns", queen: "badge/ears", digger: "badge/lamp", loner: "badge/fin"}

// manner is what a bot likes. A planner weighs these against stepCost, and
// the easy bot drifts toward the lure.
type manner struct {
	lure          lure
	approachWorth int // for each cell nearer to a rival
	brickWorth    int // for each brick that a bomb in a cell would break
	itemWorth     int
}

type lure uint8

const (
	noLure lure = iota
	toRivals
	toItems
	toTheMiddle
	toItsCorner
)

const (
	hauntRange = 2  // steps
	strayCost  = 36 // for each step further than that from a haunt
)

// plainManner is that of a bot who is no character.
var plainManner = manner{approachWorth: 14, brickWorth: 8, itemWorth: 170}

var manners = [...]manner{
	bully:  {lure: toRivals, approachWorth: 36, brickWorth: -10, itemWorth: 150},
	queen:  {lure: toTheMiddle, approachWorth: 6, brickWorth: -8, itemWorth: 120},
	digger: {lure: toItems, approachWorth: 5, brickWorth: 50, itemWorth: 600},
	loner:  {lure: toItsCorner, approachWorth: 8, brickWorth: 8, itemWorth: 170},
}

// haunt returns the place that a player likes to stay near, and how many steps too far from it a cell is.
func (m manner) haunt(g *game, p *player, cell grid.Point) (haunt grid.Point, strayed int) {
	switch m.lure {
	case toTheMiddle:
		haunt = grid.Point{X: g.size.X / 2, Y: g.size.Y / 2}
	case toItsCorner:
		haunt = g.starts[p.seat]
	default:
		return cell, 0
	}
	return haunt, max(cell.Manhattan(haunt)-hauntRange, 0)
}

// PlayAs implements [engine.Actor].
func (b *battleBot) PlayAs(character int) { b.onFoot.(engine.Actor).PlayAs(character) }

// PlayAs implements [engine.Actor].
func (b *planner) PlayAs(character int) { b.goals.manner = manners[character] }

// PlayAs implements [engine.Actor].
func (b *easyBot) PlayAs(character int) { b.manner = manners[character] }
