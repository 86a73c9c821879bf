package session

import (
	"fmt"
	"slices"
	"strings"

	"arcade/engine/internal/store"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/look"
)

// Vocabulary gathers the names that the settings may hold, and reads and saves them.
var Vocabulary = store.Vocabulary{
	Looks: look.Names, Walks: keys.Walks, Palettes: canvas.Palettes, Layouts: keys.Layouts(),
	Keys: namesOf(keys.Bindable...), Reserved: namesOf(keys.Reserved...), Tolerated: namesOf(keys.Retry),
	Latin: func(name string) string { return keys.Named(name).Latin().Name() },
}

func namesOf(list ...keys.Key) (names []string) {
	for _, key := range list {
		names = append(names, key.Name())
	}
	return names
}

// FreeRetryKey replaces any binding of R, which was allowed before R retried.
// It returns what to tell the player, if anything.
func FreeRetryKey(settings *store.Settings) (message string) {
	bound, defaults := bindings(settings.Keys[:]), bindings(new(store.DefaultSettings()).Keys[:])
	isFree := func(name *string) bool {
		return !slices.ContainsFunc(bound, func(other *string) bool { return *other == *name })
	}
	for i, name := range bound {
		if keys.Named(*name).Latin() != keys.Retry {
			continue
		}
		// There are as many defaults as bindings, and this one holds none of them, so one is free.
		choices := append([]*string{defaults[i]}, defaults...)
		old := *name
		*name = *choices[slices.IndexFunc(choices, isFree)]
		message += fmt.Sprintf("%s is reserved for retrying, so player %d has %s in its place. ",
			strings.ToUpper(old), i*len(settings.Keys)/len(bound)+1, strings.ToUpper(*name))
	}
	return strings.TrimSpace(message)
}

func bindings(sets []store.Keys) (names []*string) {
	for player := range sets {
		k := &sets[player]
		names = append(names, &k.Up, &k.Down, &k.Left, &k.Right, &k.Action)
	}
	return names
}
