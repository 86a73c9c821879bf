package replay_test

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/rules/replay"
	"arcade/engine/internal/store"
)

const goldenFolder = "testdata/golden"

var record = flag.Bool("record", false, "record the golden replays that are missing")

// A golden replay that fails shows a change to the rules. Never record it anew:
// raise Spec.Rules, and keep the old behaviour for the old version.
func TestTheGoldenReplaysStillPlay(t *testing.T) {
	want := func(t *testing.T, name string, rules int, file func() []byte) {
		path := filepath.Join(goldenFolder, fmt.Sprintf("%s-%d.replay", name, rules))
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			return
		}
		if !*record {
			t.Errorf("%s is missing: run this test with -record", path)
		} else if err := store.WriteFile(path, file()); err != nil {
			t.Error(err)
		}
	}
	everyMode(t, func(t *testing.T, name string, pick catalog.Pick) {
		want(t, name, pick.Game.Rules, func() []byte {
			_, recorded := comeAndGo(pick, 8*minute)
			return recorded.Bytes()
		})
	})
	for _, game := range games {
		for _, name := range game.ChallengeNames() {
			want(t, game.ID+"-challenge-"+name, game.Rules, func() []byte {
				return must(os.ReadFile(filepath.Join("../../../../games", game.ID, "solutions", name+".replay")))
			})
		}
	}

	for _, path := range must(filepath.Glob(goldenFolder + "/*.replay")) {
		recorded, err := replay.Open(path, games)
		if err == nil {
			_, err = recorded.Check(nil)
		}
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}
