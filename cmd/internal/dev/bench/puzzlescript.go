package main

func (b *bench) puzzleScript() []row      { return nil }
func (b *bench) solvePuzzleScript() []row { return nil }
