package protocol_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/protocol"
)

func ExampleSession() {
	session, err := protocol.NewSession(game.Game{})
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	session.Answer(ctx, []byte(`{"op":"load","room":{"map":["@HC"]}}`))
	fmt.Printf("%s\n", session.Answer(ctx, []byte(`{"op":"seek","engine":1,"frame":9,"id":7}`)))
	// Output: {"ok":false,"id":7,"error":"frame 9 is outside the timeline, which runs from 0 to 0"}
}
