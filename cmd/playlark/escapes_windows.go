package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapeCodes makes the console obey the codes for colour and for clearing the screen.
func enableEscapeCodes() {
	for _, f := range []*os.File{os.Stdout, os.Stderr} {
		var mode uint32
		if handle := windows.Handle(f.Fd()); windows.GetConsoleMode(handle, &mode) == nil {
			_ = windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) // Windows 10 and later take it
		}
	}
}
