//go:build !unix

package peak

import "os"

// MB is not known here, and the table says so.
func MB(*os.ProcessState) float64 { return 0 }
