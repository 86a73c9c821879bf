package keys

// oldMouseStart comes before three bytes, from a terminal that lacks the SGR form.
const oldMouseStart = "\x1b[M"

// The numbers of the mouse's buttons, and what is added to them.
const (
	leftButton, rightButton, anyReleased = 0, 2, 3
	wheelUp, wheelDown                   = 64, 65

	mouseModifiers = 4 | 8 | 16
	mouseMoved     = 32
)

var (
	buttonEvents = map[int]Event{
		leftButton: {Kind: Click}, leftButton + mouseMoved: {Kind: Drag},
		rightButton: {Kind: RightClick}, rightButton + mouseMoved: {Kind: RightDrag},
		wheelUp: {Kind: Scroll, Key: Up}, wheelDown: {Kind: Scroll, Key: Down},
		anyReleased: {Kind: Unclick},
	}
	releaseEvents = map[int]Event{leftButton: {Kind: Unclick}, rightButton: {Kind: RightUnclick}}
)

// mouse takes a report, whose column and row count from one.
func (d *Decoder) mouse(button, column, row int, released bool) {
	events := buttonEvents
	if released {
		events = releaseEvents
	}
	if event, known := events[button&^mouseModifiers]; known {
		event.X, event.Y = column-1, row-1
		d.Emit(event)
	}
}

// oldMouse consumes a report whose numbers are one byte each, plus 32.
func (d *Decoder) oldMouse(b []byte) int {
	var numbers [3]int
	for i := range numbers {
		at := len(oldMouseStart) + i
		switch {
		case at == len(b):
			return 0
		case b[at] == esc || b[at] == ctrlC:
			return at
		}
		numbers[i] = int(b[at]) - ' '
	}
	d.mouse(numbers[0], numbers[1], numbers[2], false)
	return len(oldMouseStart) + len(numbers)
}
