//go:build !windows

package main

func enableEscapeCodes() {}
