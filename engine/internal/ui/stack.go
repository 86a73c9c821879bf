package ui

import (
	"cmp"
	"slices"

	"arcade/engine/internal/ui/menu"
	"arcade/engine/internal/ui/play"
	"arcade/engine/internal/ui/route"
)

// Top returns the screen on show, or nil once the last has closed.
func (a *App) Top() route.Screen {
	if len(a.screens) == 0 {
		return nil
	}
	return a.screens[len(a.screens)-1]
}

// follow takes a route that the screen at some depth of the stack has returned.
func (a *App) follow(depth int, to route.Route) {
	if to == route.Stay() {
		return
	}
	a.err, a.stale = cmp.Or(a.err, to.Err), true
	a.Surface.ForgetClicks()
	home, homeDepth := a.home()
	switch {
	case to.Play != nil:
		to.Open = play.Start(a.Services, *to.Play, home)
	case to.Challenges != nil:
		to.Open = menu.NewChallenges(a.Services, to.Challenges)
	}
	keep := [...]int{route.Nothing: len(a.screens), route.AboveThis: depth + 1, route.This: depth, route.ToHome: homeDepth + 1, route.All: 0}
	for len(a.screens) > keep[to.Close] {
		top := a.Top()
		a.screens = slices.Delete(a.screens, len(a.screens)-1, len(a.screens))
		top.Close()
	}
	if to.Open != nil {
		a.screens = append(a.screens, to.Open)
		a.follow(len(a.screens)-1, to.Open.Update(to.Open)) // so that it is ready for the very next key
	}
}

// followTop takes a route of the screen on show.
func (a *App) followTop(to route.Route) { a.follow(len(a.screens)-1, to) }

// home returns the name and the depth of the screen that a game goes back to.
func (a *App) home() (name string, depth int) {
	for at, screen := range a.screens {
		if home, is := screen.(route.HomeScreen); is {
			name, depth = home.HomeName(), at
		}
	}
	return name, depth
}

// updateScreens lets every screen catch up. Those below one that opens or
// closes a screen are then asked again, since what covers them has changed.
func (a *App) updateScreens() {
	for depth := 0; depth < len(a.screens); depth++ {
		to := a.screens[depth].Update(a.Top())
		a.follow(depth, to)
		if to != route.Stay() && to.Err == nil {
			depth = -1
		}
	}
}

// typing reports whether the top screen takes every key as it comes.
func (a *App) typing() bool {
	typist, is := a.Top().(route.Typist)
	return is && typist.Typing()
}

// seated reports whether anyone is playing, under whatever is on top.
func (a *App) seated() bool {
	return slices.ContainsFunc(a.screens, func(screen route.Screen) bool {
		sitter, is := screen.(route.Sitter)
		return is && sitter.Seated()
	})
}
