package pacman

import (
	"arcade/engine/grid"
	"arcade/engine/stage"
)

var acts = [...]act{statues(), tower(), hiccups()}

// walkY is the height at which figures walk, on top of the pavement.
const walkY = 120

var pavement = room{grid.Point{X: 0, Y: 13}, grid.Point{X: 27, Y: 14}}

const (
	up, left, down, right = grid.Up, grid.Left, grid.Down, grid.Right

	itself, blue = stage.Picture(""), frightenedPicture
)

func pelletUntil(beat, x int) role {
	return role{figure: stage.Sprite{Picture: pelletPicture}, poses: []pose{{x: x, y: walkY}, {beat: beat, x: x, y: walkY}}}
}

// statues: the ghosts creep up, and look away whenever he turns round.
func statues() act {
	creep := []pose{
		{0, -10, walkY, right, itself}, {14, 50, walkY, up, itself}, {24, 50, walkY, right, itself},
		{38, 125, walkY, down, itself}, {48, 125, walkY, right, itself}, {60, 185, walkY, left, blue},
		{69, 185, walkY, left, blue}, {84, -60, walkY, left, blue},
	}
	a := act{title: "STATUES", ledges: []room{pavement}, roles: []role{pelletUntil(59, 215)}}
	for who, figure := range ghostFigures {
		a.roles = append(a.roles, role{figure, -25 * who, creep})
	}
	a.roles = append(a.roles, role{figure: playerFigures[0], poses: []pose{
		{0, 70, walkY, right, itself}, {14, 120, walkY, left, itself}, {24, 120, walkY, right, itself},
		{38, 170, walkY, left, itself}, {48, 170, walkY, right, itself}, {60, 215, walkY, left, itself},
		{70, 215, walkY, left, itself}, {85, -20, walkY, left, itself},
	}})
	a.lines = []line{{15, 24, 120, 95, "?"}, {39, 48, 170, 95, "??"}, {40, 48, 90, 95, "LA LA LA"}, {61, 69, 150, 95, "UH-OH"}}
	return a
}

// tower: the ghosts climb on each other for a fruit, and he gets it.
func tower() act {
	const foot, shelfY = 150, 50
	shelf := room{grid.Point{X: 17, Y: 6}, grid.Point{X: 27, Y: 7}}
	a := act{title: "THE TOWER", ledges: []room{pavement, shelf}, roles: []role{pelletUntil(51, 90)}}
	for who, figure := range ghostFigures {
		arrives, y := 12+7*who, walkY-17*who
		a.roles = append(a.roles, role{figure: figure, poses: []pose{
			{arrives - 12, -20, walkY, right, itself}, {arrives, foot - 20, walkY, up, itself},
			{arrives + 4, foot, y, up, itself}, {42, foot, y, right, itself}, {47, foot + 2*who, y, left, itself},
			{52, foot, y, left, blue}, {56, foot, y, right, blue}, {60, foot + 12*(4-who), walkY, right, blue},
			{68, 340 - 15*who, walkY, right, blue},
		}})
	}
	a.roles = append(a.roles,
		role{figure: stage.Sprite{Picture: fruitPicture, Frame: int(apple)}, poses: []pose{
			{x: 180, y: shelfY}, {beat: 56, x: 180, y: shelfY}, {beat: 63, x: 160, y: shelfY},
			{beat: 66, x: 152, y: 70}, {beat: 69, x: foot, y: walkY - 5},
		}},
		role{figure: playerFigures[0], poses: []pose{
			{38, -20, walkY, right, itself}, {52, 90, walkY, right, itself}, {58, 90, walkY, right, itself},
			{65, foot, walkY, up, itself}, {69, foot, walkY, right, itself}, {76, foot, walkY, right, itself},
			{85, 300, walkY, right, itself},
		}})
	a.lines = []line{{38, 47, 105, 60, "NEARLY..."}, {70, 77, foot, 95, "THANKS!"}}
	return a
}

// hiccups: he eats too fast, and the last ghost comes back up whole.
func hiccups() act {
	const stop = 150
	a := act{title: "HICCUPS", ledges: []room{pavement}}
	for i := range 3 {
		a.roles = append(a.roles, role{figure: stage.Sprite{Picture: blue}, poses: []pose{
			{0, 20 + 25*i, walkY, right, itself}, {12 + 5*i, 70 + 36*i, walkY, right, itself},
		}})
	}
	for i, x := range [...]int{20, 260} {
		a.roles = append(a.roles, role{figure: stage.Sprite{Picture: eyesPicture}, poses: []pose{
			{32 + 11*i, stop, 105, up, itself}, {36 + 11*i, stop, 60, down, itself},
			{40 + 11*i, stop, 60, up, itself}, {46 + 11*i, x, -20, up, itself},
		}})
	}
	a.roles = append(a.roles,
		role{figure: ghostFigures[red], poses: []pose{
			{56, stop, 105, up, itself}, {60, 170, 55, down, itself}, {64, 185, walkY, left, itself},
			{72, 185, walkY, left, itself}, {85, -20, walkY, left, itself},
		}},
		role{figure: playerFigures[0], poses: []pose{
			{0, -20, walkY, right, itself}, {24, stop, walkY, right, itself},
			{31, stop, walkY, up, itself}, {32, stop, 110, up, itself}, {34, stop, walkY, up, itself},
			{42, stop, walkY, up, itself}, {43, stop, 110, up, itself}, {45, stop, walkY, up, itself},
			{55, stop, walkY, up, itself}, {56, stop, 100, up, itself}, {59, stop, walkY, right, itself},
			{70, stop, walkY, left, itself}, {82, -20, walkY, left, itself},
		}})
	a.lines = []line{{31, 36, 110, 100, "HIC!"}, {42, 47, 190, 100, "HIC!"}, {55, 61, 100, 100, "HIC!!!"}, {65, 71, stop, 95, "OOPS"}}
	return a
}
