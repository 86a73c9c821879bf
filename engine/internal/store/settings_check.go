package store

import "slices"

// Vocabulary is the names that the settings may hold. Each list belongs to the
// package that gives its names a meaning, and the store takes them as plain words.
type Vocabulary struct {
	Looks, Walks, Palettes, Layouts []string

	Keys     []string // that may be bound, besides characters
	Reserved []string // that may not
	// Tolerated are reserved keys that an earlier release let players bind. A
	// file that has one is still read, and the key is then for the reader to replace.
	Tolerated []string
	// Latin returns the key in the same place on a Latin keyboard: "q" for "й".
	Latin func(key string) string
}

func (v Vocabulary) refuses(key string) bool {
	return slices.Contains(v.Reserved, key) && !slices.Contains(v.Tolerated, key)
}

// Check reports the first value that is not valid, or two uses of one key.
func (v Vocabulary) Check(s Settings) error {
	for _, game := range s.games() {
		if !gameID.MatchString(game) {
			return mistakeAt([]string{join(gamesTable, game)}, "%.40q is not a game's ID", game)
		}
	}
	for _, mode := range s.modesReached() {
		if !modeID.MatchString(mode) {
			return mistakeAt([]string{join(reachedTable, mode)}, `%.40q is not a game's ID and a mode, such as "bomber/quest"`, mode)
		}
	}
	for _, f := range v.allFields(s) {
		if value := f.get(); !f.accepts(value) {
			return f.refuse(value)
		}
	}
	users := map[string]string{}
	for _, f := range v.keyFields(&s) {
		key := literal(f.get())
		if user, taken := users[key]; taken {
			return mistakeAt([]string{f.name(), user}, "%s and %s are both %s; a key can do only one thing", user, f.name(), key)
		}
		users[key] = f.name()
	}
	return nil
}

// CheckAlphabets reports a key such as "й", which is the reserved Q in another
// alphabet. Version 1 allowed those, so Check does too.
func (v Vocabulary) CheckAlphabets(s Settings) error {
	for _, f := range v.keyFields(&s) {
		name := f.get().(string)
		if key := v.Latin(name); v.refuses(key) {
			return mistakeAt([]string{f.name()}, "%s can't be %q: that is the key of %s, which is reserved", f.name(), name, key)
		}
	}
	return nil
}

// version returns the newest version of the format that can hold the settings.
func (v Vocabulary) version(s Settings) int {
	if v.CheckAlphabets(s) != nil {
		return 1
	}
	return settingsVersion
}
