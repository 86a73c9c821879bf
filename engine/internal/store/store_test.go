package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rivo/uniseg"
)

// privateHome points the user's folders at a fresh one. Every test that can
// reach the disk starts with it.
func privateHome(t testing.TB) string {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_DATA_HOME", filepath.Join(home, "data"))
	t.Setenv("XDG_CONFIG_HOME", filepath.Join(home, "config"))
	return home
}

func noHome(t *testing.T) {
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_DATA_HOME", "XDG_CONFIG_HOME"} {
		t.Setenv(name, "")
	}
}

// holdLock takes a file's lock, and makes others give up on it at once.
func holdLock(t *testing.T, path string) (unlock func()) {
	unlock, err := lock(path)
	must(t, err)
	patience := lockPatience
	lockPatience = time.Nanosecond
	t.Cleanup(func() { lockPatience = patience; unlock() })
	return unlock
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t testing.TB, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(content), 0o600))
}

func read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error; want one with %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("error %q lacks %q", err, part)
		}
	}
	if Printable(err.Error()) != err.Error() {
		t.Errorf("error %q is not one printable line", err)
	}
}

func TestLookingCreatesNothing(t *testing.T) {
	home := privateHome(t)
	data, err := DataDir()
	must(t, err)
	config, err := SettingsPath()
	must(t, err)
	if data != filepath.Join(home, "data", "arcade") || config != filepath.Join(home, "config", "arcade", "config.toml") {
		t.Errorf("the paths are %s and %s", data, config)
	}
	settings, err := LoadSettings()
	must(t, err)
	must(t, SaveSettings(settings, settings))
	OpenScores("scores.json").Tables()
	if made, _ := os.ReadDir(home); len(made) > 0 {
		t.Errorf("created %v", made)
	}
}

func TestXDGFolderServesWithoutHome(t *testing.T) {
	noHome(t)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", "relative")
	_, err := DataDir()
	must(t, err)
	_, err = ConfigPath("")
	wantError(t, err, "HOME")
}

func TestCleanName(t *testing.T) {
	const family = "👩\u200d👩\u200d👧\u200d👦"
	for given, want := range map[string]string{
		"  Ada L ":                           "Ada L",
		"":                                   DefaultName,
		" \t\u3000":                          DefaultName,
		"\u200b\u0301":                       DefaultName,
		"\x1b[31mred\a\r\n":                  "[31mred",
		"a\u009b\u202eb\u2066\u2028c\xff":    "abc",
		"abcdefghijklmnopqrstuvwxyz":         "abcdefghijklmnop",
		"abcdefghijklmno pq":                 "abcdefghijklmno",
		"xあいうえおかきく":                          "xあいうえおかき",
		strings.Repeat(family, 9):            strings.Repeat(family, 8),
		strings.Repeat("e\u0301", 17):        strings.Repeat("e\u0301", 16),
		"ab" + strings.Repeat("\u0301", 999): "a",
	} {
		if got := CleanName(given); got != want {
			t.Errorf("CleanName(%.40q) = %q, want %q", given, got, want)
		}
	}
}

func FuzzCleanName(f *testing.F) {
	f.Add("\x1b]0;さくら\u200d🚗 \u0301 and a long tail")
	f.Fuzz(func(t *testing.T, given string) {
		name := CleanName(given)
		if name == "" || uniseg.StringWidth(name) > NameColumns || Printable(name) != name {
			t.Fatalf("got %q", name)
		}
	})
}
