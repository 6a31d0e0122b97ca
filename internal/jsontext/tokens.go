package jsontext

import (
	"iter"
	"strings"

	"github.com/tidwall/gjson"
)

const whiteSpace = " \t\r\n"

// A Token is a bracket, a comma, a colon, a string with its quotes, or a bare word such as a number.
type Token struct {
	Offset int
	Text   string
}

// End returns the offset after the token.
func (t Token) End() int { return t.Offset + len(t.Text) }

// Opens reports whether the token starts an object or an array.
func (t Token) Opens() bool { return t.Text == "{" || t.Text == "[" }

// Closes reports whether the token ends an object or an array.
func (t Token) Closes() bool { return t.Text == "}" || t.Text == "]" }

// nesting is what the token adds to the depth of arrays and objects.
func (t Token) nesting() int {
	switch {
	case t.Opens():
		return 1
	case t.Closes():
		return -1
	}
	return 0
}

// Tokens yields a text's tokens, and skips white space and comments. The text may be faulty or cut short.
func Tokens(text string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for token := Next(text, 0); token.Text != "" && yield(token); {
			token = Next(text, token.End())
		}
	}
}

// First returns the first token, or "" if there is none.
func First(text string) string { return Next(text, 0).Text }

// Next returns the first token from an offset on. At the end of the text that token is empty.
func Next(text string, at int) Token {
	for at < len(text) {
		switch text[at] {
		case ' ', '\t', '\r', '\n':
			at++
		case '{', '}', '[', ']', ',', ':':
			return Token{at, text[at : at+1]}
		case '"':
			return Token{at, text[at:stringEnd(text, at)]}
		case '/':
			length := commentLength(text[at:])
			if length == 0 {
				return Token{at, text[at:]} // No JSON has a stray slash, so what follows does not matter.
			}
			at += length
		default:
			return Token{at, text[at:wordEnd(text, at)]}
		}
	}
	return Token{Offset: len(text)}
}

// stringEnd returns the offset after the string that opens at an offset, or the text's length if it never closes.
func stringEnd(text string, at int) int {
	for at++; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at++
		case '"':
			return at + 1
		}
	}
	return len(text)
}

func wordEnd(text string, at int) int {
	for ; at < len(text); at++ {
		switch text[at] {
		case ' ', '\t', '\r', '\n', '{', '}', '[', ']', ',', ':', '"', '/':
			return at
		}
	}
	return at
}

// commentLength returns 0 unless the text starts with a whole comment.
func commentLength(text string) int {
	if strings.HasPrefix(text, "//") {
		if length := strings.IndexAny(text, "\r\n"); length >= 0 {
			return length
		}
		return len(text)
	}
	if body, opened := strings.CutPrefix(text, "/*"); opened {
		if length := strings.Index(body, "*/"); length >= 0 {
			return length + len("/**/")
		}
	}
	return 0
}

// Standard returns the text with spaces in place of its comments and trailing commas, so that offsets and lines stay as they were.
func Standard(text string) string {
	standard := []byte(text)
	blank := func(from, to int) {
		for at := from; at < to; at++ {
			if standard[at] != '\r' && standard[at] != '\n' {
				standard[at] = ' '
			}
		}
	}
	var last, beforeLast Token
	for token := range Tokens(text) {
		blank(last.End(), token.Offset)
		if token.Closes() && last.Text == "," && endsValue(beforeLast) {
			blank(last.Offset, last.End())
		}
		beforeLast, last = last, token
	}
	blank(last.End(), len(text))
	return string(standard)
}

func endsValue(token Token) bool { return !token.Opens() && token.Text != "," && token.Text != ":" }

// Keys yields the keys of the object that a text starts with, but not those of the objects inside it.
func Keys(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		depth, last := 0, ""
		for token := range Tokens(text) {
			depth += token.nesting()
			isKey := token.Text == ":" && depth == 1 && last[0] == '"'
			if isKey && !yield(gjson.Parse(last).Str) {
				return
			}
			if depth <= 0 {
				return
			}
			last = token.Text
		}
	}
}
