package protocol

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
)

// Serve answers each line that is not blank with one line, in one write, until the input ends.
func (s *Session) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	lines := bufio.NewReaderSize(in, 64<<10)
	for {
		line, readErr := readLine(lines)
		if readErr != nil && !errors.Is(readErr, io.EOF) {
			return readErr
		}
		if len(line) > MaxRequestBytes || len(bytes.TrimSpace(bytes.TrimPrefix(line, []byte(byteOrderMark)))) > 0 {
			if _, err := out.Write(append(s.Answer(ctx, line), '\n')); err != nil {
				return err
			}
		}
		if readErr != nil {
			return nil //nolint:nilerr // It is the end of the input.
		}
	}
}

// readLine keeps no more of a line than shows that it is too long.
func readLine(lines *bufio.Reader) ([]byte, error) {
	const mostKept = MaxRequestBytes + len("\r\n") + 1
	var line []byte
	for {
		part, err := lines.ReadSlice('\n')
		line = append(line, part[:min(len(part), mostKept-len(line))]...)
		if !errors.Is(err, bufio.ErrBufferFull) {
			return bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r")), err
		}
	}
}
