package imagetest

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"strconv"
)

// decodeSixel reads the body of a sixel image. The decoder of x/ansi won't do:
// it drops the sixels that follow a counted one.
func decodeSixel(data []byte) (*image.RGBA, error) {
	const bandHeight = 6
	if len(data) == 0 || data[0] != '"' {
		return nil, errors.New("it does not give its size")
	}
	size, data := numbers(data[1:])
	picture := image.NewRGBA(image.Rect(0, 0, size[2], size[3]))
	registers := map[int]color.RGBA{}
	var ink color.RGBA
	var at image.Point
	for count := 1; len(data) > 0; {
		char := data[0]
		var n []int
		n, data = numbers(data[1:])
		switch char {
		case '#':
			if len(n) == 5 {
				level := func(percent int) uint8 { return uint8((percent*255 + 50) / 100) }
				registers[n[0]] = color.RGBA{R: level(n[2]), G: level(n[3]), B: level(n[4]), A: 0xff}
			}
			ink = registers[n[0]]
		case '!':
			count = n[0]
		case '$':
			at.X = 0
		case '-':
			at = image.Pt(0, at.Y+bandHeight)
		default:
			for i := range count * bandHeight {
				pixel := at.Add(image.Pt(i/bandHeight, i%bandHeight))
				if (char-'?')>>(i%bandHeight)&1 == 0 {
					continue
				}
				if !pixel.In(picture.Rect) || ink.A == 0 {
					return nil, fmt.Errorf("pixel %v is off the image, or has no colour", pixel)
				}
				picture.SetRGBA(pixel.X, pixel.Y, ink)
			}
			at.X, count = at.X+count, 1
		}
	}
	return picture, nil
}

// numbers reads any numbers at the start of data, which semicolons divide.
func numbers(data []byte) (list []int, rest []byte) {
	for {
		digits := 0
		for digits < len(data) && data[digits] >= '0' && data[digits] <= '9' {
			digits++
		}
		n, err := strconv.Atoi(string(data[:digits]))
		if err != nil {
			return list, data
		}
		list, data = append(list, n), data[digits:]
		if len(data) > 0 && data[0] == ';' {
			data = data[1:]
		}
	}
}
