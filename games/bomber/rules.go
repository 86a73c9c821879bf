package bomber

// rules are what a mode chooses about the steps that all modes share.
type rules struct {
	gear        gear // that a figure comes into play with
	keepsGear   bool // through deaths and rounds, in place of that
	shielded    bool // each life and each round starts with a shield
	oneLife     bool // the dead and newcomers wait for the next round
	cooperative bool // all are heroes; an item goes to each of them, and no flame burns it
	loot        bool // any brick may hide an item
	truces      bool // bots spare a person who has just died, and seek out one who hides
}
