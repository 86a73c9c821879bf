package workshop

import (
	"slices"
	"strings"

	"arcade/engine/grid"
	"arcade/engine/internal/rules/catalog"
	"arcade/maps"
)

// Verdict is what the checker says of a document.
type Verdict struct {
	Map   *maps.Map // nil unless it can be played
	Flaws []Flaw

	foreign bool // it has characters that its game has not
}

// Flaw is a fault or a warning, at a cell.
type Flaw struct {
	Cell    grid.Point // off the grid for one of the header, or of the whole map
	Message string
	Warning bool
}

var nowhere = grid.Point{X: -1, Y: -1}

// Verdict checks the document. It reads the text that saving would write, so
// what passes here passes "arcade maps check".
func (d *Document) Verdict() *Verdict {
	if d.verdict != nil {
		return d.verdict
	}
	// The opened text may indent its grid, so the rows are always written afresh.
	text, linesAbove := d.join()
	m, err := maps.Read(strings.NewReader(text))
	findings := catalog.Group(catalog.FaultsOf(err), false)
	if err == nil {
		findings = d.Game.Judge(m)
	}

	d.verdict = &Verdict{Map: m, foreign: slices.ContainsFunc(findings, catalog.Finding.Foreign)}
	for _, finding := range findings {
		for _, fault := range finding.Faults {
			flaw := Flaw{grid.Point{X: fault.Column - 1, Y: fault.Line - 1 - linesAbove}, finding.Message, finding.Warning}
			if flaw.Cell == (grid.Point{}) && strings.HasPrefix(flaw.Message, "there ") {
				flaw.Cell = nowhere // "there is no start" is no fault of the corner
			}
			d.verdict.Flaws = append(d.verdict.Flaws, flaw)
		}
		if !finding.Warning {
			d.verdict.Map = nil
		}
	}
	if m != nil && !slices.Equal(m.Rows, d.rows) {
		d.verdict.Flaws = append(d.verdict.Flaws, Flaw{nowhere, "a file can't keep empty rows or columns at the edge of its grid", true})
	}
	return d.verdict
}
