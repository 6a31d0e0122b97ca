package main

func Example() {
	main()
	// Output:
	// frame 1 started
	// frame 32 heart-taken
	// frame 32 chest-opened
	// frame 64 jewel-taken
	// frame 64 cleared
	// heart at {32 0}
	// chest at {64 0}
	// lolo at {24 0}
	// hearts 1
	// shots 0
	// ok at frame 24
	// as an upload: unsolved
}
