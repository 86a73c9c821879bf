package maps

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const (
	formatVersion = "1"

	// maxKeyFaults keeps the answer short for a file that is no map at all.
	maxKeyFaults = 10
)

var (
	knownKeys = []string{"game", "name", "about", "format"}
	// creditKeys came later. They start no header, so that older maps read as they did.
	creditKeys = []string{"author", "best"}

	keyLine = regexp.MustCompile(`^\s*([A-Za-z][\w-]*)\s*[:=]`)
	quoted  = regexp.MustCompile(`^"([^"]*)"$|^'([^']*)'$|^“([^”]*)”$`)

	plainSpaces = strings.NewReplacer("\t", " ", "\u00a0", " ")
	// "Pac-Man" is the game pacman.
	idLetters = strings.NewReplacer("-", "", "_", "", " ", "")
)

// key returns the key that a line gives, in lower case, or "" if it gives none.
// It must read as a word, since a row of a grid can start with "P:".
func (l line) key() string {
	if match := keyLine.FindStringSubmatch(l.trimmed()); match != nil {
		key := strings.ToLower(match[1])
		if slices.Contains(knownKeys, key) || slices.Contains(creditKeys, key) || isWords(match[1]) {
			return key
		}
	}
	return ""
}

// firstKey returns the index of the first line that gives a known key, or -1.
func firstKey(lines []line) int {
	return slices.IndexFunc(lines, func(l line) bool { return slices.Contains(knownKeys, l.key()) })
}

// value returns what a line gives its key. A name keeps its letters as they
// were typed, unless the whole line is in full-width ones.
func (l line) value() string {
	text, asTyped := l.plain, mendSpaces(l.typed)
	if keyLine.MatchString(asTyped) {
		text = string([]rune(asTyped)) // marks each byte that is not UTF-8
	} else if folded := width.Fold.String(asTyped); strings.ContainsAny(folded, ":=") {
		text = string([]rune(folded))
	}
	text = text[strings.IndexAny(text, ":=")+1:]
	return unquote(strings.TrimSpace(plainSpaces.Replace(text)))
}

// unquote drops the quotes that YAML and TOML put round a value.
func unquote(value string) string { return quoted.ReplaceAllString(value, "$1$2$3") }

// readKeys takes the keys from the lines round the grid, of which the first few
// are a title. It returns a fault only for a file of another format.
func (f *File) readKeys(lines []line, titleLines int) error {
	values := map[string]string{}
	for i, line := range lines {
		key := line.key()
		if key == "" || slices.Contains(creditKeys, key) {
			continue
		}
		value := line.value()
		_, seen := values[key]
		inHeader := titleLines >= 0 && i >= titleLines && i < f.found.top
		switch known := slices.Contains(knownKeys, key); {
		case !known && inHeader:
			f.keyFault(line, "unknown key %.20q; the keys are game, name, about, author, best and format", key)
		case !known: // a title or a note, which may have a colon in it
		case seen:
			f.keyFault(line, "the key %q is given twice", key)
		case strings.ContainsFunc(value, isControl):
			f.keyFault(line, "the value of %q has a control character", key)
		case key == "format" && plainChars(value) != formatVersion:
			return line.fault("format %.20q is not known; this version reads format %s", value, formatVersion)
		default:
			values[key] = value
		}
		if key == "game" {
			f.found.gameLine = line.number - 1
		}
	}
	f.Game = idLetters.Replace(strings.ToLower(plainChars(values["game"])))
	f.found.Name, f.found.About = values["name"], values["about"]
	return nil
}

func (f *File) keyFault(at line, format string, args ...any) {
	if len(f.faults) < maxKeyFaults {
		f.faults = append(f.faults, at.fault(format, args...))
	}
}

func (l line) fault(format string, args ...any) Fault {
	return Fault{l.number, 1, fmt.Sprintf(format, args...)}
}

// isControl reports whether a character could steer a terminal or reorder a line.
func isControl(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
