package maps

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// line is one line of a file.
type line struct {
	number int    // from 1
	typed  string // with its line end
	plain  string // in plain characters, with no space at its end
}

var (
	lineEnds = []string{"\r\r\n", "\r\n", "\r", "\n"}

	// What a Japanese keyboard types for ".", "-" and "~", what a word
	// processor makes of "-", and what a web page hides between characters.
	lookalikes = strings.NewReplacer("。", ".", "ー", "-", "〜", "~", "−", "-", "‐", "-", "–", "-", "\u200b", "", "\ufeff", "")

	rule          = regexp.MustCompile("^(-{3,}|`{3,}\\w*)$")
	opener        = regexp.MustCompile(`^(-{3,}|~{3,}|\+{3,}|={3,})\w*$`)
	commentMarker = regexp.MustCompile(`^(#+|;+|--) `)
)

// plainChars turns full-width characters, no-break spaces and the like into
// the ASCII ones that they stand for.
func plainChars(text string) string {
	return lookalikes.Replace(norm.NFKC.String(strings.ToValidUTF8(mendSpaces(text), "\ufffd")))
}

// mendSpaces turns the no-break space of Windows' older encodings into a space.
// It is one byte, which on its own is not UTF-8.
func mendSpaces(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return strings.ReplaceAll(text, "\xa0", " ")
}

func splitLines(text string) (lines []line) {
	for {
		content, ending := firstLine(text)
		length := len(content) + len(ending)
		lines = append(lines, line{len(lines) + 1, text[:length], strings.TrimRight(plainChars(content), " \t")})
		if ending == "" {
			return lines
		}
		text = text[length:]
	}
}

func firstLine(text string) (content, ending string) {
	at := strings.IndexAny(text, "\r\n")
	if at < 0 {
		return text, ""
	}
	kind := slices.IndexFunc(lineEnds, func(end string) bool { return strings.HasPrefix(text[at:], end) })
	return text[:at], lineEnds[kind]
}

// typed joins lines into the text that they came from.
func typed(lines []line) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.typed)
	}
	return text.String()
}

func (l line) width() int { return utf8.RuneCountInString(l.plain) }

func (l line) trimmed() string { return strings.TrimSpace(l.plain) }

// findGrid returns the index of the grid's first line, and of the one after
// its last. All that stands above the first key is a title. Below it, the grid
// runs from the first line that is not a note to the last.
func findGrid(lines []line) (top, end int) {
	start := firstKey(lines) + 1
	closers := map[string]bool{}
	for _, line := range lines[:start] {
		if match := opener.FindStringSubmatch(line.trimmed()); match != nil {
			closers[match[1]] = true
		}
	}
	surelyNote := func(l line) bool { return l.surelyNote() || closers[l.trimmed()] }
	isRow := func(l line) bool { return !surelyNote(l) && !l.looksLikeNote() }
	if !slices.ContainsFunc(lines[start:], isRow) {
		// A grid that is all letters looks like words.
		isRow = func(l line) bool { return !surelyNote(l) && !l.startsWithSlashes() }
	}

	top, end = len(lines), len(lines)
	width := 0
	for i := start; i < len(lines); i++ {
		if isRow(lines[i]) {
			top, end = min(top, i), i+1
			width = max(width, lines[i].width())
		}
	}
	// A line that touches the grid and is just as wide is a row, whatever it looks like.
	fits := func(l line) bool { return l.width() == width && !surelyNote(l) }
	for top > start && fits(lines[top-1]) && !lines[top-1].startsWithSlashes() {
		top--
	}
	for end < len(lines) && fits(lines[end]) {
		end++
	}
	return top, end
}

// surelyNote reports whether a line is blank, a key or a marked comment.
func (l line) surelyNote() bool {
	text := l.trimmed()
	if text == "" {
		return true
	}
	comment := strings.HasPrefix(text, "// ") || commentMarker.MatchString(text) && isWords(text)
	return comment || l.key() != ""
}

// looksLikeNote reports whether a line is words, a comment, a code fence or a rule.
func (l line) looksLikeNote() bool {
	return isWords(l.plain) || l.startsWithSlashes() || rule.MatchString(l.trimmed())
}

// startsWithSlashes reports whether a line is a comment if it stands above the grid.
func (l line) startsWithSlashes() bool { return strings.HasPrefix(l.trimmed(), "//") }

// isWords reports whether a text is mostly letters, in more variety than a
// grid has: its few letters are capitals, but for one.
func isWords(text string) bool {
	const fewestSmall, fewestInAll = 2, 5
	letters, others := 0, 0
	small, all := map[rune]bool{}, map[rune]bool{}
	for _, char := range text {
		switch {
		case unicode.IsLetter(char):
			letters++
			all[char] = true
			if !unicode.IsUpper(char) {
				small[char] = true
			}
		case !unicode.IsSpace(char) && !unicode.IsDigit(char):
			others++
		}
	}
	return letters >= others && (len(small) >= fewestSmall || len(all) >= fewestInAll)
}
