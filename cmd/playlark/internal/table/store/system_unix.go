//go:build unix

package store

import (
	"os"

	"golang.org/x/sys/unix"
)

// tryLock locks a file until it is closed, which the system does for a killed process.
func tryLock(f *os.File) error {
	err := unix.Flock(int(f.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	if err == unix.EWOULDBLOCK {
		return ErrInUse
	}
	return err
}
