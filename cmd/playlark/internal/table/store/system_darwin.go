package store

import "golang.org/x/sys/unix"

func identify(folder string) folderID {
	var stat unix.Stat_t
	if unix.Stat(folder, &stat) != nil {
		return folderID{}
	}
	return folderID{stat.Ino, stat.Btim.Nano()}
}
