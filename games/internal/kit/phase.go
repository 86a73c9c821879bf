package kit

// PhaseTimer says which phase a game is in, such as READY or a death, and for
// how long it has been. A game embeds one, and calls CountTick as Update begins.
type PhaseTimer[P comparable] struct {
	Phase    P
	PhaseAge int // in ticks: 1 during the first update after Enter
}

// Enter starts a phase.
func (t *PhaseTimer[P]) Enter(next P) { t.Phase, t.PhaseAge = next, 0 }

// CountTick makes the phase a tick older.
func (t *PhaseTimer[P]) CountTick() { t.PhaseAge++ }
