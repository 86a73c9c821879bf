package bomber

import "slices"

// rules are what a mode chooses about the steps that all modes share.
type rules struct {
	gear        gear // that a figure comes into play with
	keepsGear   bool // through deaths and rounds, in place of that
	shielded    bool // each life and each round starts with a shield
	oneLife     bool // the dead and newcomers wait for the next round
	cooperative bool // all are heroes; an item goes to each of them, and no flame burns it
	truces      bool // bots spare a person who has just died, and seek out one who hides

	loot         []item   // that any brick may hide
	drops        bool     // the dead drop some of their items
	thinsBricks  bool     // each round after the first leaves out some of the map's
	stageFolders []string // that are searched for the rows of a stage
}

// rulesVersion is Spec.Rules.
const rulesVersion = 1

// asOf returns the rules as an earlier version had them, for its replays. No
// other code asks for the version.
func (r rules) asOf(version int) rules {
	if version < 1 {
		r.drops, r.thinsBricks = false, false
		r.loot = slices.DeleteFunc(slices.Clone(r.loot), func(it item) bool { return it >= itemGlove })
		r.stageFolders = slices.Concat([]string{"stages/rules-0"}, r.stageFolders)
	}
	return r
}
