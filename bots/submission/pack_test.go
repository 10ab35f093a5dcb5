package submission

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"testing"
)

// No free program writes RAR, so the tests do. Their compression is the
// format's own with literals only; a solid archive states its code tables once,
// so that no file can be unpacked without those before it.
type rarOptions struct {
	solid, encrypted, split bool
	// dictionary is the RAR 5 exponent: 128 KB shifted left by it.
	dictionary uint64
	// declared, if not 0, replaces every file's unpacked size.
	declared uint64
	// blake2, if not nil, stands in for every file's CRC-32.
	blake2 []byte
}

type bitWriter struct {
	data []byte
	bits int
}

func (w *bitWriter) write(value, width int) {
	for width--; width >= 0; width-- {
		if w.bits%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.bits/8] |= byte(value>>width&1) << (7 - w.bits%8)
		w.bits++
	}
}

const symbolWidth = 9

// tables gives every symbol of the main table a code that is its own number.
func (w *bitWriter) tables(symbols int) {
	for range 20 {
		w.write(5, 4)
	}
	for range symbols {
		w.write(symbolWidth, 5)
	}
}

func (w *bitWriter) literals(data []byte) {
	for _, b := range data {
		w.write(int(b), symbolWidth)
	}
}

func flag(set bool, value uint64) uint64 {
	if set {
		return value
	}
	return 0
}

func varints(values ...uint64) (data []byte) {
	for _, value := range values {
		data = binary.AppendUvarint(data, value)
	}
	return data
}

func rar5Block(header []byte) []byte {
	sized := append(varints(uint64(len(header))), header...)
	return append(binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(sized)), sized...)
}

func rar5Data(data []byte, withTables bool) []byte {
	var w bitWriter
	if withTables {
		w.tables(306 + 64 + 16 + 44)
	}
	w.literals(data)
	const lastBlock, threeSizeBytes = 0x40, 2 << 3
	flags := byte(flag(withTables, 0x80)) | lastBlock | threeSizeBytes | byte((w.bits-1)%8)
	size := binary.LittleEndian.AppendUint32(nil, uint32(len(w.data)))[:3]
	return append(append([]byte{flags, 0x5a ^ flags ^ size[0] ^ size[1] ^ size[2]}, size...), w.data...)
}

func packRAR5(entries []Entry, options rarOptions) []byte {
	archive := []byte("Rar!\x1a\x07\x01\x00")
	if options.encrypted {
		const saltBytes = 16
		return append(archive, rar5Block(append(varints(4, 0, 0, 0, 1), make([]byte, saltBytes)...))...)
	}
	archive = append(archive, rar5Block(varints(1, 0, flag(options.solid, 4)))...)
	for i, entry := range entries {
		follows := options.solid && i > 0
		packed := rar5Data(entry.Data, !follows)
		size := uint64(len(entry.Data))
		if options.declared != 0 {
			size = options.declared
		}
		const fileBlock, hasData, hasCRC, normalMethod = 2, 2, 4, 3 << 7
		header := varints(fileBlock, hasData, uint64(len(packed)), hasCRC, size, 0)
		header = binary.LittleEndian.AppendUint32(header, crc32.ChecksumIEEE(entry.Data))
		var extra []byte
		if options.blake2 != nil {
			const hasExtra, hashRecord = 1, 2
			extra = append(varints(uint64(2+len(options.blake2)), hashRecord, 0), options.blake2...)
			header = varints(fileBlock, hasData|hasExtra, uint64(len(extra)), uint64(len(packed)), 0, size, 0)
		}
		header = append(header, varints(flag(follows, 0x40)|normalMethod|options.dictionary<<10, 0, uint64(len(entry.Path)))...)
		archive = append(append(archive, rar5Block(slices.Concat(header, []byte(entry.Path), extra))...), packed...)
	}
	return append(archive, rar5Block(varints(5, 0, 0))...)
}

func rar4Block(kind byte, flags uint64, body []byte) []byte {
	header := binary.LittleEndian.AppendUint16([]byte{kind}, uint16(flags))
	header = append(binary.LittleEndian.AppendUint16(header, uint16(7+len(body))), body...)
	return append(binary.LittleEndian.AppendUint16(nil, uint16(crc32.ChecksumIEEE(header))), header...)
}

func rar4Data(data []byte, withTables bool) []byte {
	var w bitWriter
	if withTables {
		w.write(0, 2)
		w.tables(299 + 60 + 17 + 28)
	}
	w.literals(data)
	const endOfFile = 256
	w.write(endOfFile, symbolWidth)
	w.write(0, 2)
	return w.data
}

func packRAR4(entries []Entry, options rarOptions) []byte {
	archive := append([]byte("Rar!\x1a\x07\x00"), rar4Block(0x73, flag(options.solid, 8)|flag(options.split, 1), make([]byte, 6))...)
	for i, entry := range entries {
		follows := options.solid && i > 0
		packed := rar4Data(entry.Data, !follows)
		body, _ := binary.Append(nil, binary.LittleEndian, struct {
			Packed, Size    uint32
			Host            uint8
			CRC, Time       uint32
			Version, Method uint8
			NameSize        uint16
			Attributes      uint32
		}{uint32(len(packed)), uint32(len(entry.Data)), 2, crc32.ChecksumIEEE(entry.Data), 0, 29, 0x33, uint16(len(entry.Path)), 0})
		continues := options.split && i == len(entries)-1
		flags := 0x8000 | flag(follows, 0x10) | flag(options.encrypted, 4) | flag(continues, 2)
		archive = append(append(archive, rar4Block(0x74, flags, append(body, entry.Path...))...), packed...)
	}
	return append(archive, rar4Block(0x7b, flag(options.split, 1), nil)...)
}

func packZIP(t testing.TB, entries []Entry, flags uint16) []byte {
	t.Helper()
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, entry := range entries {
		file, err := writer.CreateHeader(&zip.FileHeader{Name: entry.Path, Method: zip.Deflate, Flags: flags})
		if err == nil {
			_, err = file.Write(entry.Data)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}
