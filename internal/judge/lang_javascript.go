package judge

import (
	"context"
	"errors"
	"regexp"
	"strconv"
)

var javaScript = language{
	extensions: []string{".js", ".mjs", ".cjs"},
	notCode:    regexp.MustCompile(slashComments + "|`[^`]*`|" + quotedText),
	// A function statement, a function or an arrow given a name, or a method.
	definitions: namesMatching(`\bfunction\s+(\w+)|\b(\w+)\s*[=:]\s*(?:function\b|\([^()]*\)\s*=>)|\b(\w+)\s*\([^()]*\)\s*\{`),
	build:       buildJavaScript,
}

var (
	// The driver runs the file as a script, in which these would be errors.
	javaScriptExport = regexp.MustCompile(`\bexport\s*\{[^}]*\}|\bexport\s+(?:default\b)?`)
	javaScriptClass  = regexp.MustCompile(`\bclass\s+(\w+)`)
)

func buildJavaScript(_ context.Context, w workspace, src source) ([]string, error) {
	node, err := findTool("JavaScript", "node", "nodejs")
	if err != nil {
		return nil, err
	}
	command := []string{node, "driver.cjs", strconv.FormatInt(w.heapMiB(), 10), src.fileName(), src.function.name}
	for _, class := range javaScriptClass.FindAllStringSubmatch(src.code, -1) {
		if class[1] != "extends" {
			command = append(command, class[1])
		}
	}
	return command, errors.Join(
		w.write("solution.txt", src.without(javaScriptExport)),
		w.writeDriver("driver.cjs", "driver.cjs"),
		w.writeDriver("queues.cjs", "queues.cjs"))
}
