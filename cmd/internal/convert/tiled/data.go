package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/klauspost/compress/zstd"
)

const gidBytes = 4

const formatMend = "choose another Tile Layer Format in Map > Map Properties"

// A layerFormat is how a layer stores its gids. Both parsers turn lists into CSV.
type layerFormat struct{ encoding, compression string }

// decode returns exactly count gids, or none and an error.
func (f layerFormat) decode(text string, count int, inflater *inflater) ([]uint32, error) {
	switch f.encoding {
	case "", "csv":
		return decodeCSV(text, count)
	case "base64":
		return f.decodeBase64(text, count, inflater)
	}
	return nil, fmt.Errorf("unknown encoding %.60q; %s", f.encoding, formatMend)
}

func decodeCSV(text string, count int) ([]uint32, error) {
	gids, found := make([]uint32, count), 0
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r <= ' ' }) {
		gid, ok := parseWhole(field, 0, math.MaxUint32)
		if !ok {
			return nil, fmt.Errorf("gid %.60q is not a whole number from 0 to %d", field, uint32(math.MaxUint32))
		}
		if found < count {
			gids[found] = uint32(gid)
		}
		found++
	}
	if found != count {
		return nil, fmt.Errorf("the data has %d gids, not %d; save the map from Tiled again", found, count)
	}
	return gids, nil
}

func (f layerFormat) decodeBase64(text string, count int, inflater *inflater) ([]uint32, error) {
	raw, err := base64.StdEncoding.DecodeString(strings.Map(dropSpace, text))
	if err != nil {
		return nil, fmt.Errorf("%w; save the map from Tiled again", err)
	}
	if f.compression != "" {
		raw, err = inflater.inflate(f.compression, raw, count*gidBytes)
		if err != nil {
			return nil, err
		}
	}
	if len(raw) != count*gidBytes {
		return nil, fmt.Errorf("the data has %d bytes, not %d; save the map from Tiled again", len(raw), count*gidBytes)
	}
	gids := make([]uint32, count)
	for i := range gids {
		gids[i] = binary.LittleEndian.Uint32(raw[i*gidBytes:])
	}
	return gids, nil
}

func dropSpace(r rune) rune {
	if r <= ' ' {
		return -1
	}
	return r
}

// An inflater keeps one zstd decoder for all the chunks of a map.
type inflater struct{ zstd *zstd.Decoder }

func (f *inflater) close() {
	if f.zstd != nil {
		f.zstd.Close()
	}
}

// inflate stops as soon as it has more than maxBytes.
func (f *inflater) inflate(compression string, packed []byte, maxBytes int) (raw []byte, err error) {
	var r io.Reader
	switch compression {
	case "zlib":
		r, err = zlib.NewReader(bytes.NewReader(packed))
	case "gzip":
		r, err = gzip.NewReader(bytes.NewReader(packed))
	case "zstd":
		raw, err = f.inflateZstd(packed, maxBytes)
	default:
		return nil, fmt.Errorf("unknown compression %.60q; %s", compression, formatMend)
	}
	if err == nil && r != nil {
		raw, err = io.ReadAll(io.LimitReader(r, int64(maxBytes)+1))
	}
	if len(raw) > maxBytes || errors.Is(err, zstd.ErrDecoderSizeExceeded) {
		return nil, fmt.Errorf("the %s data inflates %w", compression, limitf("%d bytes, 4 for each tile", maxBytes))
	}
	if err != nil {
		return nil, fmt.Errorf("bad %s data (%w); save the map from Tiled again", compression, err)
	}
	return raw, nil
}

func (f *inflater) inflateZstd(packed []byte, maxBytes int) (raw []byte, err error) {
	if f.zstd == nil {
		f.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
		if err != nil {
			return nil, err
		}
	}
	return f.zstd.DecodeAll(packed, make([]byte, 0, maxBytes))
}
