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
	picBelt   stage.Picture = "belt"
	picIce    stage.Picture = "ice"
	picHole   stage.Picture = "hole" // a frame for each pair

	picFlameCore stage.Picture = "flame-core"
	picFlameArm  stage.Picture = "flame-arm"
	picFlameTip  stage.Picture = "flame-tip"

	picBomb      stage.Picture = "bomb"
	picHotBomb   stage.Picture = "bomb-hot" // about to burst
	picZapBomb   stage.Picture = "bomb-remote"
	picUnderfoot stage.Picture = "bomb-underfoot" // drawn over whoever stands on it

	picHero          stage.Picture = "hero" // a figure played at this screen
	picRival         stage.Picture = "rival"
	picHeroCheering  stage.Picture = "hero/cheering"
	picRivalCheering stage.Picture = "rival/cheering"
	picHeroPortrait  stage.Picture = "hero/portrait" // for the help, which can't add a badge
	picRivalPortrait stage.Picture = "rival/portrait"
	picBadge         stage.Picture = "badge" // a frame for each seat, for looks that may lack colour
	picBubble        stage.Picture = "bubble"
	picCurse         stage.Picture = "curse"
	picCart          stage.Picture = "cart" // that a rider sits in
	picAim           stage.Picture = "aim"  // where a bomb will land
	picDying         stage.Picture = "dying"

	picExit       stage.Picture = "exit"
	picShutExit   stage.Picture = "exit-shut"
	picFlag       stage.Picture = "flag"
	picGlint      stage.Picture = "glint"
	picPuff       stage.Picture = "puff"
	picIcicle     stage.Picture = "icicle"
	picBossShadow stage.Picture = "boss-shadow"

	picHeart  stage.Picture = "heart"
	picStar   stage.Picture = "star"
	picAmmo   stage.Picture = "ammo"
	picPowers stage.Picture = "powers" // a frame for each of powerLines' items, in the bitmap look alone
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
	heroIcons  = [seats]stage.Picture{"seat-1/hero", "seat-2/hero", "seat-3/hero", "seat-4/hero"}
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
	g.drawFlights(s)
	g.drawChain(s, view)
	g.popups.Draw(s, g.tick)
	g.drawKillers(s, view)
	g.drawLessons(s, &g.players[view.Seat])
}

// drawChain counts a chain on its latest flame, where the number hides nothing alive.
func (g *game) drawChain(s *stage.Stage, view engine.View) {
	c := &g.chain
	if c.grown > 0 {
		kit.Hit{At: c.large.Center(), Age: g.tick - c.grown, Tint: stage.Yellow, Heavy: true}.Draw(s, view)
	}
	if age := g.tick - c.at; age < flameTicks {
		kit.Chain(s, view, kit.Hit{At: c.last.Center(), Age: age, Tint: stage.Cyan}, c.bombs)
	}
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
	case b.zap || b.due == never:
		sprite.Picture = picZapBomb
	}
	sprite.At = sprite.At.Move(b.rideDir, b.ride*beltSpeed)
	if b.slide != grid.None {
		toGo := max(b.slideAt+slideTicks-1-g.tick, 0)
		sprite.At = sprite.At.Move(b.slide.Opposite(), toGo*grid.Unit/slideTicks)
		kit.Trail(s, view, stage.Sprite{At: sprite.At, Face: b.slide, Tint: stage.Orange}, 3*grid.Unit/2)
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
		switch {
		case p.alive:
			g.drawFigure(s, p, view)
			g.drawCaption(s, p, view)
		case p.riding && g.Phase == playing:
			g.drawRider(s, p, view)
			g.drawCaption(s, p, view)
		case p.diedAt > 0:
			g.drawDeath(s, p, view)
		}
	}
}

func (g *game) figureOf(p *player, view engine.View) stage.Sprite {
	figure := stage.Sprite{Picture: picRival, At: p.pos, Face: p.face, Tint: p.color, Followed: p.seat == view.Seat}
	cheering := picRivalCheering
	if view.Own[p.seat] || g.rules.cooperative {
		figure.Picture, cheering = picHero, picHeroCheering
	}
	if p.walking && !p.sliding {
		figure.Frame = walkCycle[g.tick/footfallTicks%len(walkCycle)]
	}
	if g.Phase >= roundOver {
		figure.Picture, figure.Face, figure.Frame = cheering, grid.Down, 1+g.tick/pulseTicks%2
	}
	return figure
}

func (g *game) drawFigure(s *stage.Stage, p *player, view engine.View) {
	figure := g.figureOf(p, view)
	if g.tick >= p.safeUntil || kit.Blink(g.tick, view) {
		s.Add(figure)
		badge := stage.Sprite{Picture: picBadge, At: p.pos, Frame: p.seat, Tint: figure.Tint}
		if character := cast.Find(view.Names[p.seat]); character >= 0 {
			badge.Picture = headgear[character]
		}
		s.Add(badge)
	}
	if p.gear.shield || g.tick < p.sparedUntil {
		s.Add(stage.Sprite{Picture: picBubble, At: p.pos, Frame: g.tick / pulseTicks})
	}
	if p.curse != noCurse {
		s.Add(stage.Sprite{Picture: picCurse, At: p.pos, Frame: g.tick / pulseTicks})
		s.AddLabel(stage.Label{At: p.pos.Move(grid.Down, grid.Unit), Text: curseNames[p.curse], Color: stage.Purple.Light()})
	}
	if p.warpedAt > 0 {
		kit.Hit{At: p.warpedTo.Center(), Age: 2 * (g.tick - p.warpedAt), Tint: p.color}.Draw(s, view)
	}
	if g.mined.At(p.cell()) {
		s.Add(stage.Sprite{Picture: picUnderfoot, At: p.cell().Center(), Tint: figure.Tint})
	}
}

// drawRider seats a dead player in a cart on the rim, and shows the viewer where their own bomb would land.
func (g *game) drawRider(s *stage.Stage, p *player, view engine.View) {
	figure, inward := *p, g.inward(p.cell())
	figure.face, figure.walking = cmp.Or(inward, p.face), false
	figure.pos.Y = max(figure.pos.Y, grid.Unit/3) // or its head would be off the stage
	g.drawFigure(s, &figure, view)
	s.Add(stage.Sprite{Picture: picCart, At: figure.pos, Tint: p.color})
	to, found := g.landing(p.cell(), inward)
	if found && view.Own[p.seat] && g.bombsLeft(p) > 0 {
		s.Add(stage.Sprite{Picture: picAim, At: to.Center(), Tint: p.color})
	}
}

// drawFlights draws what is in the air, and marks where each bomb will land.
func (g *game) drawFlights(s *stage.Stage) {
	for _, f := range g.flights {
		left := f.landsAt - g.tick
		at := between(f.to.Center(), f.from, left, flightTicks)
		sprite := stage.Sprite{Picture: itemKinds[f.item].picture, At: at.Move(grid.Up, arc(grid.Unit, left, flightTicks))}
		if f.item == noItem {
			sprite.Picture, sprite.Tint = picBomb, stage.Red
			s.Add(stage.Sprite{Picture: picAim, At: f.to.Center(), Tint: stage.Red})
		}
		s.Add(sprite)
	}
}

// arc returns how high something is on a parabola, with some ticks left of its whole flight.
func arc(top, left, whole int) int { return top * 4 * left / whole * (whole - left) / whole }

// drawCaption points out the viewer's own figure when it comes into play, and
// names the items that it picks up. As a round starts it names the rivals too.
func (g *game) drawCaption(s *stage.Stage, p *player, view engine.View) {
	label := stage.Label{At: p.pos.Move(grid.Up, grid.Unit), Color: p.color}
	switch {
	case !view.Own[p.seat] && g.rules.oneLife && g.played < engine.Second && g.challenge == nil:
		label.Text = view.Names[p.seat]
	case !view.Own[p.seat]:
		return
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

func (g *game) drawDeath(s *stage.Stage, p *player, view engine.View) {
	age, color := g.tick-p.diedAt, p.color
	if age < dyingTicks {
		s.Add(stage.Sprite{Picture: picDying, At: p.pos, Frame: age * dyingFrames / dyingTicks, Tint: color})
	}
	kit.Hit{At: p.pos, Age: age, Tint: color, Heavy: view.Own[p.seat]}.Draw(s, view)
}
