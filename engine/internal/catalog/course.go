package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"arcade/engine/internal/store"
	"arcade/maps"
)

// TourName is what a game's round of several maps is chosen by.
const TourName = "tour"

// Course is something to play on: a map, or a tour of several.
type Course struct {
	Name string
	Maps []*maps.Map
	Path string // of a player's own map
	Err  error  // why it can't be played

	game string // as the file says; empty if it can't be read
}

// About describes the course in a line.
func (c Course) About() string {
	switch {
	case c.Err != nil:
		first, _, _ := strings.Cut(c.Err.Error(), "\n")
		return "broken: " + store.Printable(first)
	case len(c.Maps) > 1:
		return fmt.Sprintf("%d maps in turn", len(c.Maps))
	case c.Maps[0].About != "":
		return store.Printable(c.Maps[0].About)
	}
	return store.Printable(c.Maps[0].Name)
}

// builtinNames returns the names of the built-in courses, the default first.
func (g *Game) builtinNames() []string {
	if len(g.Tour) > 0 {
		return append([]string{TourName}, g.MapNames...)
	}
	return g.MapNames
}

func (g *Game) builtin(name string) Course {
	files := []string{name}
	if name == TourName {
		files = g.Tour
	}
	return Course{Name: name, game: g.ID, Maps: g.read(files...)}
}

// read returns built-in maps by their names.
func (g *Game) read(names ...string) (list []*maps.Map) {
	for _, name := range names {
		source := must(g.Maps.Open(name + ".txt"))
		list = append(list, must(maps.Read(source)))
		source.Close()
	}
	return list
}

// Courses returns what a game can be played on: the built-in courses, the
// default first, then those of the player's own that are for it or for no
// game that can be told.
func (g *Game) Courses(own []Course) (courses []Course) {
	for _, name := range g.builtinNames() {
		courses = append(courses, g.builtin(name))
	}
	for _, course := range own {
		if course.game != g.ID && course.game != "" {
			continue
		}
		if slices.ContainsFunc(courses, func(other Course) bool { return sameName(other.Name, course.Name) }) {
			course.Name = store.Printable(filepath.Base(course.Path)) + "~"
		}
		courses = append(courses, course)
	}
	return courses
}

// ForNoGame reports whether a broken file does not tell which game it is for.
func (c Course) ForNoGame() bool { return c.game == "" }

// GameID returns the game that the course is for.
func (c Course) GameID() string { return c.game }

// Fingerprint identifies the course by its content, as the high scores do.
func (c Course) Fingerprint() string { return fingerprint(c.Maps) }

// Source returns the file of a single map, as UTF-8.
func (g *Game) Source(course Course) (string, error) {
	if course.Path != "" {
		return store.ReadText(course.Path, 1)
	}
	raw, err := fs.ReadFile(g.Maps, course.Name+".txt")
	return string(raw), err
}

// OwnFolder returns where players keep their own maps.
func OwnFolder() (string, error) {
	config, err := store.ConfigDir()
	return filepath.Join(config, "maps"), err
}

// OwnCourses reads the player's own maps, and those in folders below.
func (c Catalog) OwnCourses() (courses []Course) {
	folder, err := OwnFolder()
	if err != nil {
		return nil
	}
	for _, pattern := range []string{"*", "*/*"} {
		names, _ := fs.Glob(os.DirFS(folder), pattern) // fails only for a bad pattern
		for _, name := range names {
			path := filepath.Join(folder, name)
			// Hidden files and editors' backups are no maps, and a pipe would never open.
			skip := strings.HasPrefix(name, ".") || strings.Contains(name, "/.") || strings.HasSuffix(name, "~")
			if info, err := os.Stat(path); !skip && (err != nil || info.Mode().IsRegular()) {
				courses = append(courses, c.ReadCourse(path))
			}
		}
	}
	return courses
}

// ReadCourse reads a map file, and checks it with the game that it names.
func (c Catalog) ReadCourse(path string) Course {
	base := filepath.Base(path)
	course := Course{Name: store.Printable(strings.TrimSuffix(base, filepath.Ext(base))), Path: path}
	file, err := os.Open(path)
	if err != nil {
		course.Err = err
		return course
	}
	defer file.Close()
	m, err := maps.Read(file)
	if err != nil {
		course.Err = err
		return course
	}
	game, err := c.Find(m.Game)
	if err != nil {
		course.Err = m.GameFault(err.Error())
		return course
	}
	course.game, course.Maps = game.ID, []*maps.Map{m}
	var faults []error
	for _, fault := range game.CheckMap(m) {
		faults = append(faults, fault)
	}
	course.Err = errors.Join(faults...)
	return course
}

// Course finds what a game is to be played on: by the name of a built-in or
// own course, or as a file. No name means the default.
func (c Catalog) Course(g *Game, name string) (Course, error) {
	if name == "" {
		return g.builtin(g.builtinNames()[0]), nil
	}
	courses := g.Courses(c.OwnCourses())
	names := namesOf(courses, func(course Course) string { return course.Name })
	var course Course
	if i, err := Choose(g.ID+" map", strings.TrimPrefix(name, g.ID+"/"), names); err == nil {
		course = courses[i]
	} else if _, missing := os.Stat(name); errors.Is(missing, fs.ErrNotExist) {
		return course, fmt.Errorf("%w, or give the path of a file", err)
	} else {
		course = c.ReadCourse(name)
	}
	if course.Err != nil {
		first, rest, _ := strings.Cut(course.Err.Error(), "\n")
		if rest != "" {
			first += ` (and more: see "arcade maps check")`
		}
		return course, fmt.Errorf("map %s: %s", course.Path, first)
	}
	if course.game != g.ID {
		return course, fmt.Errorf("map %s is for %s, not %s", course.Path, course.game, g.ID)
	}
	return course, nil
}
