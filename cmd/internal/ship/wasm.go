package ship

import (
	"encoding/binary"
	"errors"
	"slices"
)

// smallModuleFlags turn inlining off in the packages in which a frame spends no time, which makes the module a good deal smaller.
func smallModuleFlags() []string {
	var flags []string
	for _, pattern := range []string{
		"bufio", "bytes", "compress/...", "context", "crypto/...", "encoding/json", "encoding/xml", "fmt", "hash/...", "image/...",
		"internal/poll", "internal/reflectlite", "internal/strconv", "io/...", "os", "reflect", "regexp/...", "strconv", "strings", "syscall", "time",
		"embed", "encoding/base64", "encoding/hex", "html", "path/filepath", "sort", "internal/bisect", "internal/fmtsort", "internal/godebug", "path", "runtime", "runtime/debug", "unicode",
		"github.com/tidwall/...", "golang.org/x/text/...",
		Module + "/cmd/...", Module + "/replay", Module + "/internal/charset", Module + "/internal/jsontext",
		Module + "/room/roomfile/...", Module + "/engine/analysis", Module + "/internal/safefile", Module + "/internal/walk",
		Module + "/state/puzzlescript/internal/compiler", Module + "/state/puzzlescript/internal/syntax",
	} {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	return flags
}

// These are from WebAssembly's binary format.
const (
	wasmHeaderBytes = 8
	dataSection     = 11
	// A segment opens with its mode, and an expression for its address: the instruction i32.const, a number, and end.
	activeSegment, i32Const, end = 0x00, 0x41, 0x0b
)

var errUnknownLayout = errors.New("the WebAssembly module is not laid out as Go's linker was known to")

// joinSegments rewrites a module's memory image as one segment. Go's linker cuts it into up to 100,000, to leave runs of zeros out.
// But gzip shrinks zeros to nothing, and the segments' addresses hardly at all.
func joinSegments(module []byte) ([]byte, error) {
	in := &wasmReader{rest: module}
	joined := slices.Clone(in.take(wasmHeaderBytes))
	for len(in.rest) > 0 {
		id := in.number()
		section := in.take(in.number())
		if id == dataSection {
			var err error
			section, err = joinedData(section)
			if err != nil {
				return nil, err
			}
		}
		joined = append(binary.AppendUvarint(append(joined, byte(id)), uint64(len(section))), section...)
	}
	return joined, in.err
}

func joinedData(section []byte) ([]byte, error) {
	in := &wasmReader{rest: section}
	var image []byte
	for left := in.number(); left > 0 && in.err == nil; left-- {
		in.expect(activeSegment, i32Const)
		address := int(in.number()) // It is signed, but no address is negative.
		in.expect(end)
		segment := in.take(in.number())
		image = append(image, make([]byte, max(0, address+len(segment)-len(image)))...)
		copy(image[address:], segment)
	}
	const segments, address = 1, 0
	opening := []byte{segments, activeSegment, i32Const, address, end}
	return append(binary.AppendUvarint(opening, uint64(len(image))), image...), in.err
}

// wasmReader remembers a failure, after which it has nothing left.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() { r.rest, r.err = nil, errUnknownLayout }

func (r *wasmReader) take(length uint64) []byte {
	if length > uint64(len(r.rest)) {
		r.fail()
		return nil
	}
	taken := r.rest[:length]
	r.rest = r.rest[length:]
	return taken
}

func (r *wasmReader) expect(wanted ...byte) {
	if !slices.Equal(r.take(uint64(len(wanted))), wanted) {
		r.fail()
	}
}

func (r *wasmReader) number() uint64 {
	n, length := binary.Uvarint(r.rest)
	if length <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[length:]
	return n
}
