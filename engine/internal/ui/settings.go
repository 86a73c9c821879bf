package ui

import (
	"cmp"
	"fmt"
	"slices"

	"arcade/engine/grid"
	"arcade/engine/internal/audio"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/seating"
	"arcade/engine/internal/store"
	"arcade/engine/internal/widget"
	"arcade/engine/stage"
)

// settings changes the settings, each of which takes effect at once.
type settings struct {
	still
	s    *session
	form widget.Form
}

// dial returns an item for a number, which stops at its ends.
func dial(label, about, format string, value *int, least, most int) widget.Item {
	const notch = 10
	return widget.Item{Label: label, Value: fmt.Sprintf(format, *value), About: about, Change: func(step int) {
		*value = max(min(*value+step*notch, most), least)
	}}
}

func (r *settings) items() []widget.Item {
	s, set := r.s, &r.s.profile.Settings
	items := []widget.Item{
		s.lookItem(),
		widget.Cycle("Palette", "For terminals with 256 colours or more.", &set.Palette, canvas.Palettes, widget.AsIs),
		widget.Toggle("Reduced flashing", "Mazes and warnings hold a steady colour.", &set.ReducedFlashing),
		dial("Frame rate", "Fewer frames suit a slow terminal. The game is as fast.", "%d", &set.FPS, store.MinFPS, store.MaxFPS),
	}
	if s.Speaker != nil {
		items = append(items,
			dial("Music", "M mutes all sound at any time.", "%d%%", &set.Music, 0, 100),
			dial("Effects", "M mutes all sound at any time.", "%d%%", &set.Effects, 0, 100))
	}
	items = append(items,
		dial("Game speed", "From the next game on. Slowed games are not ranked.", "%d%%", &set.Speed, store.MinSpeed, store.MaxSpeed),
		widget.Cycle("Walking", "Step: while a key is held. Glide: until you turn or stop.", &set.Walk, keys.Walks, widget.AsIs),
		widget.Item{Label: "Hints", Value: widget.OnOff(set.Hints), About: "Each shows until you know it. Turn them on to start over.", Change: func(int) {
			set.Hints = !set.Hints
			if set.Hints {
				set.Learned = nil
			}
		}},
		widget.Toggle("On-screen pad", "Buttons for a mouse or a touch screen.", &set.Pad),
		widget.Cycle("Keyboard layout", "Keeps the steering keys in their places.", &set.Layout, keys.Layouts(), widget.AsIs))
	for i, k := range set.Keys {
		if i == 0 || s.local() {
			items = append(items, widget.Item{
				Label: fmt.Sprintf("Keys of player %d", i+1), Value: s.steeringLabel(k) + " " + s.keyLabel(k.Action), Apart: i == 0,
				About: "Enter changes them.", Choose: func() { s.push(&binder{s: s, set: i}) },
			})
		}
	}
	return append(items, widget.Item{Label: "Back", Apart: true, Choose: s.pop})
}

func (r *settings) handle(event keys.Event) {
	if r.s.work(&r.form, r.items(), event) {
		r.s.apply()
	} else if goesBack(event) {
		r.s.pop()
	}
}

func (r *settings) close() { r.s.save() }

func (r *settings) draw(area canvas.Rect) {
	s, items := r.s, r.items()
	inside := s.surface.Page(area, 64, widget.Height(items)+7, "SETTINGS", stage.Cyan, widget.NewButton(s.surface.Arrows("←→", "Left/Right"), "change", keys.Right), backButton)
	r.form.DrawWithAbout(&s.surface, inside, items)
}

// binder changes one player's keys.
type binder struct {
	still
	s       *session
	set     int
	form    widget.Form
	target  *string // the binding that the next key goes to, if any
	refusal string
}

func (b *binder) typing() bool { return b.target != nil }

func (b *binder) items() (items []widget.Item) {
	s := b.s
	own := seating.Bindings(&s.profile.Settings.Keys[b.set])
	for _, dir := range []grid.Dir{grid.Up, grid.Down, grid.Left, grid.Right, grid.None} {
		it := widget.Item{Label: s.keyLabel(dir.String()), Value: s.keyLabel(*own[dir]), About: b.refusal, Choose: func() { b.target = own[dir] }}
		if dir == grid.None {
			it.Label = "Action"
		}
		if own[dir] == b.target {
			it.Value = "press a key"
		}
		items = append(items, it)
	}
	return append(items, widget.Item{Label: "Back", Apart: true, Choose: b.s.pop})
}

func (b *binder) handle(event keys.Event) {
	switch {
	case !b.typing():
		b.refusal = ""
		if !b.s.work(&b.form, b.items(), event) && goesBack(event) {
			b.s.pop()
		}
	case event.Is(keys.Escape):
		b.target, b.refusal = nil, ""
	case event.Kind == keys.Press:
		b.bind(event)
	}
}

func (b *binder) bind(event keys.Event) {
	s, before := b.s, *b.target
	key := s.keyboard.Resolve(event)
	holder, taken := s.desk.Keymap[key]
	*b.target = cmp.Or(event.Label, event.Key).Name()
	if key == keys.Named(before) {
		*b.target = before
	}
	switch {
	case taken && *b.target != before:
		b.refusal = fmt.Sprintf("%s is already a key of player %d.", s.keyLabel(key.Name()), holder.Player+1)
	case slices.Contains(keys.Reserved, key) || s.profile.Settings.Check() != nil:
		b.refusal = "That key is reserved."
	default:
		b.target, b.refusal = nil, ""
		s.apply()
		return
	}
	*b.target = before
	s.audio.Beep(audio.Refuse)
}

func (b *binder) draw(area canvas.Rect) {
	items := b.items()
	page := area.Centered(48, widget.Height(items)+8)
	inside := b.s.surface.Page(page, page.W, page.H, fmt.Sprintf("KEYS OF PLAYER %d", b.set+1), stage.Cyan)
	b.form.DrawWithAbout(&b.s.surface, inside, items)
	if b.typing() {
		b.s.surface.ForgetClicks() // a click is no key to bind
		b.s.surface.Buttons(page.Line(page.H-1), widget.NewButton("Esc", "cancel", keys.Escape))
	} else {
		b.s.surface.Buttons(page.Line(page.H-1), widget.NewButton("Enter", "change", keys.Enter), backButton)
	}
}
