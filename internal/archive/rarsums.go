package archive

import (
	"bytes"
	"encoding/binary"
)

// fields reads a RAR 5 header. Past its end there are only zeros.
type fields []byte

func (f *fields) number() uint64 {
	value, size := binary.Uvarint(*f)
	if size <= 0 {
		size = len(*f)
	}
	*f = (*f)[size:]
	return value
}

func (f *fields) take(size uint64) fields {
	taken := (*f)[:min(size, uint64(len(*f)))]
	*f = (*f)[len(taken):]
	return taken
}

// blake2Sums has the BLAKE2sp checksum of each entry of a RAR 5 in turn, or nil for one with
// none. The decoder checks every header, and a file's CRC-32, but passes over these.
func blake2Sums(archive []byte) (sums [][]byte) {
	const crcBytes, fileBlock, hasExtra, hasData, hashRecord, blake2 = 4, 2, 1, 2, 2, 0
	blocks, isRAR5 := bytes.CutPrefix(archive, []byte("Rar!\x1a\x07\x01\x00"))
	for rest := fields(blocks); isRAR5 && len(rest) > 0; {
		rest.take(crcBytes)
		header := rest.take(rest.number())
		kind, flags := header.number(), header.number()
		var extraSize uint64
		if flags&hasExtra != 0 {
			extraSize = header.number()
		}
		if flags&hasData != 0 {
			rest.take(header.number())
		}
		if kind != fileBlock {
			continue
		}
		var sum []byte
		for extra := header[len(header)-int(min(extraSize, uint64(len(header)))):]; len(extra) > 0; {
			if record := extra.take(extra.number()); record.number() == hashRecord && record.number() == blake2 {
				sum = record
			}
		}
		sums = append(sums, sum)
	}
	return sums
}
