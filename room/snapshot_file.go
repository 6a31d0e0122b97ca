package room

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
)

const (
	snapshotMagic = "puzzleroom snapshot\n"
	newestFormat  = 2
)

// In a snapshot file each entry starts with one of these, or with a value's form.
const (
	entityEntry = 4
	tileEntry   = 5
	// firstTryEntry begins a second state: that with which a stage of a game begins again.
	firstTryEntry = 6
)

var errDamagedSnapshot = errors.New("the snapshot is damaged or cut short")

// AppendBinary appends the room as a snapshot file, which holds the room file too, and is the same on every platform.
// docs/formats.md describes it.
func (v View) AppendBinary(b []byte) ([]byte, error) {
	const usualBytes, usualNames = 2048, 48
	start := len(b)
	b = slices.Grow(b, usualBytes)
	b = binary.AppendUvarint(append(b, snapshotMagic...), uint64(v.Layout().Format()))
	b = binary.AppendUvarint(appendText(b, string(v.Layout().JSON())), uint64(v.Frame()))
	w := entryWriter{b: binary.BigEndian.AppendUint64(b, uint64(v.Hash())), numbers: make(map[string]uint64, usualNames)}
	eachDiff(View{}, v, w.write)
	if first := v.r.firstTry; first != nil {
		w.b = append(w.b, firstTryEntry)
		w.last = FieldDiff{}
		eachDiff(View{}, first.Room().View, w.write)
	}
	if len(w.b)-start+crc32.Size > MaxFileBytes {
		return nil, fmt.Errorf("the snapshot is past the %w of %d bytes", commands.ErrLimit, MaxFileBytes)
	}
	return binary.BigEndian.AppendUint32(w.b, crc32.ChecksumIEEE(w.b[start:])), nil
}

type entryWriter struct {
	b       []byte
	numbers map[string]uint64
	last    FieldDiff
}

func (w *entryWriter) write(d FieldDiff) {
	switch {
	case d.Entity != w.last.Entity:
		w.b = appendInt(append(w.b, entityEntry), d.Entity)
	case d.Tile != w.last.Tile:
		w.b = appendInt(appendInt(append(w.b, tileEntry), d.Tile.X), d.Tile.Y)
	}
	w.last = d
	w.b = append(w.b, byte(d.Actual.form))
	w.writeName(d.Field)
	if d.Actual.form == nameForm {
		w.writeName(d.Actual.name)
	} else {
		w.b = binary.AppendVarint(w.b, d.Actual.number)
	}
}

// writeName spells a name out once, after a 0, and gives its number from then on.
func (w *entryWriter) writeName(name string) {
	number := w.numbers[name]
	w.b = binary.AppendUvarint(w.b, number)
	if number == 0 {
		w.b, w.numbers[name] = appendText(w.b, name), uint64(len(w.numbers)+1)
	}
}

// snapshotFile is a snapshot file whose format and checksum are known to be good.
type snapshotFile struct {
	roomJSON, entries []byte
	frame             Frame
	hash              Hash
}

// SnapshotRoomFile checks a snapshot file's format and checksum, and returns the room file that it holds, as a part of data.
func SnapshotRoomFile(data []byte) ([]byte, error) {
	file, err := openSnapshot(data)
	return file.roomJSON, err
}

func openSnapshot(data []byte) (snapshotFile, error) {
	body, ok := bytes.CutPrefix(data, []byte(snapshotMagic))
	if !ok {
		return snapshotFile{}, fmt.Errorf("not a snapshot: it starts with %.20q", data)
	}
	if len(data) > MaxFileBytes {
		return snapshotFile{}, fmt.Errorf("the snapshot is past the %w of %d bytes", commands.ErrLimit, MaxFileBytes)
	}
	d := decoder{rest: body}
	format := d.uint64()
	if (format < 1 || format > newestFormat) && !d.broken {
		return snapshotFile{}, fmt.Errorf("%w snapshot format %d; this version reads formats 1 to %d", ErrUnsupported, format, newestFormat)
	}
	file := snapshotFile{roomJSON: d.bytes(), frame: Frame(d.uint64()), hash: Hash(d.fixed64())}
	summed := len(data) - crc32.Size
	if len(d.rest) < crc32.Size || crc32.ChecksumIEEE(data[:summed]) != binary.BigEndian.Uint32(data[summed:]) {
		return snapshotFile{}, errDamagedSnapshot
	}
	file.entries = d.rest[:len(d.rest)-crc32.Size]
	return file, nil
}

// ReadSnapshot builds the state in a snapshot file. The layout must be the one that its [SnapshotRoomFile] loads as.
// It stops with the context's error when that ends.
func (l *Layout) ReadSnapshot(ctx context.Context, data []byte) (*GameRoom, error) {
	f, err := openSnapshot(data)
	if err != nil {
		return nil, err
	}
	reader := entryReader{decoder: decoder{rest: f.entries}}
	r, err := l.assemble(ctx, f.frame, reader.entries)
	if err == nil {
		err = errors.Join(r.checkStanding(), reader.readFirstTry(ctx, r))
	}
	switch {
	case reader.broken:
		return nil, errDamagedSnapshot
	case err != nil:
		return nil, fmt.Errorf("snapshot: %w", err)
	case r.Hash() != f.hash:
		return nil, fmt.Errorf("snapshot: its state has the hash %s, not the stored %s", r.Hash(), f.hash)
	}
	return r, nil
}

type entryReader struct {
	decoder
	names []string
	// more says that another state follows the one just read.
	more bool
}

func (e *entryReader) readFirstTry(ctx context.Context, r *GameRoom) error {
	if e.more != (r.carried != 0) {
		return errors.New("it must hold its stage's first try if anything was carried into that, and only then")
	}
	if !e.more {
		return nil
	}
	e.more = false
	first, err := r.layout.assemble(ctx, 0, e.entries)
	switch {
	case err != nil:
		return fmt.Errorf("its stage's first try: %w", err)
	case e.more || first.layout != r.layout || first.phase == Between || first.Hash() != r.carried:
		return errors.New("its stage's first try is not the one that it names")
	}
	r.keepFirstTry(first)
	return nil
}

func (e *entryReader) entries(yield func(FieldDiff) bool) {
	d := FieldDiff{Kind: RoomKind}
	for len(e.rest) > 0 && !e.broken {
		switch entry := form(e.take(1)[0]); entry {
		case entityEntry:
			d = FieldDiff{Entity: ID(e.int32()), Kind: "entity"}
			continue
		case tileEntry:
			d = FieldDiff{Kind: TileKind, Tile: &Tile{X: e.int32(), Y: e.int32()}}
			continue
		case firstTryEntry:
			e.more = true
			return
		case nameForm:
			d.Field, d.Actual = e.name(), nameValue(e.name())
		case numberForm, boolForm:
			d.Field, d.Actual = e.name(), Value{form: entry, number: e.int64()}
		default:
			e.broken = true
		}
		if e.broken || !yield(d) {
			return
		}
	}
}

func (e *entryReader) name() string {
	number := e.uint64()
	if number == 0 {
		e.names = append(e.names, string(e.bytes()))
		number = uint64(len(e.names))
	}
	if number > uint64(len(e.names)) {
		e.broken = true
		return ""
	}
	return e.names[number-1]
}
