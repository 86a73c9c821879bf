package engine_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers are the folders of engine/internal, from the bottom up. A package may
// import only from its own folder and from those before it.
var layers = []string{"base", "rules", "video", "store", "live", "ui", "serve", "dev"}

// layerOf returns the place of a package's folder among the layers, and whether it is in engine/internal.
func layerOf(pkg string) (place int, internal bool) {
	_, below, internal := strings.Cut(pkg, "engine/internal/")
	folder, _, _ := strings.Cut(below, "/")
	return slices.Index(layers, folder), internal
}

// importRules are the other rules of docs/architecture.md. A package that matches
// from may not import one that matches banned, unless either matches except.
var importRules = []struct{ why, from, banned, except string }{
	{"only term talks to tcell", `.`, `/tcell/`, `^engine/internal/(video/term|dev/bench)$`},
	{"only main names games", `^(engine|maps|sound)`, `^arcade/games/`, `^engine/internal/dev/bench$`},
	{"only ui puts the screens together", `.`, `/internal/ui/`, `^engine/internal/ui(/|$)`},
	{"pictures and keys know nothing of files", `^engine/internal/video`, `/internal/store`, `^$`},
	{"settings are stored as plain values", `^engine/internal/store$`, `/internal/video/`, `^$`},
	{"maps and sound stand alone", `^(maps|sound)`, `^arcade/`, `^arcade/sound/internal/`},
}

// A game's own code may import only these: the contract, the kit, and parts of
// the standard library that have no clock, goroutine or I/O.
var (
	gameCode       = regexp.MustCompile(`^games/|^docs/example/snake$`)
	testHelpers    = []string{"games/internal/conform", "games/internal/rig"}
	gamesMayImport = []string{
		"arcade/engine", "arcade/engine/grid", "arcade/engine/stage", "arcade/maps", "arcade/sound", "arcade/games/internal/kit",
		"bytes", "cmp", "embed", "errors", "fmt", "io/fs", "iter", "maps", "math", "math/bits", "math/rand/v2",
		"slices", "strconv", "strings", "unicode", "unicode/utf8",
	}
)

func TestPackagesKeepToTheirLayers(t *testing.T) {
	matches := func(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			from, to := path.Dir(name), strings.Trim(spec.Path.Value, `"`)
			isGame := gameCode.MatchString(from) && !slices.Contains(testHelpers, from)
			if isGame && !slices.Contains(gamesMayImport, to) {
				t.Errorf("%s imports %s, which is not on the list of what games may import", name, to)
			}
			own, inLayers := layerOf(from)
			if other, _ := layerOf(to); inLayers && (own < 0 || other > own) {
				t.Errorf("%s imports %s, but the layers are %v", name, to, layers)
			}
			for _, rule := range importRules {
				if matches(rule.from, from) && matches(rule.banned, to) && !matches(rule.except, from) && !matches(rule.except, to) {
					t.Errorf("%s imports %s, but %s", name, to, rule.why)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
