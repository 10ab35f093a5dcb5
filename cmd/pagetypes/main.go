// Command pagetypes writes the page's TypeScript types for the service's methods and the host's routes,
// and the constants that it shares with Go. Run it from the top of the repository.
// A test fails while the file is stale.
package main

import (
	"log"
	"os"
)

const generated = "web/src/engine/service.gen.ts"

func main() {
	text, err := typeScript(".")
	if err == nil {
		err = os.WriteFile(generated, []byte(text), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
