package keys

import "slices"

// layout is the labels of a keyboard's three rows of letters, key by key.
type layout struct {
	name   string
	labels []Key
}

// Azerty is the name of the French layout.
const Azerty = "azerty"

var qwerty = layout{"qwerty", []Key("qwertyuiop[]" + "asdfghjkl;'" + "zxcvbnm,./")}

// layouts are those that a player can choose.
var layouts = []layout{
	qwerty,
	{Azerty, []Key("azertyuiop^$" + "qsdfghjklmù" + "wxcvbn,;:!")},
	{"qwertz", []Key("qwertzuiopü+" + "asdfghjklöä" + "yxcvbnm,.-")},
	{"dvorak", []Key("',.pyfgcrl/=" + "aoeuidhtns-" + ";qjkxbmwvz")},
	{"colemak", []Key("qwfpgjluy;[]" + "arstdhneio'" + "zxcvbkm,./")},
	{"serbian", []Key("љњертзуиопшђ" + "асдфгхјклчћ" + "ѕџцвбнм,.-")},
	{"bulgarian", []Key(",уеишщксдзц;" + "ьяаожгтнвмч" + "юйъэфхпрлб")},
}

// usualLayouts need no choosing: each is the likeliest source of its letters.
var usualLayouts = []layout{
	{"russian", []Key("йцукенгшщзхъ" + "фывапролджэ" + "ячсмитьбю.")},
	{"ukrainian", []Key("йцукенгшщзхї" + "фівапролджє" + "ячсмитьбю.")},
	{"greek", []Key(";ςερτυθιοπ[]" + "ασδφγηξκλ΄'" + "ζχψωβνμ,./")},
}

// Layouts returns the names of the layouts that a player can choose. The first
// is the default.
func Layouts() (names []string) {
	for _, l := range layouts {
		names = append(names, l.name)
	}
	return names
}

// placeOf returns the US key in the place of a label, or zero.
func (l layout) placeOf(label Key) Key {
	if at := slices.Index(l.labels, label); at >= 0 {
		return qwerty.labels[at]
	}
	return 0
}

// labelAt returns the label in the place of a US key.
func (l layout) labelAt(place Key) Key {
	if at := slices.Index(qwerty.labels, place); at >= 0 {
		return l.labels[at]
	}
	return place
}
