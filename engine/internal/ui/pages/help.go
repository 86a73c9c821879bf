// Package pages has the screens that both the menu and a game lead to: the
// help, the settings and the high scores.
package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/frame"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
)

// help explains a game, beside pictures of who is who.
type help struct {
	route.Still
	s      *screen.Services
	game   *catalog.Game
	mode   engine.Mode
	source frame.Source
	top    int
}

// Help returns the screen that explains a mode with some options on. The pictures are drawn as
// those of source, which may be nil.
func Help(s *screen.Services, game *catalog.Game, mode engine.Mode, options []string, source frame.Source) route.Screen {
	return &help{s: s, game: game, mode: asPlayed(&game.Spec, mode, options), source: source}
}

// asPlayed returns a mode with the help and the legend that fit its options.
func asPlayed(game *engine.Spec, mode engine.Mode, options []string) engine.Mode {
	mode.Help, mode.Legend = slices.Clone(ownOr(mode.Help, game.Help)), slices.Clone(ownOr(mode.Legend, game.Legend))
	for _, option := range mode.Options {
		if !slices.Contains(options, option.Name) {
			continue
		}
		omitted := func(text string) bool { return slices.Contains(strings.Split(option.Omits, "\n"), text) }
		mode.Help = slices.DeleteFunc(mode.Help, omitted)
		mode.Legend = slices.DeleteFunc(mode.Legend, func(entry engine.Legend) bool { return omitted(entry.Meaning) })
		if option.Help != "" {
			mode.Help = append(mode.Help, option.Help)
		}
	}
	return mode
}

func (h *help) Handle(event keys.Event) route.Route {
	if widget.GoesBack(event) || widget.Chooses(event) || event.Is(screen.HelpKey) {
		return route.Back()
	}
	h.top += h.s.Pointing(event).Delta().Y + widget.Jump(event)
	return route.Stay()
}

// ownOr returns a mode's own, if it has any, or else the game's.
func ownOr[T any](own, games []T) []T {
	if own != nil {
		return own
	}
	return games
}

// lines returns the text. A line is a key and what it does, or just words.
func (h *help) lines(width int) (lines []render.Hint) {
	say := func(text string) {
		for _, line := range widget.Wrap(text, width) {
			lines = append(lines, render.Hint{Does: line})
		}
		lines = append(lines, render.Hint{})
	}
	say(cmp.Or(h.mode.Goal, h.game.Goal))
	own := h.s.Profile.Settings.Keys[0]
	lines = append(lines, render.Hint{Key: h.s.SteeringLabel(own), Does: cmp.Or(h.game.Steer, "move")})
	action := cmp.Or(h.mode.Action, h.game.Action)
	if action != "" {
		lines = append(lines, render.Hint{Key: h.s.KeyLabel(own.Action), Does: action})
	}
	lines = append(lines, render.Hint{Key: "P, Esc", Does: "pause"}, render.Hint{})
	for _, paragraph := range h.mode.Help {
		say(paragraph)
	}
	for i, character := range h.mode.Cast {
		lines = append(lines, render.Hint{Key: character.Name, Does: character.Plays})
		if i == len(h.mode.Cast)-1 {
			lines = append(lines, render.Hint{})
		}
	}
	for player, k := range h.s.Profile.Settings.Keys[1:h.s.KeyboardFor(h.mode)] {
		does := fmt.Sprintf("player %d joins: Tab, then %s", player+2, h.s.KeyLabel(k.Action))
		lines = append(lines, render.Hint{Key: h.s.SteeringLabel(k), Does: does})
	}
	if !h.s.Local() {
		say("Keys arrive sooner with ssh -o ObscureKeystrokeTiming=no.")
	}
	return lines
}

func (h *help) Draw(area canvas.Rect) {
	const legendWidth, leastTextWidth, keyWidth = 30, 30, 8
	s, c := h.s, &h.s.Surface.Canvas
	text := s.Surface.Page(area, 104, max(area.H/2+7, 20), h.game.Title, h.game.Color, widget.NewButton(s.Surface.Arrows("↑↓", "Up/Down"), "scroll", keys.Down), widget.BackButton)
	var pictures legend
	beside := text.Last(max(legendWidth, text.W*2/5))
	if h.source != nil && text.W >= beside.W+leastTextWidth {
		pictures = newLegend(s, &render.Show{Source: h.source, Art: art.Of(&h.game.Spec)}, h.mode.Legend, beside.W)
		text = text.First(text.W - beside.W - 2)
	}
	lines := h.lines(text.W)
	height := max(len(lines), pictures.height)
	h.top = max(min(h.top, height-text.H), 0)
	pictures.draw(c, beside, h.top)
	for y, line := range lines[min(h.top, max(len(lines)-text.H, 0)):] {
		rest := text.Line(y)
		if line.Key != "" {
			c.Text(rest, line.Key, widget.Accent.Light(), 0)
			rest = rest.Skip(max(keyWidth, canvas.Width(line.Key)+1))
		}
		c.Text(rest, line.Does, widget.Plain, 0)
	}
	if h.top+text.H < height {
		c.SetGlyph(text.X+text.W/2, text.Y+text.H, c.Choose('▾', 'v'), widget.Accent, 0)
	}
}
