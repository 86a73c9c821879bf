package bomber

import "cmp"

// grade is how well a stage was cleared. Each fault takes a letter off S.
type grade struct {
	faults int
	reason string // the worst of them
}

var (
	gradeLetters = "SABC"
	gradeTitles  = [...]string{"GRADE S", "GRADE A", "GRADE B", "GRADE C"}
)

// grade judges the stage that is being left.
func (q *quest) grade() (g grade) {
	fault := func(made bool, reason string) {
		if made {
			g.faults++
			g.reason = cmp.Or(g.reason, reason)
		}
	}
	fault(q.lostAt > q.begunAt, "A LIFE WAS LOST")
	fault(q.prizeLeft(), "THE ITEM WAS LEFT")
	fault(2*q.played > q.timeLimit, "OVER HALF THE TIME")
	return g
}

// letters spells the grades of a run.
func letters(grades []grade) (text string) {
	for _, g := range grades {
		text += gradeLetters[g.faults : g.faults+1]
	}
	return cmp.Or(text, "-")
}
