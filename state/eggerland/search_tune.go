package eggerland

func tune(_ string, d int32) int32 { return d }

func note(_ string, d int32) int32 { return d }
