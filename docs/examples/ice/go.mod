module example.com/ice

go 1.26.0

require (
	github.com/puzzleroom/puzzleroom v0.0.0
	github.com/stretchr/testify v1.12.1
)

require (
	github.com/agnivade/levenshtein v1.2.2 // indirect
	github.com/elliotchance/orderedmap/v2 v2.2.0 // indirect
	github.com/tidwall/gjson v1.21.3 // indirect
	github.com/tidwall/match v1.2.0 // indirect
	github.com/tidwall/pretty v1.3.1 // indirect
	go.yaml.in/yaml/v3 v3.0.5 // indirect
	golang.org/x/text v0.45.0 // indirect
)

// In a game of your own, leave this line out and run "go get github.com/puzzleroom/puzzleroom".
replace github.com/puzzleroom/puzzleroom => ../../..
