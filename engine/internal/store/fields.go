package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
)

const gamesTable, reachedTable = "games", "reached"

// field ties a line of the settings file to the variable that it stands for.
// Checking, reading, merging and writing all work from one list of fields.
// Values have the types that TOML decodes to: string, int64, bool and []any.
type field struct {
	table, key string
	valid      string // the valid values, in words
	keepsCase  bool
	accepts    func(value any) bool
	get        func() any
	put        func(value any) // takes only what accepts allows
}

// fields lists everything but the menu's choices, in the order of the file.
func (v Vocabulary) fields(s *Settings) []field {
	return append([]field{
		word("look", &s.Look, v.Looks),
		word("walk", &s.Walk, v.Walks),
		word("palette", &s.Palette, v.Palettes),
		toggle("reduced_flashing", &s.ReducedFlashing),
		number("fps", &s.FPS, MinFPS, MaxFPS),
		number("music", &s.Music, 0, maxVolume),
		number("effects", &s.Effects, 0, maxVolume),
		toggle("pad", &s.Pad),
		number("speed", &s.Speed, MinSpeed, MaxSpeed),
		toggle("muted", &s.Muted),
		word("layout", &s.Layout, v.Layouts),
		toggle("hints", &s.Hints),
		list("learned", &s.Learned),
		list("pixels_kept", &s.PixelsKept),
		list("pixels_declined", &s.PixelsDeclined),
	}, v.keyFields(s)...)
}

func (v Vocabulary) keyFields(s *Settings) (fields []field) {
	for i := range s.Keys {
		k := &s.Keys[i]
		fields = append(fields, inTable(fmt.Sprintf("keys.player%d", i+1),
			v.binding("up", &k.Up), v.binding("down", &k.Down), v.binding("left", &k.Left),
			v.binding("right", &k.Right), v.binding("action", &k.Action))...)
	}
	return fields
}

func choiceFields(c *catalog.Choice, game string) []field {
	mapName := text("map", &c.Map, "a name in quotes", anyText)
	mapName.keepsCase = true
	return inTable(join(gamesTable, game),
		text("mode", &c.Mode, "a name in quotes", anyText),
		text("difficulty", &c.Difficulty, "a name in quotes", anyText),
		mapName,
		list("options", &c.Options),
		number("players", &c.Players, 0, len(Settings{}.Keys)),
		list("seats", &c.Seats),
		list("teams", &c.Teams),
		number("rounds", &c.Rounds, 0, maxCount),
		number("stage", &c.Stage, 0, maxCount))
}

// reachedField stands for the furthest stage of one mode.
func (s Settings) reachedField(mode string) field {
	f := number(mode, new(s.Reached[mode]), 0, maxCount)
	f.table, f.put = reachedTable, func(v any) { s.Reached[mode] = int(v.(int64)) }
	return f
}

// allFields lists the menu's choices and the stages reached too, but only for reading.
func (v Vocabulary) allFields(s Settings) []field {
	fields := v.fields(&s)
	for _, game := range s.games() {
		choice := s.Choices[game]
		fields = append(fields, choiceFields(&choice, game)...)
	}
	for _, mode := range s.modesReached() {
		fields = append(fields, s.reachedField(mode))
	}
	return fields
}

func inTable(table string, fields ...field) []field {
	for i := range fields {
		fields[i].table = table
	}
	return fields
}

func (f field) name() string { return join(f.table, f.key) }

func join(table, key string) string { return strings.TrimPrefix(table+"."+key, ".") }

func (f field) refuse(value any) error {
	return mistakeAt([]string{f.name()}, "%s can't be %.40s; use %s", f.name(), literal(value), f.valid)
}

func text(key string, p *string, valid string, allowed func(string) bool) field {
	return field{
		key: key, valid: valid,
		accepts: func(v any) bool { s, ok := v.(string); return ok && allowed(s) },
		get:     func() any { return *p },
		put:     func(v any) { *p = v.(string) },
	}
}

func anyText(string) bool { return true }

func word(key string, p *string, words []string) field {
	last := len(words) - 1
	valid := fmt.Sprintf(`"%s" or "%s"`, strings.Join(words[:last], `", "`), words[last])
	return text(key, p, valid, func(s string) bool { return slices.Contains(words, s) })
}

func (v Vocabulary) binding(key string, p *string) field {
	valid := fmt.Sprintf(`"%s" or one character in quotes (%s are reserved)`,
		strings.Join(v.Keys, `", "`), strings.Join(v.Reserved, ", "))
	return text(key, p, valid, func(s string) bool {
		char, _ := utf8.DecodeRuneInString(s)
		isChar := s == string(unicode.ToLower(char)) && unicode.IsGraphic(char) && base.LeavesInk(char)
		return slices.Contains(v.Keys, s) || isChar && !v.refuses(s)
	})
}

func number(key string, p *int, least, most int) field {
	return field{
		key: key, valid: fmt.Sprintf("a whole number from %d to %d", least, most),
		accepts: func(v any) bool { n, ok := v.(int64); return ok && int64(least) <= n && n <= int64(most) },
		get:     func() any { return int64(*p) },
		put:     func(v any) { *p = int(v.(int64)) },
	}
}

func toggle(key string, p *bool) field {
	return field{
		key: key, valid: "true or false",
		accepts: func(v any) bool { _, ok := v.(bool); return ok },
		get:     func() any { return *p },
		put:     func(v any) { *p = v.(bool) },
	}
}

func list(key string, p *[]string) field {
	return field{
		key: key, valid: `a list of names, such as ["one", "two"]`,
		accepts: func(v any) bool {
			items, ok := v.([]any)
			return ok && !slices.ContainsFunc(items, func(item any) bool { _, ok := item.(string); return !ok })
		},
		get: func() any {
			items := []any{}
			for _, item := range *p {
				items = append(items, item)
			}
			return items
		},
		put: func(v any) {
			*p = nil
			for _, item := range v.([]any) {
				*p = append(*p, item.(string))
			}
		},
	}
}

// literal writes a value as TOML, which spells these types as JSON does.
func literal(value any) string {
	if fraction, ok := value.(float64); ok {
		return fmt.Sprintf("%.2f", fraction) // JSON would make 60.0 look whole
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(value) != nil {
		return fmt.Sprint(value)
	}
	return strings.ReplaceAll(base.Printable(out.String()), "\u00a0", `\u00a0`) // see plainText
}

// mistake is something wrong with the settings.
type mistake struct {
	names   []string // the fields to blame, by which its line is found
	message string
}

func mistakeAt(names []string, format string, args ...any) error {
	return &mistake{names, base.Printable(fmt.Sprintf(format, args...))}
}

func (m *mistake) Error() string { return m.message }
