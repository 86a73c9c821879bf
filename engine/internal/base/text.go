package base

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

const (
	// DefaultName stands in for a name that was left empty.
	DefaultName = "PLAYER"
	// NameColumns is the greatest width of a name on screen.
	NameColumns = 16

	// Combining marks take no columns, so width alone does not bound a name.
	// The longest emoji has 35 bytes for its two columns.
	maxNameBytes = 20 * NameColumns
)

// Printable drops whatever could steer a terminal or reorder a line: control
// characters, line separators, direction overrides and invalid UTF-8.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, strings.ToValidUTF8(s, ""))
}

// CleanName makes s fit to show in a table: printable, trimmed, and cut
// between characters to [NameColumns]. An empty name becomes [DefaultName].
func CleanName(s string) string {
	var name strings.Builder
	columns := 0
	for chars := uniseg.NewGraphemes(strings.TrimSpace(Printable(s))); chars.Next(); {
		if columns += chars.Width(); columns > NameColumns || name.Len()+len(chars.Str()) > maxNameBytes {
			break
		}
		name.WriteString(chars.Str())
	}
	trimmed := strings.TrimSpace(name.String())
	if !strings.ContainsFunc(trimmed, LeavesInk) {
		return DefaultName
	}
	return trimmed
}

// LeavesInk reports whether a character can be seen by itself.
func LeavesInk(r rune) bool {
	return !unicode.In(r, unicode.White_Space, unicode.Cf, unicode.M)
}
