package editor

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"arcade/maps"
)

// longestCredit is the most characters of a title or an author's name.
const longestCredit = 40

// askForCredits asks for the map's title and then its author, and goes on.
func (d *drawing) askForCredits(then func()) {
	e, doc := d.editor, d.doc
	into := func(field *string) func(string) error {
		return func(answer string) error {
			if answer != *field && utf8.RuneCountInString(answer) > longestCredit {
				return fmt.Errorf("that is over %d characters", longestCredit)
			}
			*field = strings.TrimSpace(answer)
			return nil
		}
	}
	e.prompt("TITLE", "What is the map called? It may go without.", doc.Title, into(&doc.Title), func() {
		doc.NameAfterTitle()
		e.prompt("AUTHOR", "Who made it? That is shown to all who get the map.", cmp.Or(doc.Author, e.Player), into(&doc.Author), func() {
			d.credited = true
			then()
		})
	})
}

// scored takes the score of a trial. The map keeps the highest in one mode and
// difficulty, so a score from another takes its place only if the player says so.
func (d *drawing) scored(made maps.Best) {
	keep := func() {
		d.doc.SetBest(made)
		d.news = fmt.Sprintf("%d is now the score to beat, until the grid is changed.", made.Score)
	}
	old := d.doc.Best()
	sameGame := old.Mode == made.Mode && old.Difficulty == made.Difficulty
	switch {
	case made.Score <= 0:
	case old.Score > 0 && !sameGame:
		d.editor.ask("SCORE TO BEAT", "A map can carry one score. Which is it to be?",
			choice{"Still " + old.String(), func() {}}, choice{"Your " + made.String(), keep})
	case made.Score > old.Score:
		keep()
	}
}
