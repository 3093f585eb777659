package store

import "golang.org/x/sys/unix"

func identify(folder string) (id folderID) {
	var stat unix.Statx_t
	if unix.Statx(unix.AT_FDCWD, folder, 0, unix.STATX_INO|unix.STATX_BTIME, &stat) != nil {
		return id
	}
	if id.Number = stat.Ino; stat.Mask&unix.STATX_BTIME != 0 {
		id.Made = stat.Btime.Sec*1e9 + int64(stat.Btime.Nsec)
	}
	return id
}
