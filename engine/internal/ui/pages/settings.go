package pages

import (
	"cmp"
	"fmt"
	"slices"

	"arcade/engine/grid"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/store"
	"arcade/engine/internal/ui/route"
	"arcade/engine/internal/ui/screen"
	"arcade/engine/internal/ui/widget"
	"arcade/engine/internal/video/canvas"
	"arcade/engine/internal/video/keys"
	"arcade/engine/stage"
)

// settings changes the settings, each of which takes effect at once.
type settings struct {
	route.Still
	s    *screen.Services
	form widget.Form
}

// SettingsItem returns the line of a menu that leads to the settings.
func SettingsItem(s *screen.Services) widget.Item {
	return widget.Item{Label: "Settings", Go: func() route.Route { return route.To(&settings{s: s}) }}
}

// dial returns an item for a number, which stops at its ends.
func dial(label, about, format string, value *int, least, most int) widget.Item {
	const notch = 10
	return widget.Item{Label: label, Value: fmt.Sprintf(format, *value), About: about, Change: func(step int) {
		*value = max(min(*value+step*notch, most), least)
	}}
}

func (r *settings) items() []widget.Item {
	s, set := r.s, &r.s.Profile.Settings
	items := []widget.Item{
		s.LookItem(),
		widget.Cycle("Palette", "For terminals with 256 colours or more.", &set.Palette, canvas.Palettes, widget.AsIs),
		widget.Toggle("Reduced flashing", "Steady colours, fewer sparks, and no shaking.", &set.ReducedFlashing),
		dial("Frame rate", "Fewer frames suit a slow terminal. The game is as fast.", "%d", &set.FPS, store.MinFPS, store.MaxFPS),
	}
	if s.Audio.Open != nil {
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
		if i == 0 || s.Local() {
			items = append(items, widget.Item{
				Label: fmt.Sprintf("Keys of player %d", i+1), Value: s.SteeringLabel(k) + " " + s.KeyLabel(k.Action), Apart: i == 0,
				About: "Enter changes them.", Go: func() route.Route { return route.To(&binder{s: s, set: i}) },
			})
		}
	}
	return append(items, widget.Item{Label: "Back", Apart: true, Go: route.Back})
}

func (r *settings) Handle(event keys.Event) route.Route {
	defer r.s.Apply()
	return r.s.WorkOrLeave(&r.form, r.items(), event)
}

func (r *settings) Close() { r.s.Save() }

func (r *settings) Draw(area canvas.Rect) {
	s, items := r.s, r.items()
	inside := s.Surface.Page(area, 58, widget.Height(items)+2, "SETTINGS", stage.Cyan, s.Surface.SidewaysButton("change"), widget.BackButton)
	r.form.DrawWithAbout(&s.Surface, inside, items)
}

// binder changes one player's keys.
type binder struct {
	route.Still
	s       *screen.Services
	set     int
	form    widget.Form
	target  *string // the binding that the next key goes to, if any
	refusal string
}

func (b *binder) Typing() bool { return b.target != nil }

func (b *binder) items() (items []widget.Item) {
	s := b.s
	own := session.Bindings(&s.Profile.Settings.Keys[b.set])
	for _, dir := range []grid.Dir{grid.Up, grid.Down, grid.Left, grid.Right, grid.None} {
		it := widget.Item{Label: s.KeyLabel(dir.String()), Value: s.KeyLabel(*own[dir]), About: b.refusal, Choose: func() { b.target = own[dir] }}
		if dir == grid.None {
			it.Label = "Action"
		}
		if own[dir] == b.target {
			it.Value = "press a key"
		}
		items = append(items, it)
	}
	return append(items, widget.Item{Label: "Back", Apart: true, Go: route.Back})
}

func (b *binder) Handle(event keys.Event) route.Route {
	switch {
	case !b.Typing():
		b.refusal = ""
		return b.s.WorkOrLeave(&b.form, b.items(), event)
	case event.Is(keys.Escape):
		b.target, b.refusal = nil, ""
	case event.Kind == keys.Press:
		b.bind(event)
	}
	return route.Stay()
}

func (b *binder) bind(event keys.Event) {
	s, before := b.s, *b.target
	key := s.Keyboard.Resolve(event)
	holder, taken := s.Keymap[key]
	*b.target = cmp.Or(event.Label, event.Key).Name()
	if key == keys.Named(before) {
		*b.target = before
	}
	switch {
	case taken && *b.target != before:
		b.refusal = fmt.Sprintf("%s is already a key of player %d.", s.KeyLabel(key.Name()), holder.Player+1)
	case slices.Contains(keys.Reserved, key), keys.Named(*b.target) == keys.Retry, session.Vocabulary.Check(s.Profile.Settings) != nil:
		b.refusal = "That key is reserved."
	default:
		b.target, b.refusal = nil, ""
		s.Apply()
		return
	}
	*b.target = before
	s.Audio.Beep(session.RefuseSound)
}

func (b *binder) Draw(area canvas.Rect) {
	items := b.items()
	buttons := []widget.Button{widget.EnterButton("change"), widget.BackButton}
	if b.Typing() {
		buttons = []widget.Button{widget.NewButton("Esc", "cancel", keys.Escape)}
	}
	s := &b.s.Surface
	b.form.DrawWithAbout(s, s.Page(area, 42, widget.Height(items)+3, fmt.Sprintf("PLAYER %d KEYS", b.set+1), stage.Cyan, buttons...), items)
	if b.Typing() {
		s.ForgetClicks() // a click is no key to bind
		s.OnClick(area, keys.Escape)
	}
}
