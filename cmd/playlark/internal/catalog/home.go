package catalog

import (
	"os"
	"path/filepath"
	"runtime"
)

// Home returns the folder of what Playlark keeps between runs.
func Home() (string, error) {
	if home := os.Getenv("PLAYLARK_HOME"); home != "" {
		return home, nil
	}
	if state := os.Getenv("XDG_STATE_HOME"); state != "" {
		return filepath.Join(state, "playlark"), nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		config, err := os.UserConfigDir()
		return filepath.Join(config, "playlark"), err
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state", "playlark"), err
}
