package judge

import (
	"context"
	"errors"
	"regexp"
	"runtime"
)

var python = language{
	extensions:  []string{".py"},
	notCode:     regexp.MustCompile(`#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|` + quotedText),
	definitions: namesMatching(`\bdef\s+(\w+)`),
	build:       buildPython,
}

func buildPython(_ context.Context, w workspace, src source) ([]string, error) {
	tools := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		tools = []string{"py", "python"} // there, python3 is often only a link to the shop
	}
	interpreter, err := findTool("Python", tools...)
	if err != nil {
		return nil, err
	}
	err = errors.Join(w.write("solution.txt", src.text), w.writeDriver("driver.py", "driver.py"))
	return []string{interpreter, "-B", "driver.py", src.fileName(), src.function.name}, err
}
