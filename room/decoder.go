package room

import "encoding/binary"

// decoder reads varints and texts. Past the end or at a bad varint it gives zeros and sets broken.
type decoder struct {
	rest   []byte
	broken bool
}

func (d *decoder) take(n uint64) []byte {
	if n > uint64(len(d.rest)) {
		d.rest, d.broken = nil, true
		return nil
	}
	taken := d.rest[:n]
	d.rest = d.rest[n:]
	return taken
}

func (d *decoder) uint64() uint64 {
	if len(d.rest) > 0 && d.rest[0] < 0x80 { // Most numbers take one byte.
		n := d.rest[0]
		d.rest = d.rest[1:]
		return uint64(n)
	}
	n, size := binary.Uvarint(d.rest)
	if size <= 0 {
		d.rest, d.broken = nil, true
		return 0
	}
	d.rest = d.rest[size:]
	return n
}

func (d *decoder) int64() int64 {
	zigzag := d.uint64()
	return int64(zigzag>>1) ^ -int64(zigzag&1)
}

func (d *decoder) int32() int32 {
	n := d.int64()
	d.broken = d.broken || n != int64(int32(n))
	return int32(n)
}

func (d *decoder) ints(into []int32) {
	for i := range into {
		into[i] = d.int32()
	}
}

func (d *decoder) fixed64() uint64 {
	if b := d.take(8); b != nil {
		return binary.BigEndian.Uint64(b)
	}
	return 0
}

func (d *decoder) bytes() []byte { return d.take(d.uint64()) }
