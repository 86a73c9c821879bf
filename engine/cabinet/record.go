package cabinet

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
)

func addRecordFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("record", "", "write the game's replay to `FILE`")
}

// checkWritable finds out before the work is done whether its file could be written.
func checkWritable(path string) error {
	info, err := os.Stat(path)
	switch {
	case path == "":
		return errors.New("the name of the file to write is empty")
	case err == nil && !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a regular file", path)
	case err == nil && info.Mode().Perm()&0o200 == 0:
		return fmt.Errorf("%s is read-only", path)
	}
	trial, err := os.CreateTemp(filepath.Dir(path), ".arcade-")
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s can't be written: %w", path, failed.Err)
	} else if err != nil {
		return err
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}
