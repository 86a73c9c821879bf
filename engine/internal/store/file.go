package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	megabyte  = 1 << 20
	lockRetry = 5 * time.Millisecond
	maxLinks  = 40
)

// lockPatience is how long one holder may keep a lock before it counts as stuck.
var lockPatience = 2 * time.Second

// ReadText reads a file of UTF-8, or of UTF-16 with a byte-order mark.
func ReadText(path string, megabytes int) (string, error) {
	// Opening a named pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s: not a regular file of at most %d MB", path, megabytes)
	}
	var file *os.File
	err := onceFree(func() (err error) {
		file, err = os.Open(path)
		return err
	})
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, int64(megabytes)*megabyte+1))
	if err != nil {
		return "", err
	}
	if len(raw) > megabytes*megabyte {
		return "", fmt.Errorf("%s: the file is larger than the limit of %d MB", path, megabytes)
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(raw))
	return text, err
}

// stamp tells one state of a file from another without reading it.
type stamp struct{ info fs.FileInfo } // nil for a file that can't be seen

func stampOf(path string) stamp {
	info, _ := os.Stat(path)
	return stamp{info}
}

func (a stamp) same(b stamp) bool {
	if a.info == nil || b.info == nil {
		return a.info == b.info
	}
	return os.SameFile(a.info, b.info) && a.info.Size() == b.info.Size() && a.info.ModTime().Equal(b.info.ModTime())
}

// lock shuts out other writers of path, in this process and in others. It
// waits as long as a queue of them makes progress, but not for a stuck one.
func lock(path string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	guard := flock.New(path + ".lock")
	seen, since := stampOf(path), time.Now()
	for {
		locked, err := guard.TryLock()
		if err != nil {
			return nil, err
		}
		if locked {
			return func() { guard.Close() }, nil
		}
		if now := stampOf(path); !now.same(seen) {
			seen, since = now, time.Now()
		} else if time.Since(since) > lockPatience {
			return nil, fmt.Errorf("another program holds the lock %s", guard.Path())
		}
		time.Sleep(lockRetry)
	}
}

// replace swaps in a new file, whole or not at all. The caller holds the
// lock, so the draft can have a fixed name and crashes leave no litter.
func replace(path string, content []byte) error {
	path = followLinks(path)
	return swap(path, path+".new", content, 0o600)
}

// WriteFile swaps in a file among the player's own, whole or not at all. It
// takes no lock, and its draft has a name that none of their files can have.
func WriteFile(path string, content []byte) error {
	path = followLinks(path)
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	return swap(path, filepath.Join(folder, ".arcade-"+rand.Text()), content, 0o644)
}

// swap writes a draft and renames it to path. A file that is there keeps its mode.
func swap(path, draft string, content []byte, mode fs.FileMode) error {
	if info, err := os.Stat(path); err == nil {
		if mode = info.Mode().Perm(); mode&0o200 == 0 {
			return fmt.Errorf("%s is read-only", path)
		}
	}
	os.Remove(draft)
	defer os.Remove(draft)
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return rename(draft, path)
}

func rename(from, to string) error {
	return onceFree(func() error { return os.Rename(from, to) })
}

// onceFree tries again while a file is in use. Windows will not rename a file
// that anyone is reading, nor open one that is being renamed.
func onceFree(try func() error) error {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	for began := time.Now(); ; time.Sleep(lockRetry) {
		err := try()
		inUse := runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
		if !inUse || time.Since(began) > lockPatience/2 { // other writers are waiting for the lock
			return err
		}
	}
}

// followLinks returns the file that path stands for, even if it is yet to be made.
func followLinks(path string) string {
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return path
}

// setAside renames a damaged file to the first free name, and leaves a notice
// that begins with what the file is. The caller holds the lock.
func (in *Inbox) setAside(path, what string) error {
	path = followLinks(path)
	n := 1
	for Exists(asideName(path, n)) {
		n++
	}
	if err := rename(path, asideName(path, n)); err != nil {
		return fmt.Errorf("%s %w, and can't be set aside: %w", path, errDamaged, err)
	}
	in.Notify(what + " was damaged, and has been set aside as " + asideName(path, n))
	return nil
}

// Exists reports whether a name is taken, if only by a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func asideName(path string, n int) string { return fmt.Sprintf("%s.damaged-%d", path, n) }

// ReadOrCreate reads a small file, and first makes it, for its owner's eyes
// only, if it is missing. Processes that race to make it all get the same one.
func ReadOrCreate(path string, create func() ([]byte, error)) (string, error) {
	if text, err := ReadText(path, 1); !errors.Is(err, fs.ErrNotExist) {
		return text, err
	}
	unlock, err := lock(path)
	if err != nil {
		return "", err
	}
	defer unlock()
	if text, err := ReadText(path, 1); !errors.Is(err, fs.ErrNotExist) {
		return text, err
	}
	content, err := create()
	if err != nil {
		return "", err
	}
	return string(content), replace(path, content)
}
