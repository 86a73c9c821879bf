package cabinet

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"arcade/engine/grid"
	"arcade/engine/internal/base"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/term"
)

// keyPatience ends the key test even if no key gets through.
const keyPatience = 30 * time.Second

// keyTest describes keys as they come, and counts them.
type keyTest struct {
	out      io.Writer
	keyboard *keys.Keyboard
	keymap   session.Keymap

	presses, holds, foreign int
	pressedAt               map[keys.Key]time.Time
}

func tryKeys(out io.Writer) error {
	settings, err := session.Vocabulary.LoadSettings()
	if err != nil {
		return err
	}
	device, caps, err := localTerminal()
	if err != nil {
		return err
	}
	test := &keyTest{
		out: out, keyboard: session.NewKeyboard(settings), keymap: session.NewKeymap(settings.Keys),
		pressedAt: map[keys.Key]time.Time{},
	}
	fmt.Fprintln(out, "Tap some keys, and hold an arrow for a moment. Esc or Ctrl-C ends the test.")
	if err := term.TryKeys(device, caps, keyPatience, test.take); err != nil {
		return err
	}
	fmt.Fprintf(out, "\n%s\n", test.verdict())
	return nil
}

func (t *keyTest) take(event keys.Event) (more bool) {
	const shortestTap = 10 * time.Millisecond // a release sooner than this is the console's invention
	if event.Is(keys.Escape, keys.Interrupt) {
		return false
	}
	event.Key = t.keyboard.Resolve(event)
	switch event.Kind {
	case keys.Press:
		t.presses++
		t.pressedAt[event.Key] = time.Now()
		if t.keyboard.Foreign(event) {
			t.foreign++
		}
		t.print("press", event, t.meaning(event.Key))
	case keys.Repeat:
		t.print("repeat", event, "")
	case keys.Release:
		// The Enter that began the test comes up without having gone down.
		if at, pressed := t.pressedAt[event.Key]; pressed {
			delete(t.pressedAt, event.Key)
			held := time.Since(at)
			if held >= shortestTap {
				t.holds++
			}
			t.print("release", event, fmt.Sprintf("after %d ms", held.Milliseconds()))
		}
	}
	return true
}

func (t *keyTest) print(kind string, event keys.Event, remark string) {
	name := cmp.Or(event.Label, event.Key).Name()
	if event.Place != 0 && event.Place != event.Label {
		name += ", in the place of " + event.Place.Name()
	}
	line := fmt.Sprintf("%-8s %-22s %s", kind, base.Printable(name), remark)
	fmt.Fprint(t.out, strings.TrimSpace(line), "\r\n")
}

var reservedMeanings = map[keys.Key]string{keys.Pause: "pauses", keys.Quit: "goes back", keys.Mute: "mutes", keys.Retry: "retries"}

// meaning returns what a key does for someone who plays alone.
func (t *keyTest) meaning(key keys.Key) string {
	control, bound := t.keymap.Alone(key)
	does := "action"
	if control.Dir != grid.None {
		does = control.Dir.String()
	}
	switch {
	case !bound:
		return reservedMeanings[key]
	case control.Player > 0:
		return fmt.Sprintf("%s of player %d", does, control.Player+1)
	}
	return does
}

func (t *keyTest) verdict() string {
	switch {
	case t.presses == 0:
		return "No key arrived."
	case t.foreign > 0:
		return "Some keys arrived as text that stands for no key: switch off your input method, or use the arrows."
	case t.holds > 0:
		return "Key releases arrived, so hold-to-move works with the keys that showed one."
	}
	return "No key was seen to be held and released. " + withoutKeyUp
}
