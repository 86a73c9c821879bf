package replay

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"runtime"
	"slices"
)

// Bytes returns the replay's file.
func (r *Replay) Bytes() []byte {
	var file bytes.Buffer
	header, err := json.Marshal(r.header())
	zipper := gzip.NewWriter(&file)
	archive := tar.NewWriter(zipper)
	add := func(name string, content []byte) error {
		if err := archive.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(content))}); err != nil {
			return err
		}
		// Local play has one thread, so a tick that falls due gets its turn between pieces.
		const pieceBytes = 1024
		for piece := range slices.Chunk(content, pieceBytes) {
			if _, err := archive.Write(piece); err != nil {
				return err
			}
			runtime.Gosched()
		}
		return zipper.Flush() // each member gets codes that suit it
	}
	err = cmp.Or(err, add(headerMember, header), add(waitsMember, r.waits), add(changesMember, r.changes), add(checksMember, r.checks))
	if err := cmp.Or(err, archive.Close(), zipper.Close()); err != nil {
		panic(err) // writing to memory fails only through a bug
	}
	return file.Bytes()
}
