package conform

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// modeName matches the ways to spell a mode's name: setup.Mode, questMode.Name and modeQuest.
var modeName = regexp.MustCompile(`\.Mode$|[mM]ode\.Name$|^mode[A-Z]\w*$`)

// modeTests returns the places in a file that compare, switch on or look up a mode's name.
func modeTests(t *testing.T, path string, source any) (places []string) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, source, 0)
	if err != nil {
		t.Fatal(err)
	}
	ast.Inspect(file, func(node ast.Node) bool {
		for _, operand := range testedBy(node) {
			if operand != nil && modeName.MatchString(types.ExprString(operand)) {
				places = append(places, files.Position(operand.Pos()).String())
			}
		}
		return true
	})
	return places
}

// testedBy returns the values on which a node makes a choice.
func testedBy(node ast.Node) []ast.Expr {
	switch n := node.(type) {
	case *ast.BinaryExpr:
		if n.Op == token.EQL || n.Op == token.NEQ {
			return []ast.Expr{n.X, n.Y}
		}
	case *ast.SwitchStmt:
		return []ast.Expr{n.Tag}
	case *ast.CaseClause:
		return n.List
	case *ast.IndexExpr:
		return []ast.Expr{n.Index}
	}
	return nil
}

func TestOnlyAModesOwnFileTestsItsName(t *testing.T) {
	paths, err := filepath.Glob("../../*/*.go")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no games: %v", err)
	}
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") || strings.HasPrefix(filepath.Base(path), "mode_") {
			continue
		}
		for _, place := range modeTests(t, path, nil) {
			t.Errorf("%s tests a mode's name; give the game's rules a field for the difference", place)
		}
	}
}

func TestEveryKindOfTestOnAModesNameIsFound(t *testing.T) {
	for statement, want := range map[string]int{
		`_ = setup.Mode == "duel"`:        1,
		`_ = name != duelMode.Name`:       1,
		`switch g.setup.Mode {}`:          1,
		`switch name { case modeQuest: }`: 1,
		`_ = lives[setup.Mode]`:           1,
		`c.Mode = duelMode.Name`:          0,
	} {
		if got := modeTests(t, "game.go", "package p; func f() {"+statement+"}"); len(got) != want {
			t.Errorf("%s: got %v, want %d", statement, got, want)
		}
	}
}
