package records

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
)

var notInName = regexp.MustCompile(`[^\pL\pN]+`)

// Share writes a replay's file, or a clip of it, where the player will find it,
// under a name that says what it shows. It replaces no file, and returns the path.
func Share(recorded *replay.Replay, extension string, content []byte) (string, error) {
	summary := recorded.Summary()
	kind := cmp.Or(summary.Challenge, summary.Day, summary.Mode)
	result := fmt.Sprint(summary.Score)
	if summary.Challenge != "" {
		result = ""
	}
	words := strings.Join([]string{summary.Game, kind, summary.Name, result}, " ")
	name := strings.Trim(notInName.ReplaceAllString(strings.ToLower(words), "-"), "-")
	stem, err := filepath.Abs(filepath.Join(store.DownloadsDir(), name))
	if err != nil {
		return "", err
	}
	path := stem + extension
	for copies := 2; ; copies++ {
		if !store.Exists(path) {
			return path, store.WriteFile(path, content)
		}
		if there, _ := os.ReadFile(path); bytes.Equal(there, content) {
			return path, nil
		}
		path = fmt.Sprintf("%s-%d%s", stem, copies, extension)
	}
}
