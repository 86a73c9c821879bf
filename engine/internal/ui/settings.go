package ui

import (
	"fmt"

	"arcade/engine/grid"
	"arcade/engine/internal/canvas"
	"arcade/engine/internal/keys"
	"arcade/engine/internal/store"
	"arcade/engine/stage"
)

// settings changes the settings, each of which takes effect at once.
type settings struct {
	still
	s    *session
	form form
}

// dial returns an item for a number, which stops at its ends.
func dial(label, about, format string, value *int, least, most int) item {
	const notch = 10
	return item{label: label, value: fmt.Sprintf(format, *value), about: about, change: func(step int) {
		*value = max(min(*value+step*notch, most), least)
	}}
}

func (r *settings) items() []item {
	s, set := r.s, &r.s.Settings
	items := []item{
		cycle("Look", "Auto takes pixels wherever they read better than text.", &set.Look, store.Looks, asIs),
		cycle("Palette", "For terminals with 256 colours or more.", &set.Palette, store.Palettes, asIs),
		toggle("Reduced flashing", "Mazes and warnings hold a steady colour.", &set.ReducedFlashing),
		dial("Frame rate", "Fewer frames suit a slow terminal. The game is as fast.", "%d", &set.FPS, store.MinFPS, store.MaxFPS),
	}
	if s.Speaker != nil {
		items = append(items,
			dial("Music", "M mutes all sound at any time.", "%d%%", &set.Music, 0, 100),
			dial("Effects", "M mutes all sound at any time.", "%d%%", &set.Effects, 0, 100))
	}
	items = append(items,
		dial("Game speed", "For beginners. Slowed games are not ranked.", "%d%%", &set.Speed, store.MinSpeed, store.MaxSpeed),
		cycle("Walking", "Step: while a key is held. Glide: until you turn or stop.", &set.Walk, store.Walks, asIs),
		toggle("On-screen pad", "Buttons for a mouse or a touch screen.", &set.Pad))
	for i, k := range set.Keys {
		if i == 0 || s.local() {
			items = append(items, item{
				label: fmt.Sprintf("Keys of player %d", i+1), value: steeringLabel(k) + " " + keyLabel(k.Action), apart: i == 0,
				about: "Enter changes them.", choose: func() { s.push(&binder{s: s, set: i}) },
			})
		}
	}
	return append(items, item{label: "Back", apart: true, choose: s.pop})
}

func (r *settings) handle(event keys.Event) {
	if r.form.handle(r.s, r.items(), event) {
		r.s.apply()
	} else if goesBack(event) {
		r.s.pop()
	}
}

func (r *settings) close() { r.s.save() }

func (r *settings) draw(area canvas.Rect) {
	s, items := r.s, r.items()
	inside := s.drawPage(area, 64, height(items)+7, "SETTINGS", stage.Cyan, hint(s.arrows("←→", "Left/Right"), "change", keys.Right), backButton)
	r.form.drawWithAbout(s, inside, items)
}

// binder changes one player's keys.
type binder struct {
	still
	s       *session
	set     int
	form    form
	target  *string // the binding that the next key goes to, if any
	refusal string
}

func (b *binder) typing() bool { return b.target != nil }

func (b *binder) items() (items []item) {
	own := bindings(&b.s.Settings.Keys[b.set])
	for _, dir := range []grid.Dir{grid.Up, grid.Down, grid.Left, grid.Right, grid.None} {
		it := item{label: keyLabel(dir.String()), value: keyLabel(*own[dir]), about: b.refusal, choose: func() { b.target = own[dir] }}
		if dir == grid.None {
			it.label = "Action"
		}
		if own[dir] == b.target {
			it.value = "press a key"
		}
		items = append(items, it)
	}
	return append(items, item{label: "Back", apart: true, choose: b.s.pop})
}

func (b *binder) handle(event keys.Event) {
	switch {
	case !b.typing():
		if b.refusal = ""; !b.form.handle(b.s, b.items(), event) && goesBack(event) {
			b.s.pop()
		}
	case event.Is(keys.Escape):
		b.target, b.refusal = nil, ""
	case event.Kind == keys.Press:
		b.bind(event.Key)
	}
}

func (b *binder) bind(key keys.Key) {
	s, before := b.s, *b.target
	holder, taken := s.keymap[key]
	*b.target = key.Name()
	switch {
	case taken && *b.target != before:
		b.refusal = fmt.Sprintf("%s is already a key of player %d.", keyLabel(key.Name()), holder.set+1)
	case s.Settings.Check() != nil:
		b.refusal = "That key is reserved."
	default:
		b.target, b.refusal = nil, ""
		s.apply()
		return
	}
	*b.target = before
	s.beep(refuseSound)
}

func (b *binder) draw(area canvas.Rect) {
	items, buttons := b.items(), []button{hint("Enter", "change", keys.Enter), backButton}
	if b.typing() {
		buttons = []button{hint("Esc", "cancel", keys.Escape)}
	}
	inside := b.s.drawPage(area, 48, height(items)+8, fmt.Sprintf("KEYS OF PLAYER %d", b.set+1), stage.Cyan, buttons...)
	b.form.drawWithAbout(b.s, inside, items)
	if b.typing() {
		b.s.spots = b.s.spots[:1] // a click is no key to bind
	}
}
