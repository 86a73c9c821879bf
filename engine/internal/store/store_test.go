package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/engine/internal/base"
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
	if base.Printable(err.Error()) != err.Error() {
		t.Errorf("error %q is not one printable line", err)
	}
}

func TestLookingCreatesNothing(t *testing.T) {
	home := privateHome(t)
	data, err := DataPath("")
	must(t, err)
	config, err := SettingsPath()
	must(t, err)
	if data != filepath.Join(home, "data", "arcade") || config != filepath.Join(home, "config", "arcade", "config.toml") {
		t.Errorf("the paths are %s and %s", data, config)
	}
	settings, err := words.LoadSettings()
	must(t, err)
	must(t, words.SaveSettings(settings, settings))
	OpenScores("scores.json").Tables()
	if made, _ := os.ReadDir(home); len(made) > 0 {
		t.Errorf("created %v", made)
	}
}

func TestXDGFolderServesWithoutHome(t *testing.T) {
	noHome(t)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", "relative")
	_, err := DataPath("")
	must(t, err)
	_, err = ConfigPath("")
	wantError(t, err, "HOME")
}
