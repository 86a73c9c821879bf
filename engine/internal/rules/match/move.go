package match

// Move gives a seated player another seat, which must be free, before the first tick.
func (t *Table) Move(p *Player, seat int) {
	t.seats[p.seat].player, t.Taken[p.seat] = nil, false
	p.wish = seat
	t.waiting = append(t.waiting, p)
	t.admit()
}
