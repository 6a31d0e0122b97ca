package protocol

import (
	"bytes"
	"cmp"
	"image/png"
	"sync"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture"
	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/engine"
)

// pngBuffers spares each sprite a new compressor, which takes a thousand times its size.
type pngBuffers struct{ pool sync.Pool }

func (b *pngBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (b *pngBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

func (c call) sprite() (reply, error) {
	if err := c.subject.Check(); err != nil {
		return nil, err
	}
	var eng *engine.Engine
	if c.slot != nil {
		eng = c.eng
	}
	set := c.prepared.Art(eng)
	pixels := art.Resized(set.Sprite(c.subject), cmp.Or(c.sizePx, set.TilePx()))
	var file bytes.Buffer
	encoder := png.Encoder{BufferPool: &c.session.pngBuffers}
	if err := encoder.Encode(&file, pixels); err != nil {
		return nil, err
	}
	return with(nil, struct {
		Size int    `json:"size"`
		RGBA []byte `json:"rgba"`
		PNG  []byte `json:"png"`
	}{pixels.Rect.Dx(), pixels.Pix, file.Bytes()}), nil
}

func (c call) picture() (reply, error) {
	var file bytes.Buffer
	if err := picture.PNG(&file, c.eng, c.prepared.Art(c.eng), c.scale); err != nil {
		return nil, err
	}
	size, err := png.DecodeConfig(bytes.NewReader(file.Bytes()))
	if err != nil {
		return nil, err
	}
	return with(nil, struct {
		Width  int    `json:"width"`
		Height int    `json:"height"`
		PNG    []byte `json:"png"`
	}{size.Width, size.Height, file.Bytes()}), nil
}
