package store

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// formatSettings writes a whole settings file, with the valid values as comments.
func (v Vocabulary) formatSettings(s Settings) string {
	var out strings.Builder
	fmt.Fprintf(&out, "# Settings for arcade. A line that is left out takes its default.\n%s = %d\n\n", versionKey, v.version(s))
	table := ""
	for _, f := range v.allFields(s) {
		if f.table != table {
			if table == "" {
				fmt.Fprintf(&out, "\n# A key is %s.", f.valid)
			}
			table = f.table
			fmt.Fprintf(&out, "\n[%s]\n", table)
		}
		if table == "" {
			fmt.Fprintf(&out, "%-26s # %s\n", f.line(), f.valid)
		} else {
			fmt.Fprintln(&out, f.line())
		}
	}
	return out.String()
}

func (f field) line() string {
	key := f.key
	if f.table == reachedTable {
		key = literal(key) // TOML allows a slash only in quotes
	}
	return key + " = " + literal(f.get())
}

// editSettings changes the text of a file that holds old so that it holds
// wanted, touching only the lines that differ. If the file's layout defeats
// that, as inline tables do, it is written afresh.
func (v Vocabulary) editSettings(text string, old, wanted Settings) string {
	fresh := v.formatSettings(wanted)
	if strings.TrimSpace(text) == "" {
		return fresh
	}
	windows := strings.Contains(text, "\r\n")
	text = strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n") + "\n"

	had := map[string]string{}
	for _, f := range v.allFields(old) {
		had[f.name()] = f.line()
	}
	for _, f := range v.allFields(wanted) {
		if had[f.name()] != f.line() {
			text = setLine(text, f)
		}
	}
	// So that an older arcade names the cause when it meets a key that it lacks.
	if _, numbered := outline(lowerTruthValues(text))[versionKey]; numbered {
		text = setLine(text, versionField(new(v.version(wanted))))
	}
	if got, err := v.parseSettings(text); err != nil || v.formatSettings(got) != fresh {
		text = fresh
	}
	if windows {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

// setLine replaces a field's value, or adds its line to the end of its table.
func setLine(text string, f field) string {
	places := outline(lowerTruthValues(text))
	if at, found := places[f.name()]; found {
		key, _, _ := strings.Cut(text[at.start:at.end], "=")
		return text[:at.start] + strings.TrimSpace(key) + " = " + literal(f.get()) + text[at.end:]
	}
	if table, found := places[f.table]; found {
		next := table.end + strings.IndexByte(text[table.end:], '\n') + 1
		return text[:next] + f.line() + "\n" + text[next:]
	}
	if f.table == "" {
		return f.line() + "\n" + text
	}
	return fmt.Sprintf("%s\n[%s]\n%s\n", text, f.table, f.line())
}

// span is a range of bytes in a text.
type span struct{ start, end int }

// outline finds each "key = value" and each table in a TOML text, by its
// lower-case dotted name. A table ends with its last value.
func outline(text string) map[string]span {
	places := map[string]span{}
	table := ""
	var parser unstable.Parser
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		node := parser.Expression()
		name, where := "", node.Raw
		for parts := node.Key(); parts.Next(); {
			if len(name) <= maxNameLength {
				name = join(name, strings.ToLower(string(parts.Node().Data)))
			}
			if node.Kind != unstable.KeyValue {
				where = parts.Node().Raw
			}
		}
		at := span{int(where.Offset), int(where.Offset + where.Length)}
		if node.Kind == unstable.KeyValue {
			places[join(table, name)] = at
			places[table] = span{places[table].start, at.end}
		} else {
			table, places[name] = name, at
		}
	}
	return places
}
