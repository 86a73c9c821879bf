// Artview writes every picture of a game's bitmap sheet to a PNG file, for those who draw it:
//
//	go run ./engine/internal/dev/artview [FLAGS] FOLDER FILE.png
package main

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"log"
	"os"
	"regexp"

	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/look/raster"
)

var (
	tile    = flag.Int("tile", 0, "the side of a tile in `pixels` (default: 4 times the art's)")
	palette = flag.String("palette", "standard", "standard, colorblind or contrast")
	only    = flag.String("only", "", "show only the pictures whose names match this `regexp`")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal("artview: ", err)
	}
}

func run() error {
	if flag.NArg() != 2 {
		return errors.New("give any flags, then a folder of art and a PNG file; -h lists the flags")
	}
	names, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	sheet, err := art.LoadBitmap(os.DirFS(flag.Arg(0)))
	if err != nil {
		return err
	}
	if sheet == nil {
		return fmt.Errorf("%s has no bitmap.txt that says \"look: bitmap\"", flag.Arg(0))
	}
	painter := raster.NewPainter(sheet, *palette, cmp.Or(*tile, 4*sheet.Tile.X))
	var file bytes.Buffer
	if err := png.Encode(&file, contactSheet(painter, names)); err != nil {
		return err
	}
	return os.WriteFile(flag.Arg(1), file.Bytes(), 0o644)
}
