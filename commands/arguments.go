package commands

import (
	"strconv"
	"strings"
)

// Seat is a player's number. The players of a room count from 1, in id order.
type Seat int32

// MaxSeats is the most players that a room may have.
const MaxSeats Seat = 16

const argSeparator = ":"

// Name returns the command without its arguments: "goto" for "goto:5:2".
func (c Command) Name() Command {
	name, _, _ := strings.Cut(string(c), argSeparator)
	return Command(name)
}

// Arg returns an argument, counting from 0, or 0 if the command has no such argument.
func (c Command) Arg(index int) int32 {
	rest := string(c)
	for range index + 1 {
		_, rest, _ = strings.Cut(rest, argSeparator)
	}
	digits, _, _ := strings.Cut(rest, argSeparator)
	if index < 0 || digits == "" {
		return 0
	}
	number, _ := strconv.ParseInt(digits, 10, 32)
	return int32(number)
}

// With returns the command with these arguments in place of its own.
func (c Command) With(args ...int32) Command {
	name := c.Name()
	if len(args) == 0 || name.Standard() && len(args) == 1 && args[0] == 1 {
		return name
	}
	text := []byte(name)
	for _, arg := range args {
		text = append(text, argSeparator...)
		text = strconv.AppendInt(text, int64(arg), 10)
	}
	return Command(text)
}

// For returns a standard command as given by one player: "left:2" for the second, and "left" for the first.
func (c Command) For(seat Seat) Command { return c.With(int32(seat)) }

// Seat returns the player who gives a standard command. For any other command it returns 1.
func (c Command) Seat() Seat {
	if name := c.Name(); name != c && name.Standard() {
		return Seat(c.Arg(0))
	}
	return 1
}
