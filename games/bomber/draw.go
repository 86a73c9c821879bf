package bomber

import (
	"cmp"
	"slices"

	"arcade/engine"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/kit"
)

// The pictures in the art files, apart from those of scenery, items and monsters.
const (
	picFloor  stage.Picture = "floor"
	picShade  stage.Picture = "shade" // floor below something solid
	picBlock  stage.Picture = "block"
	picShadow stage.Picture = "shadow" // where a block or a boss is about to strike
	picSprout stage.Picture = "sprout" // a brick about to grow back

	picFlameCore stage.Picture = "flame-core"
	picFlameArm  stage.Picture = "flame-arm"
	picFlameTip  stage.Picture = "flame-tip"

	picBomb      stage.Picture = "bomb"
	picHotBomb   stage.Picture = "bomb-hot" // about to burst
	picRemote    stage.Picture = "bomb-remote"
	picUnderfoot stage.Picture = "bomb-underfoot" // drawn over whoever stands on it

	picHero          stage.Picture = "hero" // a figure played at this screen
	picRival         stage.Picture = "rival"
	picHeroCheering  stage.Picture = "hero/cheering"
	picRivalCheering stage.Picture = "rival/cheering"
	picHeroPortrait  stage.Picture = "hero/portrait" // for the help, which can't add a badge
	picRivalPortrait stage.Picture = "rival/portrait"
	picBadge         stage.Picture = "badge" // a frame for each seat, for looks that may lack colour
	picBubble        stage.Picture = "bubble"
	picDying         stage.Picture = "dying"
	picSpark         stage.Picture = "spark"

	picExit       stage.Picture = "exit"
	picShutExit   stage.Picture = "exit-shut"
	picGlint      stage.Picture = "glint"
	picPuff       stage.Picture = "puff"
	picIcicle     stage.Picture = "icicle"
	picBossShadow stage.Picture = "boss-shadow"

	picHeart stage.Picture = "heart"
	picStar  stage.Picture = "star"
	picAmmo  stage.Picture = "ammo"
)

// The lengths of animations, in frames and in ticks.
const (
	flameFrames  = 3 // thin, full, and full again with a flicker
	rubbleFrames = 3
	dyingFrames  = 4

	dyingTicks    = 48
	hotTicks      = 40
	pulseTicks    = 16
	footfallTicks = 6
	pointerTicks  = 2 * engine.Second
)

var (
	seatColors = [seats]stage.Color{stage.White, stage.Pink, stage.Cyan, stage.Yellow}
	walkCycle  = [...]int{1, 0, 2, 0} // frame 0 stands still
	seatIcons  = [seats]stage.Picture{"seat-1", "seat-2", "seat-3", "seat-4"}
)

// beginFrame draws the arena and the score, and returns the player whom the view follows.
// A bot's score is not labelled as SCORE, since a person who is out may be watching it.
func (g *game) beginFrame(s *stage.Stage, view engine.View) *player {
	me := &g.players[view.Seat]
	s.Size, s.Focus, s.Ground = g.size, me.pos, g.scenery.ground
	s.Floor, s.Tiles = g.scenery.paving, g.tiler(view)
	score := stage.Stat{Label: "SCORE", Value: me.Score, Digits: scoreDigits}
	if me.Person == 0 && !view.Own[me.seat] {
		score.Label, score.Color = "BOT", stage.Gray
	}
	s.AddStat(score)
	return me
}

// drawPlay draws what moves in every mode. It comes after any banner of the mode's own.
func (g *game) drawPlay(s *stage.Stage, view engine.View) {
	for i := range g.bombs {
		g.drawBomb(s, &g.bombs[i], view)
	}
	g.drawPlayers(s, view)
	g.popups.Draw(s, g.tick)
	g.drawKillers(s, view)
	g.drawLessons(s, &g.players[view.Seat])
}

func (g *game) drawBomb(s *stage.Stage, b *bomb, view engine.View) {
	sprite := stage.Sprite{Picture: picBomb, At: b.cell.Center(), Frame: (g.tick - b.laidAt) / pulseTicks, Tint: stage.Red}
	if b.owner != nobody {
		sprite.Tint = g.players[b.owner].color
	}
	left := b.due - g.tick
	switch {
	case left <= hotTicks && view.Calm:
		sprite.Picture, sprite.Frame = picHotBomb, 0
	case left <= hotTicks:
		sprite.Picture, sprite.Frame = picHotBomb, 3*left/pulseTicks
	case b.remote || b.due == never:
		sprite.Picture = picRemote
	}
	if b.slide != grid.None {
		toGo := max(b.slideAt+slideTicks-1-g.tick, 0)
		sprite.At = sprite.At.Move(b.slide.Opposite(), toGo*grid.Unit/slideTicks)
	}
	s.Add(sprite)
}

// drawPlayers draws from the back to the front, and the followed one last
// among those that are level.
func (g *game) drawPlayers(s *stage.Stage, view engine.View) {
	var order [seats]int
	for i := range order {
		order[i] = (view.Seat + 1 + i) % seats
	}
	slices.SortStableFunc(order[:], func(a, b int) int { return cmp.Compare(g.players[a].pos.Y, g.players[b].pos.Y) })
	for _, seat := range order {
		p := &g.players[seat]
		if p.alive {
			g.drawFigure(s, p, view)
			g.drawCaption(s, p, view)
		} else if p.diedAt > 0 {
			g.drawDeath(s, p)
		}
	}
}

func (g *game) drawFigure(s *stage.Stage, p *player, view engine.View) {
	figure := stage.Sprite{Picture: picRival, At: p.pos, Face: p.face, Tint: p.color}
	cheering := picRivalCheering
	if view.Own[p.seat] || g.rules.cooperative {
		figure.Picture, cheering = picHero, picHeroCheering
	}
	if p.walking {
		figure.Frame = walkCycle[g.tick/footfallTicks%len(walkCycle)]
	}
	if g.Phase >= roundOver {
		figure.Picture, figure.Face, figure.Frame = cheering, grid.Down, 1+g.tick/pulseTicks%2
	}
	if g.tick >= p.safeUntil || kit.Blink(g.tick, view) {
		s.Add(figure)
		s.Add(stage.Sprite{Picture: picBadge, At: p.pos, Frame: p.seat, Tint: figure.Tint})
	}
	if p.gear.shield || g.tick < p.sparedUntil {
		s.Add(stage.Sprite{Picture: picBubble, At: p.pos, Frame: g.tick / pulseTicks})
	}
	if g.mined.At(p.cell()) {
		s.Add(stage.Sprite{Picture: picUnderfoot, At: p.cell().Center(), Tint: figure.Tint})
	}
}

// drawCaption points out the viewer's own figure when it comes into play, and
// names the items that it picks up.
func (g *game) drawCaption(s *stage.Stage, p *player, view engine.View) {
	if !view.Own[p.seat] {
		return
	}
	label := stage.Label{At: p.pos.Move(grid.Up, grid.Unit), Color: p.color}
	switch {
	case g.tick < p.arrivedAt+pointerTicks:
		label.Text = "YOU"
		first := slices.Index(view.Own, true)
		if slices.Contains(view.Own[first+1:], true) {
			label.Text = view.Names[p.seat]
		}
	case p.found != noItem && g.tick < p.foundAt+engine.Second:
		label.Text = itemKinds[p.found].name
	default:
		return
	}
	s.AddLabel(label)
}

func (g *game) drawDeath(s *stage.Stage, p *player) {
	age, color := g.tick-p.diedAt, p.color
	if age < dyingTicks {
		s.Add(stage.Sprite{Picture: picDying, At: p.pos, Frame: age * dyingFrames / dyingTicks, Tint: color})
	}
	kit.Sparks(s, picSpark, p.pos, age, color)
}
