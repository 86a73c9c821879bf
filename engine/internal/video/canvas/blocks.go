package canvas

import "math/bits"

// MaskSide is the number of points across a [Mask], and down it.
const MaskSide = 8

// Mask is a set of points in a cell, with a bit for each in reading order.
type Mask uint64

// The masks of the whole cell and of its halves.
const (
	Whole     Mask = 1<<64 - 1
	UpperHalf Mask = 1<<32 - 1
	LowerHalf      = ^UpperHalf
	leftHalf  Mask = 0x0f0f0f0f0f0f0f0f
)

// Count returns the number of points in a mask.
func (m Mask) Count() int { return bits.OnesCount64(uint64(m)) }

// Block is a block element, which is a character that inks part of its cell.
type Block struct {
	Char  rune
	Inked Mask
}

// Blocks are the [Quadrants], and then the blocks that ink some eighths from below or from the left.
var Blocks = listBlocks()

// Quadrants are the sixteen blocks that are made of quarters of a cell.
var Quadrants = Blocks[:16]

func listBlocks() (all []Block) {
	quarters := [...]Mask{UpperHalf & leftHalf, UpperHalf &^ leftHalf, LowerHalf & leftHalf, LowerHalf &^ leftHalf}
	for set, char := range []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█") {
		block := Block{Char: char}
		for i, quarter := range quarters {
			if set>>i&1 == 1 {
				block.Inked |= quarter
			}
		}
		all = append(all, block)
	}
	const firstColumn = 0x0101010101010101
	for _, eighths := range [...]int{1, 2, 3, 5, 6, 7} {
		fromBelow := Block{'▁' + rune(eighths-1), ^(Whole >> (MaskSide * eighths))}
		fromLeft := Block{'▏' - rune(eighths-1), firstColumn * (1<<eighths - 1)}
		all = append(all, fromBelow, fromLeft)
	}
	return all
}

// SetBlock shows a block in two tones. Each half of the cell keeps the tone that
// covers more of it, for when something is drawn over the other half.
func (s *Slot) SetBlock(block Block, ink, paper Tone) {
	*s = Slot{Halves: [2]Tone{paper, paper}}
	for i, half := range [...]Mask{UpperHalf, LowerHalf} {
		if 2*(block.Inked&half).Count() > half.Count() {
			s.Halves[i] = ink
		}
	}
	switch block.Inked {
	case 0, UpperHalf, LowerHalf, Whole: // the halves say it all
	default:
		s.char, s.ink, s.paper = block.Char, ink, paper
	}
}
