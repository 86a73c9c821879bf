package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/engine/internal/base"
	"arcade/maps"
)

// mostReportLines keeps the answer to any file readable at a glance.
const mostReportLines = 10

// unknownChar starts the message of each character that a map may not hold.
const unknownChar = "unknown character "

// Finding is all the faults of one kind in a map.
type Finding struct {
	Message string
	Faults  []maps.Fault
	Warning bool // the map can be played all the same
}

// Foreign reports whether the finding is of characters that the game does not have.
func (f Finding) Foreign() bool { return strings.HasPrefix(f.Faults[0].Message, unknownChar) }

// Group sorts faults by their kinds, in the order in which those first occur.
// All unknown characters are one kind.
func Group(faults []maps.Fault, warning bool) (findings []Finding) {
	places := map[string]int{}
	for _, fault := range faults {
		kind := fault.Message
		if strings.HasPrefix(kind, unknownChar) {
			kind = unknownChar
		}
		if _, seen := places[kind]; !seen {
			places[kind] = len(findings)
			findings = append(findings, Finding{Message: kind, Warning: warning})
		}
		finding := &findings[places[kind]]
		finding.Faults = append(finding.Faults, fault)
	}
	if at, seen := places[unknownChar]; seen {
		findings[at].Message = listUnknown(findings[at].Faults)
	}
	return findings
}

func listUnknown(faults []maps.Fault) string {
	const mostListed = 12
	var chars []string
	for _, fault := range faults {
		char, _, _ := strings.Cut(strings.TrimPrefix(fault.Message, unknownChar), "; ")
		if !slices.Contains(chars, char) {
			chars = append(chars, char)
		}
		if len(chars) > mostListed {
			chars[mostListed] = "and others"
			break
		}
	}
	if len(chars) == 1 {
		return unknownChar + chars[0]
	}
	return "unknown characters " + strings.Join(chars, " ")
}

// String gives the first place and the message, then the count and the next places.
func (f Finding) String() string {
	const mostPlaces = 4
	first := f.Faults[0]
	text := maps.Fault{Line: first.Line, Column: first.Column, Message: f.Message}.Error()
	if f.Warning {
		text = "warning: " + text
	}
	if len(f.Faults) == 1 {
		return base.Printable(text)
	}
	var places []string
	for _, fault := range f.Faults[1:min(len(f.Faults), mostPlaces)] {
		places = append(places, fmt.Sprintf("%d:%d", fault.Line, fault.Column))
	}
	return base.Printable(fmt.Sprintf("%s (%d places; next at %s)", text, len(f.Faults), strings.Join(places, ", ")))
}

// FaultsOf returns the faults that an error from reading or checking a map holds.
func FaultsOf(err error) (faults []maps.Fault) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			faults = append(faults, FaultsOf(part)...)
		}
	} else if fault, ok := errors.AsType[maps.Fault](err); ok {
		faults = append(faults, fault)
	}
	return faults
}

// Judge returns a map's faults or, if it has none, its warnings.
func (g *Game) Judge(m *maps.Map) []Finding {
	if faults := g.CheckMap(m); len(faults) > 0 {
		return Group(faults, false)
	}
	warnings := m.Warnings
	if g.WarnMap != nil {
		warnings = slices.Concat(warnings, g.WarnMap(m))
	}
	return Group(warnings, true)
}

// Report says what is amiss with a map file, and leaves room in ten lines for a summary.
func (c Catalog) Report(set MapSet) []string {
	game, _ := c.Find(set.named) // nil if the file names none that is known
	findings := Group(FaultsOf(set.Err), false)
	if set.Err == nil {
		findings = game.Judge(set.Maps[0])
	}
	var advice []string
	foreign := slices.ContainsFunc(findings, Finding.Foreign)
	if foreign && game != nil {
		advice = append(advice, game.describeChars())
	}
	if foreign || set.named == "" {
		advice = append(advice, `for a map from another program, "arcade maps edit FILE" asks what its characters mean`)
	}

	var lines []string
	room := mostReportLines - max(len(advice), 1)
	for i, finding := range findings {
		if left := len(findings) - i; len(lines) == room-1 && left > 1 {
			lines = append(lines, fmt.Sprintf("%s (and %d more kinds)", finding, left-1))
			break
		}
		lines = append(lines, finding.String())
	}
	return append(lines, advice...)
}

func (g *Game) describeChars() string {
	var parts []string
	for _, tile := range g.Tiles() {
		parts = append(parts, fmt.Sprintf("'%c' %s", tile.Char, tile.Meaning))
	}
	return fmt.Sprintf("a %s map is made of %s", g.ID, strings.Join(parts, ", "))
}
