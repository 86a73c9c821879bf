// Artview writes a game's bitmap art as a PNG file, for those who draw it:
//
//	go run ./engine/internal/dev/artview [FLAGS] GAME FILE.png
//
// It shows every picture of the sheet or, with -tick, a moment of a game among bots.
package main

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"regexp"
	"time"

	"arcade/engine"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/video/art"
	"arcade/engine/internal/video/look/raster"
	"arcade/engine/stage"
	"arcade/games/bomber"
	"arcade/games/headon"
	"arcade/games/pacman"
	"arcade/games/rallyx"
)

var (
	games = catalog.New(bomber.Spec(), rallyx.Spec(), headon.Spec(), pacman.Spec())

	folder  = flag.String("art", "", "read the art from this `folder`, which needs no new build")
	tile    = flag.Int("tile", 0, "the side of a tile in `pixels` (default: 4 times the art's, or 3 with -tick)")
	palette = flag.String("palette", "standard", "standard, colorblind or contrast")
	only    = flag.String("only", "", "show only the pictures whose names match this `regexp`")
	tick    = flag.Int("tick", -1, "show the game after this many ticks")
	mode    = flag.String("mode", "", "with -tick, the mode")
	mapName = flag.String("map", "", "with -tick, the map")
	seed    = flag.Uint64("seed", 1, "with -tick, the seed")
	whole   = flag.Bool("whole", false, "with -tick, show all of a playfield that scrolls")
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
		return errors.New("give any flags, then a game and a PNG file; -h lists the flags")
	}
	game, err := games.Find(flag.Arg(0))
	if err != nil {
		return err
	}
	files := game.Art
	if *folder != "" {
		files = os.DirFS(*folder)
	}
	sheet, err := art.LoadBitmap(files)
	if err != nil {
		return err
	}
	if sheet == nil {
		return fmt.Errorf("%s has no bitmap.txt that says \"look: bitmap\"", game.ID)
	}
	picture, err := draw(game, sheet)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return os.WriteFile(flag.Arg(1), file.Bytes(), 0o644)
}

func draw(game *catalog.Game, sheet *art.Sheet) (image.Image, error) {
	if *tick >= 0 {
		return moment(game, raster.NewPainter(sheet, *palette, cmp.Or(*tile, 3*sheet.Tile.X)))
	}
	names, err := regexp.Compile(*only)
	if err != nil {
		return nil, err
	}
	return contactSheet(raster.NewPainter(sheet, *palette, cmp.Or(*tile, 4*sheet.Tile.X)), names), nil
}

// moment lets bots play, and returns what the first seat then sees.
func moment(game *catalog.Game, painter *raster.Painter) (image.Image, error) {
	mapSet, err := games.MapSet(game, *mapName)
	if err != nil {
		return nil, err
	}
	pick, err := game.Pick(catalog.Choice{Mode: *mode}, mapSet)
	if err != nil {
		return nil, err
	}
	table := pick.NewTable(*seed)
	for range *tick {
		table.Step(time.Time{})
	}
	var s stage.Stage
	own := make([]bool, len(table.Names))
	own[0] = true
	table.Game.Draw(&s, engine.View{Own: own, Names: table.Names})
	cells := s.Size
	if s.Sight.X > 0 && !*whole {
		cells.X, cells.Y = min(s.Sight.X, cells.X), min(s.Sight.Y, cells.Y)
	}
	var field raster.Field
	field.Arrange(painter, &s, s.Tiles, image.Rect(0, 0, cells.X*painter.Tile, cells.Y*painter.Tile))
	return field.Image(), nil
}
