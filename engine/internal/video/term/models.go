package term

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Trust is how far a terminal's claim to show images is believed. Several
// terminals make the claim and then wreck the picture.
type Trust uint8

// The degrees of trust.
const (
	Trusted  Trust = iota // our images have been seen there, or checked against its source
	Untried               // nobody knows, so the player is asked
	Declined              // the player was asked, and did not keep them
	Faulty                // it is known to show them wrongly
)

// model is what is known of one kind of terminal.
type model struct {
	name string // as people write it

	// A terminal is known by the start of its version (XTVERSION). One that
	// tells none is known by the start of its secondary device attributes.
	version, attributes string

	protocol Protocol // the one to use
	trust    Trust
	fault    string // why it is not trusted
	quirks

	mayLackRGB bool // some of its versions have only 256 colours
}

// quirks are the ways in which terminals differ within one protocol.
type quirks struct {
	overlays    bool // an older sixel image shows wherever a newer one paints nothing
	forgets     bool // it keeps only its last few images, so a hidden window comes back with holes
	roundsCells bool // its cells need not be whole pixels, though it says that they are
	leaks       bool // it loses memory whenever a placement's number is used again
}

// models lists the terminals that we can identify. A row is trusted only on
// evidence, which docs/terminals.md gives. Each has a test with its answers.
var models = []model{
	{name: "kitty", version: "kitty(", protocol: Kitty},
	{name: "Konsole", version: "Konsole ", protocol: Kitty},
	{name: "Ghostty", version: "ghostty ", protocol: Kitty, quirks: quirks{leaks: true}},
	{name: "foot", version: "foot(", protocol: Sixel, quirks: quirks{overlays: true}},
	{name: "xterm", version: "XTerm(", protocol: Sixel, quirks: quirks{overlays: true, forgets: true}},
	{name: "mlterm", version: "mlterm(", attributes: "24;279;", protocol: Sixel},
	{name: "WezTerm", version: "WezTerm ", protocol: Sixel},
	{name: "Windows Terminal", attributes: "0;10;1c", protocol: Sixel},
	{name: "xterm.js", version: "xterm.js(", attributes: "0;276;0c", protocol: Sixel, quirks: quirks{roundsCells: true}},

	{name: "VTE", version: "VTE(", attributes: "65;", trust: Untried}, // few builds have images
	{name: "PuTTY", attributes: "0;136;0c", trust: Untried, mayLackRGB: true},
	{name: "iTerm2", version: "iTerm2 ", protocol: Sixel, trust: Untried, fault: "may be too slow for sixel, or draw it at the wrong size"},
	{name: "Warp", version: "Warp(", trust: Faulty, fault: "does not move or crop images, so figures leave trails"},
	{name: "tmux", version: "tmux ", attributes: "84;", trust: Faulty, fault: "loses images, or prints text in their place"},
	{name: "zellij", version: "Zellij(", trust: Faulty, fault: "drops images, prints them as text or falls seconds behind"},
	{name: "screen", attributes: "83;", trust: Faulty, fault: "passes on no images", mayLackRGB: true},
}

// firstWord also keeps what a terminal says from becoming an escape code on a screen.
var firstWord = regexp.MustCompile(`^[a-z][a-z0-9.+_-]{0,31}`)

// identify finds a terminal's row, or makes one up that is not trusted.
func (a imageAnswers) identify(caps Caps) model {
	for _, m := range models {
		if a.isModel(m) {
			return m
		}
	}
	name := firstWord.FindString(strings.ToLower(a.version))
	if name == "" {
		// Many terminals share a TERM, and their first attribute tells some of them apart.
		name = cmp.Or(firstWord.FindString(strings.ToLower(caps.Name)), "unnamed")
		kind, _, _ := strings.Cut(a.attributes, ";")
		if number, err := strconv.Atoi(kind); err == nil {
			name += " (type " + strconv.Itoa(number) + ")"
		}
	}
	if caps.multiplexed() {
		return model{name: name, trust: Faulty, fault: "is a multiplexer, and those lose images"}
	}
	return model{name: name, trust: Untried}
}

// trueColor reports whether the terminal is known to take RGB colours. Over SSH
// this is all that there is to go by, since COLORTERM seldom arrives.
func (a imageAnswers) trueColor() bool {
	// tmux and zellij take them, and pass on the nearest that the outer terminal has.
	return slices.ContainsFunc(models, func(m model) bool { return a.isModel(m) && !m.mayLackRGB })
}

func (a imageAnswers) isModel(m model) bool {
	if a.version != "" {
		return m.version != "" && strings.HasPrefix(a.version, m.version)
	}
	return m.attributes != "" && strings.HasPrefix(a.attributes, m.attributes)
}
