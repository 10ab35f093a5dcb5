// Command pack turns each folder in a staging folder into an archive, and
// lists their checksums in SHA256SUMS. It spares build.sh from needing zip.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: pack STAGING RELEASE")
	}
	if err := packAll(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func packAll(staging, release string) error {
	folders, err := os.ReadDir(staging)
	if err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, folder := range folders {
		name, write := folder.Name()+".tar.gz", writeTar
		if strings.Contains(name, "windows") || strings.Contains(name, "site") {
			name, write = folder.Name()+".zip", writeZip
		}
		var archive bytes.Buffer
		if err := write(&archive, os.DirFS(filepath.Join(staging, folder.Name()))); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(release, name), archive.Bytes(), 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
	}
	return os.WriteFile(filepath.Join(release, "SHA256SUMS"), sums.Bytes(), 0o644)
}

func writeZip(out io.Writer, files fs.FS) error {
	archive := zip.NewWriter(out)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func writeTar(out io.Writer, files fs.FS) error {
	zipped := gzip.NewWriter(out)
	archive := tar.NewWriter(zipped)
	return errors.Join(archive.AddFS(files), archive.Close(), zipped.Close())
}
