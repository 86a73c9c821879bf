package workshop

import (
	"regexp"
	"slices"
	"strings"

	"arcade/engine/internal/store"
	"arcade/maps"
)

var (
	// Programs keep a grid as strings or lists of numbers in their source, put a
	// key such as "Row.07 =" before each row, or start a file with its sizes.
	quotedRow = regexp.MustCompile(`^\s*["'](.*)["'][,;]?\s*$`)
	numberRow = regexp.MustCompile(`^[\s\[{(]*(-?\d+[\s,;]+){2,}-?\d+[\s\]}),;]*$`)
	number    = regexp.MustCompile(`-?\d+`)
	rowKey    = regexp.MustCompile(`^\s*[\pL_. \[-]*\d+\]?\s*[:=]`)
	sizeRow   = regexp.MustCompile(`^\s*\d{1,3}([\sx,]+\d{1,3}){0,3}\s*$`)
)

// withoutRowKeys reads a file in which most lines start with a numbered key, and
// takes what follows those for the grid. It reports false for any other file.
func withoutRowKeys(path string) (*maps.File, bool) {
	text, _ := store.ReadText(path, 1) // one that can't be read has no keys
	var rows, notes []string
	for _, line := range strings.FieldsFunc(text, isLineEnd) {
		if key := rowKey.FindString(line); key != "" {
			rows = append(rows, line[len(key):])
		} else {
			notes = append(notes, line)
		}
	}
	file, err := maps.Split(strings.NewReader(strings.Join(rows, "\n")))
	if err != nil || len(rows) <= len(notes) {
		return nil, false
	}
	file.Above = strings.Join(notes, "\n")
	return file, true
}

func isLineEnd(char rune) bool { return char == '\n' || char == '\r' }

// withoutSizes drops the lines of a few numbers that stand above a grid. If the last
// row is such a line too, they are the rows of a tiny grid.
func withoutSizes(rows []string) []string {
	for sizeRow.MatchString(rows[0]) && !sizeRow.MatchString(rows[len(rows)-1]) {
		rows = rows[1:]
	}
	return rows
}

// splitCells cuts rows into cells, the same number in each.
func splitCells(rows []string) [][]string {
	var quoted, numbers, plain [][]string
	rows = withoutSizes(rows)
	for _, row := range rows {
		if match := quotedRow.FindStringSubmatch(row); match != nil && match[1] != "" {
			quoted = append(quoted, strings.Split(match[1], ""))
		}
		if numberRow.MatchString(row) {
			numbers = append(numbers, number.FindAllString(row, -1))
		}
		plain = append(plain, strings.Split(row, ""))
	}
	switch most := len(rows) / 2; {
	case len(quoted) > most:
		return padded(quoted)
	case len(numbers) > most:
		return padded(numbers)
	}
	return padded(unspaced(plain))
}

// unspaced drops the spaces that some put after each cell, to make it look square.
func unspaced(rows [][]string) [][]string {
	var narrow [][]string
	for _, row := range rows {
		var cells []string
		for x, text := range row {
			if x%2 == 0 {
				cells = append(cells, text)
			} else if text != " " {
				return rows
			}
		}
		narrow = append(narrow, cells)
	}
	return narrow
}

func padded(rows [][]string) [][]string {
	width := len(slices.MaxFunc(rows, func(a, b []string) int { return len(a) - len(b) }))
	for y, row := range rows {
		rows[y] = append(row, slices.Repeat([]string{" "}, width-len(row))...)
	}
	return rows
}
