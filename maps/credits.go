package maps

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Best is a score that a map's author has made on it, for others to beat.
// The zero Best is none.
type Best struct {
	Score            int
	Mode, Difficulty string
}

// String gives the score as in "1200 in battle on hard".
func (b Best) String() string { return fmt.Sprintf("%d in %s on %s", b.Score, b.Mode, b.Difficulty) }

// A best score is written with a checksum of the grid that it was made on, so
// it lapses when the grid is changed, even in a text editor.
var bestValue = regexp.MustCompile(`^(\d{1,9}) in (\S+) on (\S+), grid ([0-9a-f]{8})$`)

func (b Best) value(rows []string) string {
	if b.Score <= 0 {
		return ""
	}
	return b.String() + ", grid " + checksum(rows)
}

func checksum(rows []string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(rows, "\n"))))
}

// credit returns the key of a line that gives a map's author or best score, or "".
// Older maps may have notes that start with the same words, so no credit is a fault.
func (l line) credit() string {
	key := l.key()
	if key == "author" || key == "best" && bestValue.MatchString(l.value()) {
		return key
	}
	return ""
}

// readCredits takes the author and the best score from the lines round the grid.
func (f *File) readCredits(lines []line) {
	for _, line := range slices.Backward(lines) { // so that the first of several wins
		switch key := line.credit(); {
		case key == "" || strings.ContainsFunc(line.value(), isControl):
		case key == "author":
			f.found.Author = line.value()
		default:
			f.readBest(line)
		}
	}
	f.Name, f.Author, f.Best = f.found.Name, f.found.Author, f.found.Best
}

func (f *File) readBest(l line) {
	parts := bestValue.FindStringSubmatch(l.value())
	if parts[4] != checksum(f.Rows) {
		f.warn(l.fault("the best score was made on another grid, so it does not count"))
		return
	}
	score, _ := strconv.Atoi(parts[1]) // nine digits always fit
	f.found.Best = Best{score, parts[2], parts[3]}
}

// credited returns what stands above and below a grid, with the file's name, author
// and best score as they are now. The last two go below the grid, where releases
// that don't know them take them for notes.
func (f *File) credited(rows []string, lineEnd string) (above, below string) {
	above, below = f.Above, f.Below
	remove := func(key string, keyOf func(line) string) {
		gives := func(l line) bool { return keyOf(l) == key }
		above = typed(slices.DeleteFunc(splitLines(above), gives))
		below = typed(slices.DeleteFunc(splitLines(below), gives))
	}
	remove("best", line.credit)
	if slices.Equal(rows, f.Rows) {
		below = keyText("best", f.Best.value(rows), lineEnd) + below
	}
	if f.Author != f.found.Author {
		remove("author", line.credit)
		below = keyText("author", f.Author, lineEnd) + below
	}
	if f.Name != f.found.Name {
		remove("name", line.key)
		lines := splitLines(above)
		afterGame := slices.IndexFunc(lines, func(l line) bool { return l.key() == "game" }) + 1
		above = typed(lines[:afterGame]) + keyText("name", f.Name, lineEnd) + typed(lines[afterGame:])
	}
	return above, below
}

// keyText returns the line that gives a key a value, or nothing for an empty value.
func keyText(key, value, lineEnd string) string {
	value = strings.Join(strings.FieldsFunc(value, isControl), " ")
	if value == "" {
		return ""
	}
	return key + ": " + value + lineEnd
}
