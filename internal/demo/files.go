package demo

import (
	"crypto/sha256"
	"fmt"
	"mime"
	"os"
	"path/filepath"
	"strings"

	"mazebot/bot/discord"
)

// attach describes a file on this machine as an upload. A terminal quotes the path of a file that is dropped on it.
func attach(typed string) (discord.Attachment, error) {
	path := strings.Trim(typed, `"'`)
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return discord.Attachment{}, mistakef("No file is there. Give the path of one, such as examples/leetcode.txt.")
	}
	return discord.Attachment{Filename: info.Name(), ContentType: mime.TypeByExtension(filepath.Ext(path)), Size: info.Size(), URL: path}, nil
}

// filesFolder is the same in every run, so that a seeded transcript repeats with its paths. Windows has no user ids,
// but gives each user a temporary folder.
func filesFolder(tempDir string) string {
	return filepath.Join(tempDir, fmt.Sprint("mazebot-files-", max(0, os.Getuid())))
}

// save keeps a file that the bot attached, and gives its path. That follows from the content,
// so no run overwrites another's picture with a different one.
func save(folder string, file discord.File) (string, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	// Another user can have taken the name first. Their link is refused here, and their folder by Chmod.
	if info, err := os.Lstat(folder); err != nil || !info.IsDir() {
		return "", fmt.Errorf("%s is not a folder", folder)
	}
	if err := os.Chmod(folder, 0o700); err != nil {
		return "", err
	}
	name, sum := filepath.Base(file.Name), sha256.Sum256(file.Data)
	extension := filepath.Ext(name)
	path := filepath.Join(folder, fmt.Sprintf("%s-%x%s", strings.TrimSuffix(name, extension), sum[:4], extension))
	return path, os.WriteFile(path, file.Data, 0o600)
}
