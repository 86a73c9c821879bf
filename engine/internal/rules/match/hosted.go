package match

// IsBot reports whether the player is a bot with [BotControls].
func (p *Player) IsBot() bool {
	_, is := p.Controls.(BotControls)
	return is
}

// SoFar returns how a player's run stands, and whether it is over. What a bot has
// won for someone who is away is left out.
func (t *Table) SoFar(p *Player) (result Result, done bool) {
	result = p.result
	if !p.done && p.played {
		result.SeatStatus, result.Attempt = t.Status.Seats[p.seat], OutcomeOf(t.Game)
		result.Score -= p.unowned
	}
	result.Won = result.Won && t.Status.Over && !p.away
	return result, p.done
}
