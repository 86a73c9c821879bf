package maps

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxSide       = 256
	maxBytes      = 1 << 20
	formatVersion = "1"

	// maxKeyFaults keeps the answer short for a file that is no map at all.
	maxKeyFaults = 10
)

var (
	headerLine = regexp.MustCompile(`^\s*([A-Za-z][\w-]*)\s*:(.*)$`)

	// Text pasted from a web page has no-break spaces for spaces.
	plainText = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u00a0", " ")
)

// Read reads a map. It accepts UTF-8, or UTF-16 with a byte-order mark, and
// refuses more than 256×256 cells or 1 MB. What is wrong inside the file is
// reported as one or more joined [Fault] errors.
func Read(r io.Reader) (*Map, error) {
	raw, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > maxBytes {
		return nil, errors.New("the file is larger than the limit of 1 MB")
	}
	text, _, err := transform.String(utf.BOMOverride(utf.UTF8.NewDecoder()), string(raw))
	if err != nil {
		return nil, err
	}
	lines := strings.Split(plainText.Replace(text), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}

	m := new(Map)
	faults, readOn := m.readHeader(lines)
	if readOn {
		faults = append(faults, m.readGrid(lines[m.top:])...)
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	return m, nil
}

// readHeader takes the keys, and leaves m.top at the first line of the grid.
// It does not read on in a file of another format.
func (m *Map) readHeader(lines []string) (faults []error, readOn bool) {
	format := formatVersion
	fields := map[string]*string{"game": &m.Game, "name": &m.Name, "about": &m.About, "format": &format}
	seen := map[string]bool{}
	for ; m.top < len(lines); m.top++ {
		line := strings.TrimSpace(lines[m.top])
		if line == "" || strings.HasPrefix(line, "//") {
			continue
		}
		match := headerLine.FindStringSubmatch(line)
		if match == nil {
			break
		}
		key, value := strings.ToLower(match[1]), strings.TrimSpace(strings.ReplaceAll(match[2], "\t", " "))
		switch field := fields[key]; {
		case field == nil:
			faults = append(faults, m.FaultAt(0, 0, "unknown key %.20q; the keys are game, name, about and format", key))
		case seen[key]:
			faults = append(faults, m.FaultAt(0, 0, "the key %q is given twice", key))
		case strings.ContainsFunc(value, isControl):
			faults = append(faults, m.FaultAt(0, 0, "the value of %q has a control character", key))
		default:
			*field, seen[key] = value, true
		}
		if key == "game" {
			m.gameLine = m.top
		}
		if key == "format" && format != formatVersion {
			return []error{m.FaultAt(0, 0, "format %.20q is not known; this version reads format %s", format, formatVersion)}, false
		}
		if len(faults) == maxKeyFaults {
			return faults, false
		}
	}
	if m.Game = strings.ToLower(m.Game); m.Game == "" {
		faults = append(faults, Fault{1, 1, `a line such as "game: NAME" must come before the grid`})
	}
	return faults, true
}

// isControl reports whether a character could steer a terminal or reorder a line.
func isControl(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }

func (m *Map) readGrid(lines []string) (faults []error) {
	for len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	if len(lines) == 0 {
		return []error{Fault{max(m.top, 1), 1, "there is no grid after the keys"}}
	}
	if len(lines) > maxSide {
		return []error{m.FaultAt(0, maxSide, "the grid has %d rows; the limit is %dx%d cells", len(lines), maxSide, maxSide)}
	}

	indent, right := maxBytes, 0
	for y, line := range lines {
		if x := strings.IndexFunc(line, func(r rune) bool { return r < ' ' || r > '~' }); x >= 0 {
			char := []rune(line[x:])[0]
			faults = append(faults, m.FaultAt(x, y, "unknown character %+q; a grid is plain ASCII, without tabs", char))
		} else if line != "" {
			indent = min(indent, len(line)-len(strings.TrimLeft(line, " ")))
			right = max(right, len(line))
		}
	}
	if len(faults) > 0 {
		return faults
	}
	m.left = indent
	for y, line := range lines {
		if width := len(line) - indent; width > maxSide {
			return []error{m.FaultAt(maxSide, y, "the row has %d cells; the limit is %dx%d cells", width, maxSide, maxSide)}
		}
	}
	for _, line := range lines {
		m.Rows = append(m.Rows, fmt.Sprintf("%-*s", right-indent, line[min(indent, len(line)):]))
	}
	return nil
}
