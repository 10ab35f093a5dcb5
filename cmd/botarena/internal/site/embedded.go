//go:build site

package site

import (
	"embed"
	"io/fs"
)

//go:embed all:files
var embedded embed.FS

func init() { Files, _ = fs.Sub(embedded, "files") }
