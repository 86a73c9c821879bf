package art

import (
	"image/color"
	"strings"
	"testing"
	"testing/fstest"

	"arcade/engine/grid"
	"arcade/engine/stage"
)

const bitmapHead = "look: bitmap\ntile: 2x2\n"

func folder(sources map[string]string) fstest.MapFS {
	files := fstest.MapFS{"plain.txt": {Data: []byte(plainSheet)}}
	for name, source := range sources {
		files[name] = &fstest.MapFile{Data: []byte(source)}
	}
	return files
}

func TestABitmapSheetGivesEachPaletteItsColours(t *testing.T) {
	sheet, err := LoadBitmap(folder(map[string]string{
		"bitmap.txt":      bitmapHead + "ink: g=#20a020 s=#00000080 f=#808080,contrast:black,colorblind:#010203 1=dark-tint\n",
		"bitmap-part.txt": "pixels it\n|gsf1|\n",
	}))
	if err != nil {
		t.Fatal(err)
	}
	for palette, want := range map[string][]color.NRGBA{
		"standard":   {{0x20, 0xa0, 0x20, 0xff}, {0, 0, 0, 0x80}, {0x80, 0x80, 0x80, 0xff}, {0xac, 0x14, 0x28, 0xff}},
		"colorblind": {{0x20, 0xa0, 0x90, 0xff}, {0, 0, 0, 0x80}, {1, 2, 3, 0xff}, {0xa8, 0x3c, 0x00, 0xff}},
		"contrast":   {{0x22, 0xaa, 0x22, 0xff}, {0, 0, 0, 0x80}, {0, 0, 0, 0xff}, {0xd7, 0x00, 0x00, 0xff}},
	} {
		for i, dot := range sheet.Pictures["it"].Image(grid.None, 0).Dots {
			if got := sheet.Colors(palette)[dot.Fg.Color(stage.Red)]; got != want[i] {
				t.Errorf("in %s, dot %d is %v, want %v", palette, i, got, want[i])
			}
		}
	}
}

func TestTheCellLooksDoNotReadTheBitmapSheet(t *testing.T) {
	library, err := Load(folder(map[string]string{"bitmap.txt": bitmapHead + "rubbish", "bitmap-part.txt": "rubbish"}))
	if err != nil || len(library.Sheets) != 1 {
		t.Errorf("got %d sheets and %v, want the plain sheet alone", len(library.Sheets), err)
	}
}

func TestAnOldSheetMayBeNamedBitmap(t *testing.T) {
	files := folder(map[string]string{"bitmap.txt": pixelHead})
	library, _ := Load(files)
	if sheet, err := LoadBitmap(files); sheet != nil || err != nil || library.Smallest(Pixel) == nil {
		t.Errorf("it was taken for a bitmap sheet: %v, %v", sheet, err)
	}
}

func TestMistakesInABitmapSheetAreNamed(t *testing.T) {
	for source, want := range map[string]string{
		"tile: 4x2\n":                    "must be square",
		"ink: a=#12345\n":                `bitmap-part.txt, line 1: "#12345" is not #rrggbb`,
		"ink: a=#123456,sepia:red\n":     `"sepia:red" is not colorblind:COLOUR`,
		"ink: a=#123456,contrast:tint\n": `"contrast:tint" is not`,
	} {
		_, err := LoadBitmap(folder(map[string]string{"bitmap.txt": bitmapHead, "bitmap-part.txt": source}))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", source, err, want)
		}
	}
	if _, err := load(pixelHead + "ink: a=#123456\n"); err == nil {
		t.Error("a pixel sheet took a colour in numbers")
	}
}
