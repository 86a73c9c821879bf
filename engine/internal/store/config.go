package store

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"
)

const (
	settingsVersion      = 3
	maxSettingsMegabytes = 1
)

// plainText undoes old Mac line ends, and the no-break spaces of text pasted from a web page.
var plainText = strings.NewReplacer("\r\n", "\r\n", "\r", "\n", "\u00a0", " ")

// LoadSettings reads the settings file. With no file or no home folder it
// returns the defaults. With an error, which is one line that names the place
// and the valid values, it returns the defaults too.
func (v Vocabulary) LoadSettings() (Settings, error) {
	path, err := SettingsPath()
	if err != nil {
		return DefaultSettings(), nil
	}
	settings, _, err := v.readSettings(path)
	return settings, err
}

// SaveSettings applies what differs between before and after to the file as
// it is now, so comments, hand edits and other processes' changes survive.
// A file with a mistake, or of a newer version, is left alone.
func (v Vocabulary) SaveSettings(before, after Settings) error {
	return v.saveSettings(SettingsPath, before, after)
}

func (v Vocabulary) saveSettings(locate func() (string, error), before, after Settings) error {
	if err := v.Check(after); err != nil {
		return err
	}
	if v.formatSettings(before) == v.formatSettings(after) {
		return nil
	}
	path, err := locate()
	if err != nil {
		return err
	}
	unlock, err := lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	current, text, err := v.readSettings(path)
	if err != nil {
		return err
	}
	merged := v.withChanges(current, before, after)
	if err := v.Check(merged); err != nil {
		return fmt.Errorf("%s has changed meanwhile: %w", path, err)
	}
	return replace(path, []byte(v.editSettings(text, current, merged)))
}

func (v Vocabulary) readSettings(path string) (settings Settings, text string, err error) {
	text, err = ReadText(path, maxSettingsMegabytes)
	// A home that is not a folder, such as /dev/null, holds no settings either.
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return DefaultSettings(), "", nil
	} else if err != nil {
		return DefaultSettings(), "", err
	}
	text = plainText.Replace(text)
	if settings, err = v.parseSettings(text); err != nil {
		return DefaultSettings(), "", fmt.Errorf("%s: %w", path, err)
	}
	return settings, text, nil
}
