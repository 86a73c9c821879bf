package keys

import (
	"cmp"
	"slices"
	"unicode"
)

// Keyboard decides which key an event stands for, whatever the layout.
//
// The keys that steer by default are places: W, A, S and D make a cross on any
// keyboard. A key that a player has bound, and any other, goes by its label.
type Keyboard struct {
	places, labels []Key

	chosen layout // tells the places, where the terminal does not
	shown  layout // names keys on screen: the chosen one, until a place contradicts it

	strayZ, strayQ bool // see SeemsAzerty
}

// NewKeyboard takes the name of a layout, the keys that go by their place, and
// those that players have bound.
func NewKeyboard(layoutName string, places, labels []Key) *Keyboard {
	chosen := layouts[max(slices.Index(Layouts(), layoutName), 0)]
	return &Keyboard{places: places, labels: labels, chosen: chosen, shown: chosen}
}

// Resolve returns the key that an event stands for.
func (k *Keyboard) Resolve(event Event) Key {
	k.watchForAzerty(event)
	if event.Label == 0 {
		return event.Key
	}
	k.learn(event)
	place := cmp.Or(event.Place, k.chosen.placeOf(event.Label), event.Key)
	if event.Key != event.Label && event.Place == 0 {
		event.Key = place // the chosen layout knows better than a guess from the alphabet
	}
	switch {
	case slices.Contains(k.labels, event.Label):
		return event.Label
	case slices.Contains(k.places, place):
		return place
	case !slices.Contains(k.places, event.Key):
		return cmp.Or(symbol(event.Text), event.Key)
	case slices.Contains(k.labels, place):
		return 0
	}
	// Its label is that of a steering key, which is elsewhere. So it takes over
	// from the key that was pushed aside: on AZERTY, A is Q.
	return place
}

// symbol returns the key for text such as "?", which may need Shift, or zero.
func symbol(text string) Key {
	if len(text) == 1 && !unicode.In(rune(text[0]), unicode.Letter, unicode.Digit) {
		return Key(text[0])
	}
	return 0
}

// learn finds a layout that agrees with what the terminal says of a key.
func (k *Keyboard) learn(event Event) {
	agrees := func(l layout) bool { return l.placeOf(event.Label) == event.Place }
	if event.Place == 0 || agrees(k.shown) {
		return
	}
	if at := slices.IndexFunc(layouts, agrees); at >= 0 {
		k.shown = layouts[at]
	}
}

// Label returns what is printed on the key that Resolve turns into a given one.
func (k *Keyboard) Label(key Key) Key {
	pushedAside := slices.Contains(Reserved, key) && slices.Contains(k.places, k.shown.placeOf(key))
	if pushedAside || slices.Contains(k.places, key) {
		return k.shown.labelAt(key)
	}
	return key
}

// Foreign reports whether an event is text that stands for no key of a Latin
// keyboard, as when an input method is on. Its Key must have been resolved.
func (k *Keyboard) Foreign(event Event) bool {
	return !event.Key.isLatin() && !slices.Contains(k.labels, event.Key)
}
