//go:build !unix

package main

import "os"

// peakMB is not known here, and the table says so.
func peakMB(*os.ProcessState) float64 { return 0 }
