package engine_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

// importRules are the layers of docs/architecture.md. A package that matches
// from may not import one that matches banned, unless either matches except.
var importRules = []struct{ why, from, banned, except string }{
	{"only term talks to tcell", `.`, `/tcell/`, `^engine/internal/(term|bench)$`},
	{"only main names games", `^(engine|maps|sound)`, `^arcade/games/`, `^engine/internal/(bench|artview)$`},
	{"games don't know each other", `^games/`, `^arcade/games/`, `^arcade/games/internal/`},
	{"games see only the contract", `^games/`, `^arcade/engine/`, `^arcade/engine/(grid|stage)$|^games/internal/conform$`},
	{"rules have no clock or I/O", `^games/`, `^(time|os|net|sync|syscall|math/rand|crypto/rand)$`, `^games/internal/conform$`},
	{"maps and sound stand alone", `^(maps|sound)`, `^arcade/`, `^arcade/sound/internal/`},
}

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
