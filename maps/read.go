package maps

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSide is the most rows, and the most cells in a row, that a map can have.
const MaxSide = 256

const maxBytes = 1 << 20

// Read reads a map. It accepts UTF-8, or UTF-16 with a byte-order mark, and
// refuses more than 256×256 cells or 1 MB. What is wrong inside the file is
// reported as one or more joined [Fault] errors.
func Read(r io.Reader) (*Map, error) {
	file, err := Split(r)
	if err != nil {
		return nil, err
	}
	return file.Map()
}

// File is a text taken apart into a grid and what stands round it. It need not
// be a map yet: it may name no game, and its grid may hold any characters.
type File struct {
	Game string // as in [Map]; empty if none is named

	// These are as in [Map]. If they are changed, Join writes them.
	Name, Author string
	Best         Best

	// Above and Below are the lines before and after the grid, as they were typed.
	Above, Below string
	Rows         []string // padded with spaces to one number of characters

	found  Map // all but the rows
	faults []error
}

// Split finds the keys and the grid in a text. It fails only for one that is
// too large or of a later format.
func Split(r io.Reader) (*File, error) {
	raw, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > maxBytes {
		return nil, errors.New("the file is larger than the limit of 1 MB")
	}
	text, _, err := transform.String(utf.BOMOverride(transform.Nop), string(raw))
	if err != nil {
		return nil, err
	}
	lines := splitLines(text)
	top, end := findGrid(lines)

	f := &File{Above: typed(lines[:top]), Below: typed(lines[end:])}
	f.found.top = top
	round := slices.Concat(lines[:top], lines[end:])
	if err := f.readKeys(round, firstKey(lines)); err != nil {
		return nil, errors.Join(err)
	}
	if err := f.readGrid(lines[top:end]); err != nil {
		return nil, errors.Join(append(f.faults, err)...)
	}
	f.readCredits(round)
	f.checkEncoding(lines)
	return f, nil
}

// Join returns the file's text with another grid in it, which starts after so
// many lines. A note that would pass for one of its rows is set apart from it.
// The best score is kept only with the grid that it was made on.
func (f *File) Join(rows []string) (text string, linesAbove int) {
	lineEnd := "\n"
	if strings.Contains(f.Above, "\r\n") {
		lineEnd = "\r\n"
	}
	passesForRow := func(note line) bool {
		return !note.surelyNote() && slices.ContainsFunc(rows, func(row string) bool { return len(strings.TrimRight(row, " ")) == note.width() })
	}
	above, below := f.credited(rows, lineEnd)
	// The last of the lines is the empty one in which the grid will start.
	if lines := splitLines(above); len(lines) > 1 && passesForRow(lines[len(lines)-2]) {
		above = strings.TrimRight(above, "\r\n") + lineEnd + lineEnd
	}
	if passesForRow(splitLines(below)[0]) {
		below = lineEnd + below
	}
	return above + strings.Join(rows, lineEnd) + lineEnd + below, len(splitLines(above)) - 1
}

// Map returns the map that the file holds, or its faults as [Read] does.
func (f *File) Map() (*Map, error) {
	m, faults := f.found, slices.Clone(f.faults)
	m.Game, m.Rows = f.Game, f.Rows
	if len(f.Rows) == 0 && strings.TrimSpace(f.Above) == "" {
		return nil, errors.Join(Fault{1, 1, "the file is empty"})
	}
	if m.Game == "" {
		faults = append(faults, Fault{1, 1, `a line such as "game: NAME" must come before the grid`})
	}
	if len(m.Rows) == 0 {
		faults = append(faults, Fault{max(m.top, 1), 1, "there is no grid after the keys"})
	}
	faults = append(faults, m.notASCII()...)
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	return &m, nil
}

func (m *Map) notASCII() (faults []error) {
	for y, row := range m.Rows {
		for x, char := range []rune(row) {
			if char < ' ' || char > '~' {
				faults = append(faults, m.FaultAt(x, y, "unknown character %s; a grid is plain ASCII, without tabs", show(char)))
			}
		}
	}
	return faults
}

// readGrid drops the indent that all rows share, and pads them to one width.
func (f *File) readGrid(lines []line) error {
	m := &f.found
	if len(lines) > MaxSide {
		return m.FaultAt(0, MaxSide, "the grid has %d rows; the limit is %dx%d cells", len(lines), MaxSide, MaxSide)
	}
	indent, width := sharedIndent(lines), 0
	m.left = len(indent)
	for y, line := range lines {
		cells := line.width() - len(indent)
		if cells > MaxSide {
			return m.FaultAt(MaxSide, y, "the row has %d cells; the limit is %dx%d cells", cells, MaxSide, MaxSide)
		}
		width = max(width, cells)
	}
	for _, line := range lines {
		f.Rows = append(f.Rows, fmt.Sprintf("%-*s", width, strings.TrimPrefix(line.plain, indent)))
	}
	return nil
}

// sharedIndent returns the spaces and tabs that start every line with text on it.
func sharedIndent(lines []line) string {
	if len(lines) == 0 {
		return ""
	}
	first := lines[0].plain
	indent := first[:len(first)-len(strings.TrimLeft(first, " \t"))]
	for _, line := range lines {
		for line.plain != "" && !strings.HasPrefix(line.plain, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	return indent
}

// checkEncoding warns of the first byte that is not UTF-8.
func (f *File) checkEncoding(lines []line) {
	for _, line := range lines {
		if !utf8.ValidString(mendSpaces(line.typed)) {
			column := slices.Index([]rune(mendSpaces(line.typed)), unicode.ReplacementChar) + 1
			f.warn(Fault{line.number, column, "the file is not UTF-8, so a letter here is garbled; save it as UTF-8"})
			return
		}
	}
}

func (f *File) warn(fault Fault) { f.found.Warnings = append(f.found.Warnings, fault) }
