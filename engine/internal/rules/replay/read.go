package replay

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
)

// The limits of a file, which bound the memory and time that reading one takes.
const (
	megabyte       = 1 << 20
	maxFileBytes   = 4 * megabyte
	maxHeaderBytes = megabyte
	maxUnpacked    = 16 * megabyte
)

// ErrDamaged is part of the error for every file that is cut or altered.
var ErrDamaged = errors.New("the replay is damaged")

// ErrNoReplay is part of the error for a file of another kind.
var ErrNoReplay = errors.New("this is not a replay")

var (
	errInZip    = errors.New("this is a zip archive; unzip it, and open the replay inside")
	errNewer    = errors.New("the replay was written by a newer version of arcade")
	errTooLarge = errors.New("this is larger than any replay")
)

// Open reads a replay's file. Its errors name the file.
func Open(path string, games catalog.Catalog) (r *Replay, err error) {
	err = withFile(path, func(file io.Reader) error {
		r, err = Read(file, games)
		return err
	})
	return r, err
}

func withFile(path string, read func(io.Reader) error) error {
	// Opening a named pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s: %w", path, ErrNoReplay)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := read(file); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Read reads a replay, and refuses any that could not have been recorded. Only
// [Replay.Check] can tell whether the game went as it says.
func Read(source io.Reader, games catalog.Catalog) (*Replay, error) {
	h, r, err := parse(source)
	if err != nil {
		return nil, err
	}
	if base.Catch(func() { err = r.restore(h, games) }) != nil {
		return nil, fmt.Errorf("%w: its map can't be played", ErrDamaged)
	}
	if err != nil {
		return nil, fmt.Errorf("the replay can't be played here: %.200s", err.Error())
	}
	return r, nil
}

// parse returns a valid header, and a replay that lacks what restore adds.
func parse(source io.Reader) (*header, *Replay, error) {
	unpacked, err := unpack(source)
	if err != nil {
		return nil, nil, err
	}
	archive := tar.NewReader(bytes.NewReader(unpacked))
	h, err := readHeader(archive)
	if err != nil {
		return nil, nil, err
	}
	r := &Replay{Date: h.Date, End: h.End, Seating: h.Seating, names: h.Names}
	err = cmp.Or(member(archive, waitsMember, &r.waits), member(archive, changesMember, &r.changes), member(archive, checksMember, &r.checks))
	if err := cmp.Or(err, h.validate(r)); err != nil {
		return nil, nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	for i, naming := range r.names {
		if naming.Name != "" { // which is a vacant seat's
			r.names[i].Name = base.CleanName(naming.Name)
		}
	}
	return h, r, nil
}

// How files of some kinds begin. A tar archive begins with the name of its first member.
const (
	zipStart = "PK\x03\x04"
	tarStart = headerMember + "\x00"
)

// unpack returns the tar archive in a file, as it was written or as it has arrived:
// a browser may have unpacked it, and a mailer or an editor may have added a line end.
func unpack(source io.Reader) ([]byte, error) {
	file, err := io.ReadAll(io.LimitReader(source, maxUnpacked+1))
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(file, []byte(zipStart)):
		return nil, errInZip
	case bytes.HasPrefix(file, []byte(tarStart)) && len(file) > maxUnpacked:
		return nil, errTooLarge
	case bytes.HasPrefix(file, []byte(tarStart)):
		return file, nil
	}
	return gunzip(file)
}

// gunzip reads to the very end, where gzip keeps the sum that shows any change.
func gunzip(file []byte) ([]byte, error) {
	rest := bytes.NewBuffer(file)
	unzipper, err := gzip.NewReader(rest)
	if err != nil {
		return nil, ErrNoReplay
	}
	unzipper.Multistream(false)
	unpacked, err := io.ReadAll(io.LimitReader(unzipper, maxUnpacked+1))
	switch {
	case len(file) > maxFileBytes || len(unpacked) > maxUnpacked:
		return nil, errTooLarge
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, fmt.Errorf("%w: it is cut short", ErrDamaged)
	case err != nil || len(bytes.TrimSpace(rest.Bytes())) > 0:
		return nil, fmt.Errorf("%w: its bytes have been changed", ErrDamaged)
	}
	return unpacked, nil
}

func member(archive *tar.Reader, name string, into *[]byte) error {
	entry, err := archive.Next()
	if err != nil || entry.Name != name || entry.Size > maxUnpacked {
		return fmt.Errorf("it lacks its %s", name)
	}
	*into = make([]byte, entry.Size)
	_, err = io.ReadFull(archive, *into)
	return err
}

func readHeader(archive *tar.Reader) (*header, error) {
	var text []byte
	if member(archive, headerMember, &text) != nil {
		return nil, ErrNoReplay
	}
	h := new(header)
	if len(text) <= maxHeaderBytes && json.Unmarshal(text, h) == nil && h.Format >= firstFormat && h.Format <= format {
		return h, nil
	}
	// The version is read alone, since the rest of a newer file may have any shape.
	var head struct{ Format float64 }
	switch {
	case json.Unmarshal(text, &head) == nil && head.Format > format:
		return nil, errNewer
	case len(text) > maxHeaderBytes:
		return nil, errTooLarge
	}
	return nil, fmt.Errorf("%w: its %s can't be read", ErrDamaged, headerMember)
}

// restore takes from a valid header what depends on the games at hand.
func (r *Replay) restore(h *header, games catalog.Catalog) error {
	game, err := games.Find(h.Game)
	if err != nil {
		return err
	}
	r.Setup = h.setup()
	r.Pick, err = game.Restore(r.Setup, short(h.MapName), h.Random, h.Bots)
	if err != nil {
		return err
	}
	if game.ID != h.Game {
		return fmt.Errorf("its game should be called %s", game.ID)
	}
	if len(h.Bots) != r.Pick.Mode.Seats {
		return fmt.Errorf("it has %d seats, and its mode %d", len(h.Bots), r.Pick.Mode.Seats)
	}
	if h.Day != "" {
		r.Pick.Kind, r.Pick.Day, r.Pick.Setup.Seed = catalog.Daily, h.Day, h.Seed
	}
	mode := r.Pick.Mode
	mayBeVacant := mode.FewestSeats > 0 || mode.Together || h.Challenge != ""
	for _, stored := range h.Moves {
		if stored.Vacant && !mayBeVacant {
			return errors.New("it leaves a seat empty that must be filled")
		}
		r.moves = append(r.moves, stored.move())
	}
	return nil
}
