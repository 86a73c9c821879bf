package store

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
)

const (
	versionKey = "version"

	// maxNameLength ends the descent into tables that are nested without sense.
	maxNameLength = 100

	// maxKeys keeps decoding quick: its time grows with the square of their number.
	maxKeys = 2000
)

var (
	// TOML knows true but not True, which people write all the same.
	truthValue = regexp.MustCompile(`(?m)^[\w. \t]+=[ \t]*(?:True|TRUE|False|FALSE)\b`)
	leadingKey = regexp.MustCompile(`^\s*(\w+)\s*=`)
)

// tree is a decoded TOML table.
type tree = map[string]any

func lowerTruthValues(text string) string {
	return truthValue.ReplaceAllStringFunc(text, strings.ToLower)
}

// parseSettings reads the text of a settings file. What it leaves out keeps its default.
func (v Vocabulary) parseSettings(text string) (Settings, error) {
	text = lowerTruthValues(text)
	places := outline(text)
	if len(places) > maxKeys {
		return Settings{}, fmt.Errorf("the file has more than the limit of %d keys", maxKeys)
	}
	var root tree
	if err := toml.Unmarshal([]byte(text), &root); err != nil {
		return Settings{}, v.explainSyntax(text, err)
	}
	settings, err := v.decodeSettings(root)
	if m, ok := errors.AsType[*mistake](err); ok {
		for _, name := range m.names {
			if at, found := places[name]; found {
				return Settings{}, fmt.Errorf("line %d: %w", strings.Count(text[:at.start], "\n")+1, err)
			}
		}
	}
	return settings, err
}

// explainSyntax adds the line to a TOML error, and the values that its key takes.
func (v Vocabulary) explainSyntax(text string, err error) error {
	message := fmt.Sprintf("%.200s", base.Printable(strings.TrimPrefix(err.Error(), "toml: ")))
	syntax, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return errors.New(message)
	}
	line, _ := syntax.Position()
	lines := strings.Split(text, "\n")
	if match := leadingKey.FindStringSubmatch(lines[min(max(line, 1), len(lines))-1]); match != nil {
		fields := append(v.fields(new(Settings)), choiceFields(new(catalog.Choice), "")...)
		if i := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(f.key, match[1]) }); i >= 0 {
			message += fmt.Sprintf("; %s takes %s", fields[i].key, fields[i].valid)
		}
	}
	return fmt.Errorf("line %d: %s", line, message)
}

func (v Vocabulary) decodeSettings(root tree) (Settings, error) {
	values := tree{}
	if err := flatten(values, "", root); err != nil {
		return Settings{}, err
	}
	// The version comes first, since a newer file may hold anything.
	if version, ok := values[versionKey].(int64); ok && version > settingsVersion {
		return Settings{}, mistakeAt([]string{versionKey}, "version %d is from a newer arcade; this one reads version %d", version, settingsVersion)
	}
	settings := DefaultSettings()
	version := 1
	fields := append([]field{versionField(&version)}, v.fields(&settings)...)
	choices := map[string]*catalog.Choice{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		known := fields
		if rest, ok := strings.CutPrefix(name, gamesTable+"."); ok {
			game, _, _ := strings.Cut(rest, ".")
			if choices[game] == nil {
				choices[game] = new(catalog.Choice)
			}
			known = choiceFields(choices[game], game)
		} else if mode, ok := strings.CutPrefix(name, reachedTable+"."); ok {
			known = []field{settings.reachedField(mode)}
		}
		if err := v.assign(known, name, values[name]); err != nil {
			return Settings{}, err
		}
	}
	for game, choice := range choices {
		settings.Choices[game] = *choice
	}
	if version == 1 {
		return settings, v.Check(settings)
	}
	return settings, cmp.Or(v.Check(settings), v.CheckAlphabets(settings))
}

func versionField(version *int) field { return number(versionKey, version, 1, settingsVersion) }

// flatten gathers a table's values under lower-case dotted names.
func flatten(values tree, prefix string, table tree) error {
	for _, key := range slices.Sorted(maps.Keys(table)) {
		name := join(prefix, strings.ToLower(key))
		if _, twice := values[name]; twice {
			return mistakeAt([]string{name}, "%.60s is given twice", name)
		}
		if inner, ok := table[key].(tree); !ok || len(name) > maxNameLength {
			values[name] = table[key]
		} else if err := flatten(values, name, inner); err != nil {
			return err
		}
	}
	return nil
}

func (v Vocabulary) assign(fields []field, name string, value any) error {
	i := slices.IndexFunc(fields, func(f field) bool { return f.name() == name })
	if i < 0 {
		return v.unknownKey(fields, name)
	}
	f := fields[i]
	tidied := tidy(value, f.keepsCase)
	if !f.accepts(tidied) {
		return f.refuse(value)
	}
	f.put(tidied)
	return nil
}

func tidy(value any, keepCase bool) any {
	switch value := value.(type) {
	case string:
		if keepCase {
			return base.Printable(value)
		}
		return strings.ToLower(strings.TrimSpace(base.Printable(value)))
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = tidy(item, keepCase)
		}
		return items
	}
	return value
}

// unknownKey lists the keys of the table that name is in, or else the tables.
func (v Vocabulary) unknownKey(fields []field, name string) error {
	dot := strings.LastIndexByte(name, '.')
	table, key := name[:max(dot, 0)], name[dot+1:]
	var keys []string
	for _, f := range fields {
		if f.table == table {
			keys = append(keys, f.key)
		}
	}
	hint := "the keys here are " + strings.Join(keys, ", ")
	if len(keys) == 0 {
		hint = "the tables are [keys.player1] to [keys.player4], [games.GAME] and [reached]"
	}
	if table != "" && slices.ContainsFunc(v.fields(new(Settings)), func(f field) bool { return f.name() == key }) {
		hint = key + " belongs above the first [table]"
	}
	return mistakeAt([]string{name}, "unknown key %.60q; %s", name, hint)
}
