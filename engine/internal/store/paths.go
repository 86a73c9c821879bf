// Package store keeps the settings, the high scores and the progress on disk.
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

// DataPath returns where a file or folder is kept beside the scores. It creates nothing.
func DataPath(name string) (string, error) { return userPath("XDG_DATA_HOME", &xdg.DataHome, name) }

// DownloadsDir returns the player's folder of downloads, or the current one if they have none.
func DownloadsDir() string {
	xdgMu.Lock()
	defer xdgMu.Unlock()
	xdg.Reload()
	if info, err := os.Stat(xdg.UserDirs.Download); err == nil && info.IsDir() {
		return xdg.UserDirs.Download
	}
	return "."
}

// ConfigPath returns where one is kept beside the settings. It creates nothing.
func ConfigPath(name string) (string, error) {
	return userPath("XDG_CONFIG_HOME", &xdg.ConfigHome, name)
}

// SettingsPath returns the path of the settings file, which may not exist.
func SettingsPath() (string, error) { return ConfigPath("config.toml") }

func userPath(variable string, base *string, name string) (string, error) {
	// Without a home, xdg would settle for the root of the disk.
	if _, err := os.UserHomeDir(); err != nil && !filepath.IsAbs(os.Getenv(variable)) {
		return "", errNoHome
	}
	xdgMu.Lock()
	defer xdgMu.Unlock()
	xdg.Reload()
	return filepath.Join(*base, folderName, name), nil
}
