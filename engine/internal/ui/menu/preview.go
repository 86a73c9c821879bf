package menu

import (
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store/records"
)

// subject tells one preview from another.
type subject struct {
	at    int // the line of the menu
	board catalog.Board
}

// updatePreview keeps a game running that belongs to the chosen line. It returns the panic that ended one.
func (m *menu) updatePreview() (err error) {
	pick, unplayable := m.choice(m.game).Pick()
	var wanted subject
	previewOf := m.ownPreview()
	switch {
	case previewOf != nil:
		wanted, unplayable = subject{m.list.At, m.shown.board}, nil
	case unplayable == nil:
		wanted.board = pick.Board()
	}
	if m.preview != nil {
		m.preview.Read(&m.preview.State)
		err = m.preview.State.Err
		if unplayable != nil || m.preview.State.Finished || wanted != m.shown {
			m.stopPreview()
		}
	}
	if m.preview != nil || err != nil {
		return err
	}
	if previewOf != nil {
		pick, unplayable = previewOf()
	}
	if unplayable == nil {
		m.shown, m.best = wanted, records.Best(m.s.Scores, wanted.board)
		m.preview, err = m.s.StartDemo(pick)
	}
	return err
}

// ownPreview returns what picks the preview of the line under the cursor, or nil if that is the chosen game.
func (m *menu) ownPreview() func() (catalog.Pick, error) {
	at := m.list.At - len(m.s.Games)
	if at < 0 {
		return nil
	}
	lines := m.lines()
	return lines[min(at, len(lines)-1)].preview
}

func (m *menu) pickSaved() (catalog.Pick, error) {
	save := m.saves[0]
	game, err := m.s.Games.Find(save.Game)
	if err != nil {
		return catalog.Pick{}, err
	}
	return game.Select(catalog.Choice{Mode: save.Mode, Difficulty: save.Difficulty, Map: save.Map}, nil).Pick()
}

func (m *menu) pickChallenge() (catalog.Pick, error) {
	game, place := nextChallenge(m.s)
	return game.PickChallenge(game.Challenges[max(place, 0)].Name)
}

func (m *menu) pickRoom() (catalog.Pick, error) {
	if len(m.rooms) == 0 {
		return m.choice(m.game).Pick()
	}
	return m.rooms[0].Room.Pick, nil
}

func (m *menu) stopPreview() {
	if m.preview != nil {
		m.preview.Leave()
		m.preview = nil
	}
}
