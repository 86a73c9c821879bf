package editor

import (
	"fmt"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store/workshop"
	"arcade/engine/internal/video/keys"
	"arcade/engine/internal/video/render"
)

// tool is a way to paint.
type tool struct {
	key   keys.Key
	name  string
	shape func(from, to grid.Point) []grid.Point // nil if it needs no second cell
}

var (
	pen   = &tool{key: 'd', name: "draw"}
	fill  = &tool{key: 'f', name: "fill"}
	tools = []*tool{pen, fill, {'l', "line", workshop.Line}, {'b', "box", workshop.Box}, {'k', "block", workshop.Block}}
)

// The keys of the commands. Capitals and signs are left for the palette.
const (
	mirrorKey, resizeKey, zoomKey keys.Key = 'm', 'r', 'z'
	undoKey, redoKey, pickKey     keys.Key = 'u', 'y', 'i'
	playKey, botKey, faultKey     keys.Key = 'p', 'w', 'n'
	saveKey, saveAsKey, helpKey   keys.Key = 's', 'a', '?'
	titleKey                      keys.Key = 't'

	// firstTileKey is on no keyboard. A click in the palette stands for it, or for one below it.
	firstTileKey keys.Key = -2000
)

// help lists what the panel does not.
var help = []render.Hint{
	{Key: "Arrows", Does: "move the cursor"},
	{Key: "Space", Does: "paint; start or end a line or a box"},
	{Key: "Enter", Does: "hold the pen down, or lift it"},
	{Key: "Delete", Does: "erase"},
	{Key: "Tab ] [", Does: "the next tile, or the one before"},
	{Key: "# . and so on", Does: "choose that tile, and draw it"},
	{Key: "PgUp PgDn", Does: "scroll up and down"},
	{Key: "Home End", Does: "scroll left and right"},
	{Key: "n", Does: "go to the next fault"},
	{Key: "Left button", Does: "paint; drag for a line or a box"},
	{Key: "Right button", Does: "erase"},
}

// drawing is the editor at work on a document.
type drawing struct {
	editor *Editor
	doc    *workshop.Document
	view   *view

	cursor grid.Point
	tool   *tool
	brush  int // a place in the palette

	down    bool       // a stroke or a shape is under way
	erasing bool       // and the right button began it
	anchor  grid.Point // where it began

	credited bool   // the player has been asked for a title and an author
	news     string // shown in place of the faults, until the next key
}

func newDrawing(e *Editor, doc *workshop.Document) *drawing {
	size := doc.Rows().Size()
	return &drawing{
		editor: e, doc: doc, view: newView(e.Look, doc.Game, doc.Tiles), tool: pen,
		cursor: grid.Point{X: min(1, size.X-1), Y: min(1, size.Y-1)},
	}
}

func (d *drawing) handle(event keys.Event) {
	switch event.Kind {
	case keys.Press:
		d.news = ""
		d.press(event)
		d.moveTo(d.cursor) // the grid may have shrunk
	case keys.Scroll:
		d.scroll(arrow(event).Delta().Mul(3))
	case keys.Click, keys.RightClick:
		d.click(event)
	case keys.Drag, keys.RightDrag:
		if d.down {
			d.moveTo(d.view.cellAt(event.X, event.Y))
		}
	case keys.Unclick, keys.RightUnclick, keys.Blur:
		d.finish()
	}
}

func (d *drawing) press(event keys.Event) {
	clicked := int(firstTileKey - event.Key)
	typed := slices.IndexFunc(d.doc.Tiles, func(tile engine.MapTile) bool { return event.Text == string(tile.Char) })
	chosen := slices.IndexFunc(tools, func(t *tool) bool { return t.key == event.Key })
	command, isCommand := d.commands()[event.Key]
	// A small letter is a command even in a game whose maps have it.
	isTile := typed >= 0 && (event.Text != string(rune(event.Key)) || !isCommand && chosen < 0)
	switch {
	case arrow(event) != grid.None:
		d.moveTo(d.cursor.Step(arrow(event)))
	case event.Is(keys.Space, keys.Enter):
		d.apply(event.Is(keys.Enter))
	case event.Is(keys.Escape) && d.down:
		d.abandon()
	case clicked >= 0:
		d.brush = clicked
	case isTile:
		d.brush = typed
		if d.tool == pen {
			d.dab(d.doc.Tiles[typed])
		}
	case event.Is(keys.Tab, ']', '['):
		d.nextBrush(event)
	case event.Is(keys.Home, keys.End, keys.PageUp, keys.PageDown):
		d.scroll(d.view.screenful(event.Key))
	case chosen >= 0:
		d.abandon()
		d.tool = tools[chosen]
	case isCommand:
		d.abandon()
		command()
	}
}

func (d *drawing) commands() map[keys.Key]func() {
	undo := func() { d.sayUnless(d.doc.Undo(), "There is nothing to undo.") }
	redo := func() { d.sayUnless(d.doc.Redo(), "There is nothing to redo.") }
	save := func() { d.save(func() {}) }
	erase := func() { d.dab(d.doc.Floor()) }
	return map[keys.Key]func(){
		undoKey: undo, keys.Ctrl + undoKey: undo, redoKey: redo, keys.Ctrl + redoKey: redo,
		saveKey: save, keys.Ctrl + saveKey: save, keys.Delete: erase, keys.Backspace: erase,
		keys.Quit: d.leave, keys.Escape: d.leave,

		saveAsKey: func() { d.saveAs(func() {}) },
		mirrorKey: func() { d.doc.Mirror = d.doc.Mirror.Next() },
		pickKey:   func() { d.brush = max(workshop.TileOf(d.doc.Tiles, d.doc.Rows().At(d.cursor)), 0) },
		playKey:   func() { d.try(false) },
		botKey:    func() { d.try(true) },
		titleKey:  func() { d.askForCredits(func() {}) },
		helpKey:   d.showHelp,
		zoomKey:   d.view.nextZoom,
		resizeKey: d.askForSize,
		faultKey:  d.nextFault,
	}
}

func (d *drawing) showHelp() {
	d.editor.ask("KEYS", "", choice{"Back", func() {}})
	d.editor.dialog.hints = help
}

func (d *drawing) sayUnless(done bool, news string) {
	if !done {
		d.news = news
	}
}

func (d *drawing) nextBrush(event keys.Event) {
	step := 1
	if event.Is('[') {
		step = len(d.doc.Tiles) - 1
	}
	d.brush = (d.brush + step) % len(d.doc.Tiles)
}

// tile returns what is being painted with.
func (d *drawing) tile() engine.MapTile {
	if d.erasing {
		return d.doc.Floor()
	}
	return d.doc.Tiles[d.brush]
}

// moveTo takes the cursor as near to a cell as the grid allows. A pen that is down draws the way.
func (d *drawing) moveTo(cell grid.Point) {
	cell = within(cell, d.doc.Rows().Size().Sub(grid.Point{X: 1, Y: 1}))
	if d.down && d.tool == pen && cell != d.cursor {
		d.doc.Paint(workshop.Line(d.cursor, cell)[1:], d.tile())
	}
	d.cursor = cell
}

func (d *drawing) scroll(way grid.Point) {
	d.view.first = d.view.first.Add(way)
	d.moveTo(d.cursor.Add(way))
}

// dab paints the cell under the cursor.
func (d *drawing) dab(tile engine.MapTile) {
	d.doc.Paint([]grid.Point{d.cursor}, tile)
	if !d.down {
		d.doc.Lift()
	}
}

// apply uses the tool from the keyboard, where each end of a stroke takes a key.
func (d *drawing) apply(hold bool) {
	switch {
	case d.down:
		d.finish()
	case d.tool == pen && !hold:
		d.dab(d.tile())
	default:
		d.start()
	}
}

func (d *drawing) click(event keys.Event) {
	if !d.view.area.Contains(event.X, event.Y) {
		return
	}
	d.abandon()
	d.moveTo(d.view.cellAt(event.X, event.Y))
	d.news, d.erasing = "", event.Kind == keys.RightClick
	d.start()
}

func (d *drawing) start() {
	d.down, d.anchor = true, d.cursor
	switch d.tool {
	case pen:
		d.dab(d.tile())
	case fill:
		d.doc.Fill(d.cursor, d.tile())
		d.abandon()
	}
}

// finish paints the shape that is under way, if any, and lifts the pen.
func (d *drawing) finish() {
	if d.down && d.tool.shape != nil {
		d.doc.Paint(d.tool.shape(d.anchor, d.cursor), d.tile())
	}
	d.abandon()
}

// abandon lifts the pen, and paints no more.
func (d *drawing) abandon() {
	d.down, d.erasing = false, false
	d.doc.Lift()
}

// shown returns the grid with the shape that is under way.
func (d *drawing) shown() workshop.Grid {
	if d.down && d.tool.shape != nil {
		return d.doc.Painted(d.tool.shape(d.anchor, d.cursor), d.tile())
	}
	return d.doc.Rows()
}

func (d *drawing) askForSize() {
	size := d.doc.Rows().Size()
	d.editor.prompt("RESIZE", "Width and height. The change is made at the right and the bottom, or in the middle if a mirror is on.",
		fmt.Sprintf("%dx%d", size.X, size.Y),
		func(answer string) error { return d.doc.Resize(catalog.ParseSize(answer)) },
		func() { d.moveTo(d.cursor) })
}

// nextFault moves the cursor to the next cell that has a flaw, in reading order.
func (d *drawing) nextFault() {
	size, marks := d.doc.Rows().Size(), d.marks()
	for step := 1; step <= size.X*size.Y; step++ {
		place := (d.cursor.Y*size.X + d.cursor.X + step) % (size.X * size.Y)
		cell := grid.Point{X: place % size.X, Y: place / size.X}
		if _, marked := marks[cell]; marked {
			d.cursor = cell
			return
		}
	}
}

// marks returns the first flaw of each cell that has any.
func (d *drawing) marks() map[grid.Point]workshop.Flaw {
	marks := map[grid.Point]workshop.Flaw{}
	for _, flaw := range slices.Backward(d.doc.Verdict().Flaws) {
		marks[flaw.Cell] = flaw
	}
	return marks
}

func (d *drawing) try(byBot bool) {
	verdict := d.doc.Verdict()
	if verdict.Map == nil {
		if cell := verdict.Flaws[0].Cell; cell.In(d.doc.Rows().Size()) {
			d.cursor = cell
		}
		d.news = "It can't be played yet: " + verdict.Flaws[0].Message
	} else if err := d.editor.Try(d.doc.Game, verdict.Map, byBot, d.scored); err != nil {
		d.news = "It can't be played: " + err.Error()
	}
}
