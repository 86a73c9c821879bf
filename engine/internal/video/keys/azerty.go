package keys

import "slices"

// SeemsAzerty reports whether the last keys were those of someone who steers
// with Z, Q, S and D, on a terminal that does not tell the keys' places. Their
// left is our key for leaving, so they need to be offered the layout.
func (k *Keyboard) SeemsAzerty() bool { return k.strayZ && k.strayQ }

func (k *Keyboard) watchForAzerty(event Event) {
	placesKnown := event.Place != 0 || event.KeyUp || k.chosen.name != qwerty.name
	inCommon := []Key{'s', 'd', 'e', Space} // which are in the same places on both
	switch {
	case event.Kind != Press || slices.Contains(inCommon, event.Label):
	case placesKnown || slices.Contains(k.labels, event.Label):
		k.strayZ, k.strayQ = false, false
	case event.Label == 'z':
		k.strayZ = true
	case event.Label == 'q':
		k.strayQ = true
	default:
		k.strayZ, k.strayQ = false, false
	}
}
