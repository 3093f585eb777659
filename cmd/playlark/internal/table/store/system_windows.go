package store

import (
	"os"

	"golang.org/x/sys/windows"
)

// tryLock locks a file until it is closed, which the system does for a killed process.
func tryLock(f *os.File) error {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(f.Fd()), flags, 0, 1, 0, new(windows.Overlapped))
	if err == windows.ERROR_LOCK_VIOLATION {
		return ErrInUse
	}
	return err
}

func identify(folder string) folderID {
	f, err := os.Open(folder)
	if err != nil {
		return folderID{}
	}
	defer f.Close()
	var info windows.ByHandleFileInformation
	if windows.GetFileInformationByHandle(windows.Handle(f.Fd()), &info) != nil {
		return folderID{}
	}
	return folderID{uint64(info.FileIndexHigh)<<32 | uint64(info.FileIndexLow), info.CreationTime.Nanoseconds()}
}
