// Package store keeps the high scores and the settings on disk.
//
// Any number of processes may share the files. A writer takes a lock, reads
// what the file holds now, adds its own change and swaps in a whole new file,
// so a reader needs no lock and a crash leaves either the old file or the new.
package store

import (
	"errors"
	"os"
	"path/filepath"
	"sync"

	"github.com/adrg/xdg"
)

const folderName = "arcade"

var errNoHome = errors.New("there is no home folder (HOME is not set)")

// xdgMu guards the xdg package's variables, which Reload writes.
var xdgMu sync.Mutex

// DataDir returns the folder for scores. It creates nothing.
func DataDir() (string, error) { return userDir("XDG_DATA_HOME", &xdg.DataHome) }

// ConfigDir returns the folder for settings and maps. It creates nothing.
func ConfigDir() (string, error) { return userDir("XDG_CONFIG_HOME", &xdg.ConfigHome) }

// SettingsPath returns the path of the settings file, which may not exist.
func SettingsPath() (string, error) {
	dir, err := ConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, "config.toml"), nil
}

func userDir(variable string, base *string) (string, error) {
	// Without a home, xdg would settle for the root of the disk.
	if _, err := os.UserHomeDir(); err != nil && !filepath.IsAbs(os.Getenv(variable)) {
		return "", errNoHome
	}
	xdgMu.Lock()
	defer xdgMu.Unlock()
	xdg.Reload()
	return filepath.Join(*base, folderName), nil
}
