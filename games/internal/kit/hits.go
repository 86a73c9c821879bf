package kit

import (
	"math/bits"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
)

// Spark is the picture that every game has for sparks. Its three frames are
// one that is fresh, cooling and dying.
const Spark stage.Picture = "spark"

// SparkTicks is how long sparks fly.
const SparkTicks = 30

const sparkCount, sparkFrames = 24, 3

// Hit is a crash, a death, a blast or a firework, some ticks after it happened.
type Hit struct {
	At    grid.Pos
	Age   int
	Tint  stage.Color
	Heavy bool // it shakes the view
}

// jolts are the steps of a shake. There are few, since in sixel and in cells
// each one sends the whole view again.
var jolts = [...]grid.Pos{{X: grid.Unit / 5, Y: grid.Unit / 8}, {X: -grid.Unit / 6, Y: -grid.Unit / 10}}

const joltTicks = 4

// sines holds 1000 sin(15°·i) for a quarter turn.
var sines = [...]int{0, 259, 500, 707, 866, 966, 1000}

// Draw shows sparks that fly outward. A calm viewer gets a third of them, and no shake.
func (h Hit) Draw(s *stage.Stage, view engine.View) {
	every := 1
	switch {
	case h.Age < 0 || h.Age >= SparkTicks:
		return
	case view.Calm:
		every = 3
	case h.Heavy && h.Age < len(jolts)*joltTicks:
		s.Shake = jolts[h.Age/joltTicks]
	}
	const quarter = sparkCount / 4
	// Fast at first and slowing to a stop, three cells out.
	reach := 3 * grid.Unit * h.Age * (2*SparkTicks - h.Age) / (SparkTicks * SparkTicks)
	for i := 0; i < sparkCount; i += every {
		x, y := sines[quarter-i%quarter], sines[i%quarter]
		for range i / quarter {
			x, y = -y, x
		}
		radius := reach - i%2*reach/3 // two rings look fuller than one
		at := grid.Pos{X: h.At.X + x*radius/1000, Y: h.At.Y + y*radius/1000}
		s.Add(stage.Sprite{Picture: Spark, At: at, Frame: h.Age * sparkFrames / SparkTicks, Tint: h.Tint})
	}
}

// Trail draws cooling sparks behind a figure, no further back than it has come
// in a straight line. A calm viewer gets none.
func Trail(s *stage.Stage, view engine.View, figure stage.Sprite, straight int) {
	const first, spacing = grid.Unit, grid.Unit / 2
	for frame := range sparkFrames {
		if behind := first + frame*spacing; behind <= straight && !view.Calm {
			s.Add(stage.Sprite{Picture: Spark, At: figure.At.Move(figure.Face.Opposite(), behind), Frame: frame, Tint: figure.Tint})
		}
	}
}

// Chain counts hits in a row, from the second. The count grows with the chain,
// and except for a calm viewer it swells for a moment after the latest hit.
func Chain(s *stage.Stage, view engine.View, latest Hit, count int) {
	const swellTicks, mostSize = 8, 4
	if count < 2 {
		return
	}
	label := stage.Label{At: latest.At, Text: "CHAIN", Number: count, Color: latest.Tint, Size: min(bits.Len(uint(count)), mostSize)}
	if latest.Age < swellTicks && !view.Calm {
		label.Size += 2 - 2*latest.Age/swellTicks
		label.Color = stage.White
	}
	s.AddLabel(label)
}
