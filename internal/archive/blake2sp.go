package archive

import (
	"encoding/binary"
	"math/bits"
)

const (
	blockBytes  = 64
	digestBytes = 32
	lanes       = 8
)

// blake2sp deals the data's blocks to eight BLAKE2s leaves, and hashes their digests.
// Go's own BLAKE2s takes none of the tree's parameters.
func blake2sp(data []byte) []byte {
	var digests []byte
	for lane := range lanes {
		var dealt []byte
		for at := lane * blockBytes; at < len(data); at += lanes * blockBytes {
			dealt = append(dealt, data[at:min(len(data), at+blockBytes)]...)
		}
		digests = append(digests, treeNode(dealt, uint32(lane), 0, lane == lanes-1)...)
	}
	return treeNode(digests, 0, 1, true)
}

// The initial value and the order of the message's words in each round, from RFC 7693.
var (
	blakeIV    = [8]uint32{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19}
	blakeOrder = [10]uint64{
		0x0123456789abcdef, 0xea489fd61c02b753, 0xb8c052fdae367194, 0x7931dcbe265a40f8, 0x905724afe1bc683d,
		0x2c6a0b834d75fe19, 0xc51fed4a0763928b, 0xdb7ec13950f4862a, 0x6fe9b308c2d714a5, 0xa2847615fb9e3cd0,
	}
)

func treeNode(data []byte, offset, depth uint32, lastNode bool) (digest []byte) {
	const treeDepth = 2
	state := blakeIV
	state[0] ^= digestBytes | lanes<<16 | treeDepth<<24
	state[2] ^= offset
	state[3] ^= depth<<16 | digestBytes<<24
	for at, last := 0, false; !last; {
		var block [blockBytes]byte
		at += copy(block[:], data[at:])
		last = at == len(data)
		var v [16]uint32
		copy(v[:], state[:])
		copy(v[8:], blakeIV[:])
		v[12] ^= uint32(at) // no file here reaches 4 GB
		if last {
			v[14] = ^v[14]
		}
		if last && lastNode {
			v[15] = ^v[15]
		}
		mix(&v, &block)
		for i := range state {
			state[i] ^= v[i] ^ v[i+8]
		}
	}
	for _, word := range state {
		digest = binary.LittleEndian.AppendUint32(digest, word)
	}
	return digest
}

// mix goes down the four columns and then the four diagonals, in each round.
func mix(v *[16]uint32, block *[blockBytes]byte) {
	for _, order := range blakeOrder {
		for i := range 8 {
			slant := i / 4
			a, b, c, d := i%4, 4+(i+slant)%4, 8+(i+2*slant)%4, 12+(i+3*slant)%4
			for _, turns := range [2][2]int{{16, 12}, {8, 7}} {
				v[a] += v[b] + binary.LittleEndian.Uint32(block[4*(order>>60):])
				v[d] = bits.RotateLeft32(v[d]^v[a], -turns[0])
				v[c] += v[d]
				v[b] = bits.RotateLeft32(v[b]^v[c], -turns[1])
				order <<= 4
			}
		}
	}
}
