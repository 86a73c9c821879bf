package canvas

// Rect is a rectangle of cells.
type Rect struct{ X, Y, W, H int }

// Contains reports whether a cell lies in r.
func (r Rect) Contains(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Empty reports whether r has no cells.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Centered returns a rectangle of at most w by h in the middle of r.
func (r Rect) Centered(w, h int) Rect {
	w, h = min(w, r.W), min(h, r.H)
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}

// Inset returns r without x columns on either side and y rows above and below.
func (r Rect) Inset(x, y int) Rect { return Rect{r.X + x, r.Y + y, max(r.W-2*x, 0), max(r.H-2*y, 0)} }

// Intersect returns the cells that are in both r and s.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(min(r.X+r.W, s.X+s.W)-x, 0), max(min(r.Y+r.H, s.Y+s.H)-y, 0)}
}

// Line returns row i of r.
func (r Rect) Line(i int) Rect { return Rect{r.X, r.Y + i, r.W, 1}.Intersect(r) }

// Skip returns r without its first n columns.
func (r Rect) Skip(n int) Rect { return Rect{r.X + n, r.Y, max(r.W-n, 0), r.H} }

// Last returns the last n columns of r.
func (r Rect) Last(n int) Rect { return r.Skip(max(r.W-n, 0)) }

// First returns the first n columns of r.
func (r Rect) First(n int) Rect { return Rect{r.X, r.Y, max(min(n, r.W), 0), r.H} }

// CutTop splits r into its first n rows and the rest.
func (r Rect) CutTop(n int) (top, rest Rect) {
	n = max(min(n, r.H), 0)
	return Rect{r.X, r.Y, r.W, n}, Rect{r.X, r.Y + n, r.W, r.H - n}
}

// CutBottom splits r into the rest and its last n rows.
func (r Rect) CutBottom(n int) (rest, bottom Rect) { return r.CutTop(r.H - n) }
