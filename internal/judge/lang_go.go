package judge

import (
	"context"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"path"
	"regexp"
	"strings"
)

var golang = language{
	extensions:  []string{".go"},
	notCode:     regexp.MustCompile(slashComments + "|`[^`]*`|" + quotedText),
	definitions: goFunctions,
	build:       buildGo,
}

var (
	goFunction = regexp.MustCompile(`(?m)^\s*func\s*(?:\([^()]*?(\w+)\s*\)\s*)?(\w+)\s*\(`)
	goPackage  = regexp.MustCompile(`\bpackage\s+\w+;?`)
	goMain     = regexp.MustCompile(`\bfunc\s+main\s*\(`)
)

// goImports are the packages that a file may use without importing them, as on LeetCode.
var goImports = []string{
	"bytes", "cmp", "container/heap", "container/list", "errors", "fmt", "maps", "math", "math/bits", "math/rand", "os",
	"slices", "sort", "strconv", "strings",
}

func goFunctions(code string) (defined []definition) {
	for _, groups := range goFunction.FindAllStringSubmatch(code, -1) {
		defined = append(defined, definition{name: groups[2], owners: strings.Fields(groups[1])})
	}
	return defined
}

func buildGo(ctx context.Context, w workspace, src source) ([]string, error) {
	compiler, err := findTool("Go", "go")
	if err != nil {
		return nil, err
	}
	call := src.function.name
	if len(src.function.owners) > 0 {
		call = "new(" + src.function.owners[0] + ")." + call
	}
	body := goMain.ReplaceAllString(src.without(goPackage), "func _(")
	if err := errors.Join(
		w.write("solution.go", fmt.Sprintf("package main\n%s//line %s:1:1\n%s", missingGoImports(body), src.fileName(), body)),
		w.writeDriver("driver.go", "driver.go.txt", "MAZEBOT_CALL", call, "MAZEBOT_LABEL", src.function.label()),
	); err != nil {
		return nil, err
	}
	err = w.compile(ctx, compiler, "build", "-ldflags=-s -w", "-o", w.executable(), "driver.go", "solution.go")
	return []string{w.executable()}, err
}

// missingGoImports imports each known package whose name the file uses, but neither declares nor imports.
func missingGoImports(body string) string {
	file, err := parser.ParseFile(token.NewFileSet(), "", "package main\n"+body, 0)
	if err != nil {
		return "" // the compiler will say what is wrong
	}
	missing := map[string]bool{}
	for _, name := range file.Unresolved {
		missing[name.Name] = true
	}
	for _, spec := range file.Imports {
		name := path.Base(strings.TrimSuffix(strings.Trim(spec.Path.Value, `"`), "/v2"))
		if spec.Name != nil {
			name = spec.Name.Name
		}
		delete(missing, name)
	}
	var imports strings.Builder
	for _, importPath := range goImports {
		if missing[path.Base(importPath)] {
			fmt.Fprintf(&imports, "import %q\n", importPath)
		}
	}
	return imports.String()
}
