package headon

import (
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/conform"
)

func (r *rig) screen(look string, cols, rows int) gametest.Frame {
	return gametest.Screen(r.t, Spec(), r.game, engine.View{}, look, cols, rows)
}

// sprites returns those of a picture that are drawn now.
func (r *rig) sprites(picture stage.Picture) (found []stage.Sprite) {
	var s stage.Stage
	r.Draw(&s, engine.View{Own: []bool{true}})
	for _, sprite := range s.Sprites {
		if sprite.Picture == picture {
			found = append(found, sprite)
		}
	}
	return found
}

func TestGoldenScreens(t *testing.T) {
	r := newRig(t, arcadeMode, 1)
	conform.Golden(t, "ready-text", r.screen("auto", 80, 24).Text)

	r.startLevel(3)
	r.started().dots.Set(at(10, 5), diamond)
	r.hold(grid.Left, engine.Second/2)
	r.tap(grid.Down)
	conform.Golden(t, "racing-ascii", r.screen("ascii", 80, 24).Text)
	conform.Golden(t, "racing-mono", r.screen("mono", 120, 30).Text)
	conform.Golden(t, "racing-pixel", r.screen("auto", 160, 50).Colors)

	r.until(func() bool { return r.phase == crashed && r.age() == 2*blastFrameTicks })
	conform.Golden(t, "crash-text", r.screen("text", 80, 24).Text)
}

func TestEverySheetHasEveryPicture(t *testing.T) {
	gametest.CheckArt(t, Spec(), []stage.Picture{
		wallPicture, grassPicture, dotPicture, diamondPicture, arrowPicture, signalPicture,
		flamePicture, skidPicture, blastPicture, wreckPicture, sparkPicture, lifePicture,
		playerPictures.straight, playerPictures.turning, chaserPictures.straight, chaserPictures.turning,
	})
}

func TestEveryTrackShowsItsWholeHUDAt80x24(t *testing.T) {
	for _, track := range Spec().MapNames {
		text := newRig(t, arcadeMode, 1, track).screen("auto", 80, 24).Text
		for _, want := range []string{"SCORE 000000", "LEVEL 1", "LIVES @ @ @", "SPEED", "YOU"} {
			expect(t, track+" shows "+want, strings.Contains(text, want), true)
		}
	}
}

func TestQueuedLaneChangeIsShownInItsGap(t *testing.T) {
	r := alone(t, classicMode, at(10, 1))
	expect(t, "signals unasked", len(r.sprites(signalPicture)), 0)
	r.tap(grid.Down, grid.Down)
	expect(t, "signal", r.sprites(signalPicture)[0].Face, grid.Down)
	expect(t, "arrows", [2]stage.Sprite(r.sprites(arrowPicture)), [2]stage.Sprite{
		{Picture: arrowPicture, At: at(2, 11).Center(), Face: grid.Right},
		{Picture: arrowPicture, At: at(4, 11).Center(), Face: grid.Right},
	})
	r.until(func() bool { return r.race.player.Pos.Cell() == at(5, 13) })
	expect(t, "signals afterwards", len(r.sprites(signalPicture)), 0)
}

func TestCarsSlantIntoCorners(t *testing.T) {
	const slantUp, slantDown = 0, 1
	r := alone(t, classicMode, at(1, 1))
	r.addChaser(at(1, 22))
	player, chaser := r.sprites(playerPictures.turning)[0], r.sprites(chaserPictures.turning)[0]
	expect(t, "player faces left and down", player.Face == grid.Left && player.Frame == slantDown, true)
	expect(t, "chaser faces left and up", chaser.Face == grid.Left && chaser.Frame == slantUp, true)
}
