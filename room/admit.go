package room

// admit reads the file through on a copy of the loader, for the id alone, and puts that to the source's Admit.
func (ld *loader) admit(document jsonDocument) error {
	var files []*description
	reading := *ld
	reading.unbuilt = &files
	var game *gameDescription
	var err error
	if document.IsGame() {
		game, _, err = reading.loadItems(document)
	} else {
		_, err = reading.loadRoom(document)
	}
	if err == nil {
		err = ld.failure(document)
	}
	switch {
	case err != nil:
		return err
	case game == nil || ld.source.Level != 0:
		return ld.source.Admit(files[0].ID())
	}
	game.Rooms = files
	return ld.source.Admit(game.ID())
}
