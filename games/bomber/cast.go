package bomber

import (
	"arcade/engine"
	"arcade/engine/stage"
)

// The characters of a battle.
const (
	bully = iota
	hoarder
	digger
	loner
)

var cast = engine.Cast{
	bully:   {Name: "Brutus", Plays: "comes straight for you", Face: "face/horns", Figure: "rival/horns"},
	hoarder: {Name: "Minx", Plays: "grabs every item", Face: "face/ears", Figure: "rival/ears"},
	digger:  {Name: "Digby", Plays: "can't leave a brick standing", Face: "face/lamp", Figure: "rival/lamp"},
	loner:   {Name: "Finn", Plays: "keeps away, and waits", Face: "face/fin", Figure: "rival/fin"},
}

// headgear is worn in place of a seat's badge, in the looks that have it.
var headgear = [...]stage.Picture{bully: "badge/horns", hoarder: "badge/ears", digger: "badge/lamp", loner: "badge/fin"}

// manner is what a bot likes, at any skill. A step costs stepCost.
type manner struct {
	approachWorth int // for each cell nearer to its distance from a rival
	distance      int // that it would like to keep
	brickWorth    int // for each brick that a bomb in a cell would break
	itemWorth     int

	lure lure // for the easy bot, which weighs nothing
}

// lure is what an easy bot drifts toward.
type lure uint8

const (
	noLure lure = iota
	toRivals
	toItems
	toBricks
	toItsCorner
)

// plainManner is that of a bot who is no character. It would rather be beside a rival than on one.
var plainManner = manner{approachWorth: 14, distance: 1, brickWorth: 8, itemWorth: 170}

var manners = [...]manner{
	bully:   {approachWorth: 24, distance: 1, brickWorth: 0, itemWorth: 90, lure: toRivals},
	hoarder: {approachWorth: 11, distance: 1, brickWorth: 8, itemWorth: 400, lure: toItems},
	digger:  {approachWorth: 8, distance: 1, brickWorth: 90, itemWorth: 110, lure: toBricks},
	loner:   {approachWorth: 16, distance: 9, brickWorth: 8, itemWorth: 130, lure: toItsCorner},
}

// PlayAs implements [engine.Actor].
func (b *battleBot) PlayAs(character int) { b.onFoot.(engine.Actor).PlayAs(character) }

// PlayAs implements [engine.Actor].
func (b *planner) PlayAs(character int) { b.goals.manner = manners[character] }

// PlayAs implements [engine.Actor].
func (b *easyBot) PlayAs(character int) { b.lure = manners[character].lure }
