package store

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"arcade/engine/internal/rules/catalog"
)

// words stands in for the product's vocabulary, which package session tests.
var words = Vocabulary{
	Looks: []string{"auto", "bitmap", "mosaic", "pixel", "text", "ascii"}, Walks: []string{"step", "glide"},
	Palettes: []string{"standard", "colorblind"}, Layouts: []string{"qwerty", "azerty"},
	Keys:     []string{"up", "down", "left", "right", "space", "enter", "backspace"},
	Reserved: []string{"p", "q", "m", "tab", "esc"},
	Latin:    strings.NewReplacer("й", "q").Replace,
}

func configWith(t *testing.T, content string) (path string) {
	privateHome(t)
	path, err := SettingsPath()
	must(t, err)
	write(t, path, content)
	return path
}

func load(t *testing.T) Settings {
	t.Helper()
	s, err := words.LoadSettings()
	must(t, err)
	return s
}

// change saves an edit as the settings screen does, and checks that it reads back.
func change(t *testing.T, edit func(*Settings)) {
	t.Helper()
	before := load(t)
	after := before.Clone()
	edit(&after)
	must(t, words.SaveSettings(before, after))
	wantSettings(t, after)
}

func wantSettings(t *testing.T, want Settings) {
	t.Helper()
	if got := load(t); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

// fixtureSettings is what testdata/config-v1.toml says.
func fixtureSettings() Settings {
	s := Settings{
		Look: "pixel", Walk: "glide", Palette: "colorblind", ReducedFlashing: true,
		FPS: 30, Effects: 55, Pad: true, Speed: 75, Keys: DefaultSettings().Keys,
		Hints: true, Layout: "qwerty", Reached: map[string]int{},
		Choices: map[string]catalog.Choice{
			"bomber": {Mode: "battle", Difficulty: "hard", Map: "Maze", Options: []string{"kick", "teams"}, Players: 2},
		},
	}
	s.Keys[1].Up, s.Keys[1].Action = "8", "enter"
	return s
}

func TestVersion2(t *testing.T) {
	want := DefaultSettings()
	want.Look, want.Layout, want.Muted, want.Hints = "bitmap", "azerty", true, false
	want.Learned, want.Reached["bomber/quest"] = []string{"headon/lanes", "bomber/kick"}, 7
	want.Keys[0].Action = "ö"
	want.Choices["bomber"] = catalog.Choice{
		Mode: "battle", Seats: []string{"you", "hard", "off"}, Teams: []string{"red", "blue"}, Rounds: 3, Stage: 4,
	}
	configWith(t, read(t, "testdata/config-v2.toml"))
	wantSettings(t, want)

	privateHome(t)
	change(t, func(s *Settings) { *s = want })
}

func TestVersion3(t *testing.T) {
	want := DefaultSettings()
	want.Music, want.Keys[0].Action = 20, "x"
	want.PixelsKept, want.PixelsDeclined = []string{"contour", "xterm-256color (type 65)"}, []string{"iterm2"}
	configWith(t, read(t, "testdata/config-v3.toml"))
	wantSettings(t, want)

	privateHome(t)
	change(t, func(s *Settings) { *s = want })
}

func TestSavingRaisesTheVersionUnlessOnlyVersion1AllowsAKey(t *testing.T) {
	for key, version := range map[string]string{"ö": "3", "й": "1"} {
		path := configWith(t, "version = 1 # mine\nkeys.player1.up = '"+key+"'")
		change(t, func(s *Settings) { s.Muted = true })
		if saved := read(t, path); !strings.HasPrefix(saved, "version = "+version+" # mine\n") || load(t).Keys[0].Up != key {
			t.Errorf("got:\n%s", saved)
		}
	}
}

func TestTwoArcadesKeepEachOthersProgress(t *testing.T) {
	configWith(t, "learned = ['old/kept', 'old/reset']")
	before := load(t)
	first, second, want := before.Clone(), before.Clone(), before.Clone()
	first.Learned, first.Reached = append(first.Learned, "a/one"), map[string]int{"a/quest": 5}
	second.Learned, second.Reached = []string{"old/kept", "b/two"}, map[string]int{"a/quest": 3, "b/quest": 2}
	first.PixelsKept, second.PixelsKept, want.PixelsKept = []string{"rio"}, []string{"contour"}, []string{"rio", "contour"}
	must(t, words.SaveSettings(before, first))
	must(t, words.SaveSettings(before, second))
	want.Learned, want.Reached = []string{"old/kept", "a/one", "b/two"}, map[string]int{"a/quest": 5, "b/quest": 2}
	wantSettings(t, want)
}

func TestSettingsAsPeopleSaveThem(t *testing.T) {
	clean := read(t, "testdata/config-v1.toml")
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		must(t, err)
		return text
	}
	for name, content := range map[string]string{
		"clean":            clean,
		"CRLF":             crlf,
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"no-break spaces":  strings.ReplaceAll(clean, " ", "\u00a0"),
		"BOM":              "\ufeff" + clean,
		"UTF-16LE":         utf16(unicode.LittleEndian),
		"UTF-16BE":         utf16(unicode.BigEndian),
		"no final newline": strings.TrimSpace(clean),
		"spaces":           "\n\n" + strings.ReplaceAll(clean, "\n", " \t\n\n  "),
		"upper case":       strings.Replace(strings.ToUpper(clean), "MAZE", "Maze", 1),
		"no version":       strings.Replace(clean, "version = 1", "", 1),
	} {
		t.Run(name, func(t *testing.T) {
			path := configWith(t, content)
			wantSettings(t, fixtureSettings())
			change(t, func(s *Settings) { s.Pad, s.Keys[1].Left, s.Choices["headon"] = false, "4", catalog.Choice{} })
			if saved := read(t, path); !strings.Contains(strings.ToLower(saved), "# sharper") {
				t.Errorf("saving lost a comment:\n%s", saved)
			}
		})
	}
}

func TestMistakesAreExplainedAndNotOverwritten(t *testing.T) {
	for content, want := range map[string]string{
		"\nLook = 'neon'":                    `line 2: look can't be "neon"; use "auto", "bitmap", "mosaic", "pixel", "text" or "ascii"`,
		"\n\nlook = pixel":                   `; look takes "auto", "bitmap"`,
		"fps = 61":                           "line 1: fps can't be 61; use a whole number from 10 to 60",
		"fps = 30.0":                         "fps can't be 30.00; use a whole",
		"music = '50'":                       `music can't be "50"; use a whole number from 0 to 100`,
		"speed = nan":                        "speed can't be NaN",
		"pad = 1":                            "use true or false",
		"fps = 20\nfps = 30":                 "line 2: ",
		"fps = 20\nFPS = 30":                 "line 2: fps is given twice",
		"\nvolume = 3":                       `line 2: unknown key "volume"; the keys here are version, look, walk`,
		"[keys.player5]\nup = 'x'":           "line 2: unknown key \"keys.player5.up\"; the tables are [keys.player1] to",
		"[keys.player1]\njump = 'x'":         "the keys here are up, down, left, right, action",
		"[games.pacman]\nmusic = 0":          "music belongs above the first [table]",
		"[keys.player1]\nup = 'P'":           "p, q, m, tab, esc are reserved",
		"[keys.player1]\nup = 'f1'":          `use "up", "down", "left"`,
		"[keys.player1]\n\nup = 'w'":         `line 3: keys.player1.up and keys.player2.up are both "w"`,
		"[games.pacman]\noptions = [1]":      "line 2: games.pacman.options can't be [1]; use a list of names",
		"[games.'a b']\nmode = 'x'":          `line 1: "a b" is not a game's ID`,
		"\"\\u001b[2J\" = 1":                 "unknown key",
		strings.Repeat("a.", 900) + "a = 1":  "line 1: unknown key",
		"[reached]\nquest = 3":               `line 2: "quest" is not a game's ID and a mode`,
		"version = 2\nkeys.player1.up = 'Й'": `line 2: keys.player1.up can't be "й": that is the key of q`,
		"\n[keys":                            "line 2: ",
		"added = 1\nversion = 4":             "line 2: version 4 is from a newer arcade",
		"#" + strings.Repeat("x", megabyte):  "limit of 1 MB",
	} {
		path := configWith(t, content)
		got, err := words.LoadSettings()
		wantError(t, err, path, want)
		if !reflect.DeepEqual(got, DefaultSettings()) {
			t.Errorf("%.40q gave %+v", content, got)
		}
		wantError(t, words.SaveSettings(DefaultSettings(), fixtureSettings()), want)
		if read(t, path) != content {
			t.Errorf("%.40q was overwritten", content)
		}
	}
}

func TestFileOfCountlessKeysIsRefused(t *testing.T) {
	var content strings.Builder
	for i := range maxKeys {
		fmt.Fprintf(&content, "games.g%d.mode = 'x'\n", i)
	}
	configWith(t, content.String()+"fps = 30")
	_, err := words.LoadSettings()
	wantError(t, err, "limit of 2000 keys")
}

func TestFirstSaveWritesEverySettingWithItsValidValues(t *testing.T) {
	privateHome(t)
	change(t, func(s *Settings) { *s = fixtureSettings() })
	path, _ := SettingsPath()
	for _, want := range []string{"version = 3\n", "# a whole number from 10 to 60\n", "[keys.player4]\nup = \"t\"\n"} {
		if saved := read(t, path); !strings.Contains(saved, want) {
			t.Errorf("%q is missing from:\n%s", want, saved)
		}
	}
}

func TestSaveTouchesOnlyWhatChanged(t *testing.T) {
	path := configWith(t, "# mine\r\nLOOK = 'text' # easier\r\n\r\n[keys.player1] # me\r\nup = 'z'\r\n# the end")
	change(t, func(s *Settings) { s.Look, s.FPS, s.Keys[0].Down, s.Keys[3].Up = "ascii", 20, `"`, "ü" })
	want := `# mine
LOOK = "ascii" # easier
fps = 20

[keys.player1] # me
up = 'z'
down = "\""
# the end

[keys.player4]
up = "ü"
`
	if got := read(t, path); got != strings.ReplaceAll(want, "\n", "\r\n") {
		t.Errorf("got:\n%s", got)
	}
}

func TestSaveCopesWithAnyLayout(t *testing.T) {
	for _, content := range []string{
		"", "# only a comment", "keys.player1.up = 'z'", "keys = {player1 = {up = 'z'}}",
		"[games.bomber]\noptions = [\n 'a', # one\n 'b',\n]\n[games.old]\nmode = 'x'",
	} {
		configWith(t, content)
		change(t, func(s *Settings) { *s = fixtureSettings(); s.Keys[0].Down = "x" })
	}
}

func TestMapNamesAreKeptExactly(t *testing.T) {
	privateHome(t)
	for _, name := range []string{`C:\maps\"My" <1>.txt`, "迷路\u00a0#2", "a=True"} {
		change(t, func(s *Settings) { s.Choices["pacman"] = catalog.Choice{Map: name} })
	}
}

func TestSaveKeepsChangesMadeMeanwhile(t *testing.T) {
	path := configWith(t, "")
	before := load(t)
	write(t, path, read(t, "testdata/config-v1.toml"))
	after, want := before.Clone(), fixtureSettings()
	for _, s := range []*Settings{&after, &want} {
		s.Music, s.Choices["pacman"] = 5, catalog.Choice{Mode: "classic"}
	}
	must(t, words.SaveSettings(before, after))
	wantSettings(t, want)

	after.Keys[0].Action = "enter" // which the file has given to player 2
	wantError(t, words.SaveSettings(before, after), "changed meanwhile", `both "enter"`)
	wantSettings(t, want)
}

// This can fail only on Windows, or under wine.
func TestSaveWaitsForAReader(t *testing.T) {
	path := configWith(t, "")
	synctest.Test(t, func(t *testing.T) {
		reader, err := os.Open(path)
		must(t, err)
		time.AfterFunc(lockPatience/4, func() { reader.Close() })
		defer reader.Close()
		change(t, func(s *Settings) { s.Muted = true })
	})
}

func TestSaveGivesUpOnAStuckLock(t *testing.T) {
	holdLock(t, configWith(t, ""))
	wantError(t, words.SaveSettings(DefaultSettings(), fixtureSettings()), "holds the lock")
}

func TestSettingsWithoutHome(t *testing.T) {
	noHome(t)
	wantSettings(t, DefaultSettings())
	wantError(t, words.SaveSettings(DefaultSettings(), fixtureSettings()), "HOME")
}

func TestCheckRefusesUnusableKeys(t *testing.T) {
	for key, valid := range map[string]bool{
		"enter": true, "backspace": true, ";": true, "é": true, "あ": true,
		"": false, " ": false, "X": false, "xx": false, "\x1b": false, "\xff": false, "\u0301": false,
		"p": false, "q": false, "m": false, "tab": false, "esc": false, "w": false, "down": false,
	} {
		s := DefaultSettings()
		s.Keys[0].Up = key
		if err := words.Check(s); (err == nil) != valid {
			t.Errorf("key %q: %v", key, err)
		}
	}
}

func TestCloneSharesNothing(t *testing.T) {
	s := fixtureSettings()
	clone := s.Clone()
	clone.Choices["bomber"].Options[0] = "changed"
	clone.Choices["new"], clone.Reached["new/mode"] = catalog.Choice{}, 1
	if !reflect.DeepEqual(s, fixtureSettings()) {
		t.Errorf("the original became %+v", s)
	}
}

// FuzzSettings holds that any text is either explained in a line, or can be edited.
func FuzzSettings(f *testing.F) {
	f.Add(read(f, "testdata/config-v1.toml"))
	f.Add(read(f, "testdata/config-v2.toml"))
	f.Add("keys.player1 = {up = 'x'}\nPAD = True\n[[games.a]]")
	f.Fuzz(func(t *testing.T, text string) {
		old, err := words.parseSettings(text)
		if err != nil {
			wantError(t, err)
			return
		}
		wanted := old.Clone()
		wanted.Pad, wanted.Choices["bomber"] = !old.Pad, catalog.Choice{Mode: "new"}
		got, err := words.parseSettings(words.editSettings(text, old, wanted))
		if err != nil || !reflect.DeepEqual(got, wanted) {
			t.Errorf("got %+v, %v\nwant %+v", got, err, wanted)
		}
	})
}
