package zonelib_test

import (
	"testing"

	"playlark/interp/internal/scripttest"
)

func TestScripts(t *testing.T) { scripttest.RunFiles(t, "testdata/*.star") }
