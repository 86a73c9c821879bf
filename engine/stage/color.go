package stage

// Color is one of the cabinet's colours: a hue in one of four shades. The
// renderer finds its best match for the terminal and the player's palette.
// The zero Color means "none given".
type Color uint8

const shades = 4 // plain, light, dark, deep

// The hues, each in its plain shade.
const (
	Black Color = (iota + 1) * shades
	Gray
	White
	Red
	Orange
	Yellow
	Green
	Cyan
	Blue
	Purple
	Pink
	Brown
	Sand
)

// Light returns the pale shade of c's hue.
func (c Color) Light() Color { return c - c%shades + 1 }

// Dark returns the shadow shade of c's hue.
func (c Color) Dark() Color { return c - c%shades + 2 }

// Deep returns the darkest shade of c's hue, which suits backgrounds.
func (c Color) Deep() Color { return c - c%shades + 3 }
