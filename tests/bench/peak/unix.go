//go:build unix

// Package peak measures the memory of a process that has ended.
package peak

import (
	"os"
	"runtime"
	"syscall"
)

func MB(state *os.ProcessState) float64 {
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" { // which counts bytes, where the others count KB
		return peak / (1 << 20)
	}
	return peak / (1 << 10)
}
