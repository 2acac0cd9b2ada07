// Package view holds every message and all its wording, as pure functions. Its files are named as those of package bot.
package view
