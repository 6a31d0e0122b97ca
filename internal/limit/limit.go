// Package limit holds the error that users know as commands.ErrLimit, for the packages that come before commands.
package limit

import "errors"

// Err is matched by every error that comes from passing a limit.
var Err = errors.New("limit")
