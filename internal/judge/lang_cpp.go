package judge

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
)

var cpp = language{
	extensions: []string{".cpp", ".cc", ".cxx", ".c++", ".h", ".hpp"},
	// A number comes first, so that the marks in 1'000'000 do not open a character.
	notCode:     regexp.MustCompile(slashComments + `|\b\d+(?:'\d+)+|` + quotedText),
	definitions: classMembers,
	build:       buildCpp,
}

// rareCppNames are those of headers that drivers/library.h leaves out.
var rareCppNames = regexp.MustCompile(`\b(?:views|span|chrono|mt19937|random_device|complex|regex|variant|valarray|forward_list)\b`)

func buildCpp(ctx context.Context, w workspace, src source) ([]string, error) {
	compiler, err := findTool("C++", "g++", "clang++", "c++")
	if err != nil {
		return nil, err
	}
	call := "::" + src.function.name
	if owners := src.function.owners; src.function.inClass(src.code) {
		call = "std::make_unique<::" + strings.Join(owners, "::") + ">()->" + src.function.name
	} else if len(owners) > 0 {
		call = "::" + strings.Join(owners, "::") + call
	}
	library := "library.h"
	if rareCppNames.MatchString(src.code) {
		library = "bits/stdc++.h"
	}
	if err := errors.Join(
		w.write("solution.inc", fmt.Sprintf("#line 1 %q\n%s\n", src.fileName(), src.text)),
		w.writeDriver("library.h", "library.h"),
		w.writeDriver("fallback/bits/stdc++.h", "library.h"), // only GCC has its own
		w.writeDriver("driver.cpp", "driver.cpp", "MAZEBOT_LIBRARY", library, "MAZEBOT_CALL", call, "MAZEBOT_LABEL", src.function.label()),
	); err != nil {
		return nil, err
	}
	// The two definitions have the standard library check indexes, much as LeetCode's sanitizer would.
	err = w.compile(ctx, compiler, "-std=c++2a", "-O1", "-w", "-pipe", "-pthread",
		"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
		"-idirafter", "fallback", "-iquote", filepath.Dir(src.path), "-o", w.executable(), "driver.cpp")
	return []string{w.executable()}, err
}

// inClass reports whether the innermost owner is a class, and not a namespace.
func (d definition) inClass(code string) bool {
	if len(d.owners) == 0 {
		return false
	}
	return regexp.MustCompile(`\b(?:class|struct)\s+` + d.owners[len(d.owners)-1] + `\b`).MatchString(code)
}
