package store

import (
	"slices"

	"arcade/engine/internal/rules/catalog"
)

// withChanges returns s with whatever differs between before and after.
func (v Vocabulary) withChanges(s, before, after Settings) Settings {
	s = s.Clone()
	learned := mergeNames(s.Learned, before.Learned, after.Learned)
	kept := mergeNames(s.PixelsKept, before.PixelsKept, after.PixelsKept)
	declined := mergeNames(s.PixelsDeclined, before.PixelsDeclined, after.PixelsDeclined)
	was, is := v.fields(&before), v.fields(&after)
	for i, f := range v.fields(&s) {
		if value := is[i].get(); literal(value) != literal(was[i].get()) {
			f.put(value)
		}
	}
	s.Learned, s.PixelsKept, s.PixelsDeclined = learned, kept, declined

	// A game's choices depend on each other, so they change as one.
	for game := range before.Choices {
		if _, kept := after.Choices[game]; !kept {
			delete(s.Choices, game)
		}
	}
	for game, choice := range after.Choices {
		if old, known := before.Choices[game]; !known || !sameChoice(old, choice) {
			s.Choices[game] = choice
		}
	}
	// The furthest stage never goes back, whichever arcade saves last.
	for mode, stage := range after.Reached {
		if stage != before.Reached[mode] {
			s.Reached[mode] = max(s.Reached[mode], stage)
		}
	}
	return s
}

// mergeNames takes from current what was removed between before and after, and
// adds what was added.
func mergeNames(current, before, after []string) (merged []string) {
	for _, name := range current {
		if removed := slices.Contains(before, name) && !slices.Contains(after, name); !removed {
			merged = append(merged, name)
		}
	}
	for _, name := range after {
		if !slices.Contains(before, name) && !slices.Contains(merged, name) {
			merged = append(merged, name)
		}
	}
	return merged
}

func sameChoice(c, d catalog.Choice) bool {
	return slices.EqualFunc(choiceFields(&c, ""), choiceFields(&d, ""), func(a, b field) bool { return a.line() == b.line() })
}
