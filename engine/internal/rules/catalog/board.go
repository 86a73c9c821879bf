package catalog

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"arcade/engine"
	"arcade/engine/internal/base"
	"arcade/maps"
)

// Board names one list of high scores: those of games played under the same conditions.
type Board struct {
	Game       string `json:"game"`
	Mode       string `json:"mode"`
	Difficulty string `json:"difficulty"`
	Map        string `json:"map"`     // a fingerprint of the map's content, then any rulesMark
	Options    string `json:"options"` // joined with commas
}

// Together ends the options of a board for two players on one side.
const Together = "together"

// rulesMark begins a new board where a change of rules made scores incomparable.
func rulesMark(mode engine.Mode) string {
	if mode.ScoresSince == 0 {
		return ""
	}
	return fmt.Sprint("/rules-", mode.ScoresSince)
}

// MapID returns the fingerprint of the board's map.
func (b Board) MapID() string {
	id, _, _ := strings.Cut(b.Map, "/")
	return id
}

// Board returns the board that the game counts for.
func (p Pick) Board() Board {
	board := Board{
		Game: p.Game.ID, Mode: p.Mode.Name, Difficulty: p.Setup.Difficulty.String(),
		Map: fingerprint(p.Setup.Maps), Options: strings.Join(p.Setup.Options, ","),
	}
	if p.Random {
		board.Map = RandomName
	}
	if p.TimedDay() {
		board.Map = dailyPrefix + p.Day
	}
	if p.Setup.Rules >= p.Mode.ScoresSince {
		board.Map += rulesMark(p.Mode)
	}
	return board
}

// fingerprint identifies maps by their grids, whatever they are called.
// Stored scores depend on it, so it must never change.
func fingerprint(list []*maps.Map) string {
	hash := sha256.New()
	for _, m := range list {
		fmt.Fprintf(hash, "%s\n\n", strings.Join(m.Rows, "\n"))
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// Outdated reports whether a board's scores were made under rules that have since changed.
func (g *Game) Outdated(board Board) bool {
	at := slices.Index(g.ModeNames(), board.Mode)
	return at >= 0 && !strings.HasSuffix(board.Map, rulesMark(g.Modes[at]))
}

// Describe names one of the game's boards as commands do: mode, difficulty, map and options.
func (g *Game) Describe(board Board, mapName string) string {
	words := []string{board.Mode, board.Difficulty, mapName}
	if board.Options != "" {
		words = append(words, strings.Split(board.Options, ",")...)
	}
	if g.Outdated(board) {
		words = append(words, "old rules")
	}
	return base.Printable(strings.Join(words, ", "))
}

// Caption names one of the game's boards as screens do.
func (g *Game) Caption(board Board, mapName string) string {
	return Title(strings.Replace(g.Describe(board, mapName), ", "+fixedMapName, "", 1))
}

// Caption names the game's board as screens do.
func (p Pick) Caption() string { return p.Game.Caption(p.Board(), p.MapName) }

// Title turns names such as "no-pellets" into words. A date keeps its hyphens.
func Title(names string) string {
	title, before := []rune(names), ' '
	for i, char := range title {
		switch {
		case char == '-' && unicode.IsLetter(before):
			title[i] = ' '
		case before == ' ':
			title[i] = unicode.ToUpper(char)
		}
		before = title[i]
	}
	return string(title)
}
