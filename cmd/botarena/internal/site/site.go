// Package site serves the built playground.
package site

import (
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/lpar/gzipped/v2"
)

// Files is the site inside this binary. It is nil unless build.sh built it.
var Files fs.FS

// The system's own table can be wrong, as Windows' often is for .js.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".txt":  "text/plain; charset=utf-8",
	".wasm": "application/wasm",
}

// Handler serves files, in brotli or gzip where a compressed copy stands beside one.
func Handler(files fs.FS) http.Handler {
	compressed := gzipped.FileServer(gzipped.FS(files))
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" {
			r.URL.Path = "/index.html"
		}
		header := w.Header()
		if contentType, known := contentTypes[path.Ext(r.URL.Path)]; known {
			header.Set("Content-Type", contentType)
		}
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-cache")
		if _, err := fs.Stat(files, r.URL.Path[1:]); err == nil && strings.HasPrefix(r.URL.Path, "/assets/") {
			header.Set("Cache-Control", "public, max-age=31536000, immutable") // named by their content
		}
		compressed.ServeHTTP(w, r)
	})
	return mux
}
