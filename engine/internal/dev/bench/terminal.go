//go:build linux

package main

import (
	"bytes"
	"strings"

	"arcade/engine/internal/video/term"
)

// terminal is what a pretended terminal says of itself.
type terminal struct {
	name     string
	features string // its answer when asked about images
	image    string // how the images that it is sent begin
}

// cellSize reports cells of 8×17 pixels, those of a 10-point font at 96 dots to the inch.
const cellSize = "\x1b[6;17;8t"

var (
	plainTerminal  = terminal{name: "cells", features: "\x1b[?62c"}
	imageTerminals = []terminal{
		{"kitty", cellSize + "\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62c", "\x1b_Ga=p"},
		{"Sixel as xterm", cellSize + "\x1bP>|XTerm(379)\x1b\\\x1b[?62;4c", "\x1bP"},
		{"Sixel as mlterm", cellSize + "\x1b[>24;279;0c\x1b[?62;4c", "\x1bP"},
	}
)

// answers replies to the questions in the latest piece of output.
func (t terminal) answers(output *scanner) string {
	return strings.Repeat(term.Receipt, output.count("\x1b[5n")) + strings.Repeat(t.features, output.count("\x1b[c"))
}

// scanner finds texts in output that arrives in pieces, even if one is split between two.
type scanner struct {
	recent []byte // the end of the earlier pieces, then the latest
	old    int    // how much of that is from earlier pieces
}

func (s *scanner) take(piece []byte) {
	const overlap = 32
	s.old = min(len(s.recent), overlap)
	s.recent = append(s.recent[:0], s.recent[len(s.recent)-s.old:]...)
	s.recent = append(s.recent, piece...)
}

// count returns how often a text ends in the latest piece.
func (s *scanner) count(text string) int {
	return bytes.Count(s.recent[max(s.old-len(text)+1, 0):], []byte(text))
}
