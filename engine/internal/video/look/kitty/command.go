package kitty

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"slices"
	"strconv"

	"arcade/engine/internal/video/look/raster"
)

const (
	commandStart, commandEnd = "\x1b_G", "\x1b\\"
	quietly                  = ",q=2" // asks for no reply
)

// appendKey appends a key and its value, unless that is zero, which is the default of all.
func appendKey(out []byte, key string, value int) []byte {
	if value == 0 {
		return out
	}
	return strconv.AppendInt(append(out, key...), int64(value), 10)
}

func endCommand(out []byte) []byte { return append(out, quietly+commandEnd...) }

// appendPut places an image: at the cursor's cell, and some pixels into it.
func (p placed) appendPut(out []byte, cell image.Point) []byte {
	out = raster.AppendMove(out, image.Pt(p.corner.X/cell.X, p.corner.Y/cell.Y))
	out = appendKey(append(out, commandStart+"a=p"...), ",i=", p.image)
	out = appendKey(out, ",p=", p.id)
	out = appendKey(out, ",X=", p.corner.X%cell.X)
	out = appendKey(out, ",Y=", p.corner.Y%cell.Y)
	if p.crop.Size() != p.size {
		out = appendKey(out, ",x=", p.crop.Min.X)
		out = appendKey(out, ",y=", p.crop.Min.Y)
		out = appendKey(out, ",w=", p.crop.Dx())
		out = appendKey(out, ",h=", p.crop.Dy())
	}
	out = appendKey(out, ",z=", p.depth)
	return endCommand(append(out, ",C=1"...)) // the cursor stays, so nothing scrolls
}

func (p placed) appendDelete(out []byte) []byte {
	out = appendKey(append(out, commandStart+"a=d,d=i"...), ",i=", p.image)
	return endCommand(appendKey(out, ",p=", p.id))
}

// uploader sends images as PNG files, and keeps its buffers between them.
type uploader struct {
	count  int
	pixels []uint8
	file   bytes.Buffer
	state  *png.EncoderBuffer
}

// Get and Put make it a png.EncoderBufferPool of one.
func (u *uploader) Get() *png.EncoderBuffer  { return u.state }
func (u *uploader) Put(b *png.EncoderBuffer) { u.state = b }

// scratch returns a picture to paint on, which is good until the next upload.
func (u *uploader) scratch(size image.Point) *image.Paletted {
	u.pixels = slices.Grow(u.pixels[:0], size.X*size.Y)[:size.X*size.Y]
	return &image.Paletted{Pix: u.pixels, Stride: size.X, Rect: image.Rectangle{Max: size}}
}

func (u *uploader) upload(out []byte, id int, picture *image.Paletted, palette *raster.Palette) []byte {
	const partSize = 3072 // which base64 makes the 4,096 bytes that a command may hold
	u.count++
	u.file.Reset()
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: u}
	_ = encoder.Encode(&u.file, u.withOwnColors(picture, palette)) // a buffer takes all, and no picture is empty
	head := "a=t,f=100,i=" + strconv.Itoa(id) + ","
	for u.file.Len() > 0 {
		part := u.file.Next(partSize)
		more := strconv.Itoa(min(u.file.Len(), 1))
		out = append(out, commandStart+head+"m="+more+quietly+";"...)
		out = append(base64.StdEncoding.AppendEncode(out, part), commandEnd...)
		head = ""
	}
	return out
}

// withOwnColors renumbers a picture to the colours that it uses, since the
// whole palette would outweigh a sprite.
func (u *uploader) withOwnColors(picture *image.Paletted, palette *raster.Palette) *image.Paletted {
	own := u.scratch(picture.Rect.Size())
	var numbers [256]int // plus one
	for i, c := range picture.Pix {
		if numbers[c] == 0 {
			own.Palette = append(own.Palette, palette.Colors[c])
			numbers[c] = len(own.Palette)
		}
		own.Pix[i] = uint8(numbers[c] - 1)
	}
	return own
}
