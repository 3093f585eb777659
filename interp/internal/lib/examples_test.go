package lib_test

import (
	"regexp"
	"testing"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/scripttest"
)

func TestScripts(t *testing.T) { scripttest.RunFiles(t, "*/testdata/*.star") }

var checkedLine = regexp.MustCompile(`(?m)^(\s*)(.+?)\s+# => (.+)$`)

func TestEveryBuiltinHasADocAndAnExampleThatRuns(t *testing.T) {
	for _, family := range builtin.Families() {
		funcs := family.Funcs
		for _, kind := range family.Types {
			funcs = append(funcs[:len(funcs):len(funcs)], kind.Methods...)
		}
		for _, fn := range funcs {
			t.Run(family.Name+"/"+fn.Name(), func(t *testing.T) {
				if fn.Doc == "" || fn.Example == "" {
					t.Fatal("it lacks a doc or an example")
				}
				scripttest.Run(t, "example", checkedLine.ReplaceAllString(fn.Example, "${1}expect($2, $3)"))
			})
		}
	}
}
