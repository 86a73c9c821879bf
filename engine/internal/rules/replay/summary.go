package replay

import (
	"io"
	"time"

	"arcade/engine/internal/base"
)

// Summary is what a file says of its game, unchecked but safe to show. Scripts
// read it as JSON, so fields may be added but never changed.
type Summary struct {
	Game       string    `json:"game"`
	Mode       string    `json:"mode"`
	Difficulty string    `json:"difficulty"`
	Map        string    `json:"map"`
	Challenge  string    `json:"challenge,omitempty"`
	Day        string    `json:"daily,omitempty"`
	Date       time.Time `json:"date,omitzero"`
	Ticks      int       `json:"ticks"`
	Level      int       `json:"level"`
	Name       string    `json:"name"`
	Score      int       `json:"score"`

	Unfinished bool `json:"-"` // players were still in it
	Slight     bool `json:"-"` // it is an attempt at a challenge, or was left with no progress
}

// Summarize reads a replay's file without setting its game up.
func Summarize(path string) (s Summary, err error) {
	err = withFile(path, func(file io.Reader) error {
		h, r, err := parse(file)
		if err == nil {
			s = h.summary(r.names)
		}
		return err
	})
	return s, err
}

// Summary returns what the replay's file says of it.
func (r *Replay) Summary() Summary {
	h := r.header()
	return h.summary(r.names)
}

// short makes a word from a file fit to show.
func short(text string) string {
	const mostBytes = 80
	return base.Printable(text[:min(len(text), mostBytes)])
}

func (h *header) summary(names []naming) Summary {
	s := Summary{
		Game: short(h.Game), Mode: short(h.Mode), Difficulty: h.Difficulty, Map: short(h.MapName), Challenge: short(h.Challenge),
		Day: h.Day, Date: h.Date, Ticks: h.End.Ticks, Level: h.End.Level, Score: h.End.Scores[h.End.Seat],
		Unfinished: len(h.Seating.Players) > 0, Slight: h.Challenge != "" || !h.End.progressed(h.Stage, h.Seating),
	}
	for _, naming := range names {
		if naming.Seat == h.End.Seat {
			s.Name = naming.Name
		}
	}
	return s
}

// Kind says in a few words what was played.
func (s Summary) Kind() string {
	switch {
	case s.Challenge != "":
		return "challenge " + s.Challenge
	case s.Day != "":
		return "daily " + s.Day
	}
	return s.Mode + ", " + s.Difficulty
}
