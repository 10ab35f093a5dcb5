// Command bench measures the engine, and is not shipped. "./build.sh bench" runs
// every section from the project's root, or those that it is given by name.
//
// With ROCKET_PEER set to a class path that holds the 2015 Rocket Bots
// controller, it times that too and prints the ratios.
package main

import (
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"time"
)

// A section prints with figure, and may run a browser script with script.
var sections = map[string]func() error{
	"bosses":        benchBosses,
	"chromium":      benchChromium,
	"class":         benchClass,
	"debugger":      benchDebugger,
	"digiwar":       benchDigiwar,
	"editor":        benchEditor,
	"entries":       benchEntries,
	"host":          benchHost,
	"java":          func() error { return againstXint(runNatively) },
	"java-chromium": func() error { return againstXint(runInChromium) },
	"lab":           benchLab,
	"memory":        benchMemory,
	"page":          benchPage,
	"rocket":        benchRocket,
}

func main() {
	names, known := os.Args[1:], slices.Sorted(maps.Keys(sections))
	if len(names) == 0 {
		names = known
	}
	for _, name := range names {
		if sections[name] == nil {
			fmt.Fprintf(os.Stderr, "there is no section %q: the sections are %v\n", name, known)
			os.Exit(2)
		}
	}
	fmt.Printf("%s %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	status := 0
	for _, name := range names {
		fmt.Printf("\n%s\n", name)
		if err := sections[name](); err != nil {
			fmt.Fprintln(os.Stderr, " ", err)
			status = 1
		}
	}
	os.Exit(status)
}

// figure prints one line of results.
func figure(label, format string, values ...any) {
	fmt.Printf("  %-48s %s\n", label, fmt.Sprintf(format, values...))
}

// rounds is how often a rate is taken. The best is the figure, for a peer too: a shared machine only ever slows a round.
const rounds = 11

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// perSecond is the best rate of work that returns how many things it did, on so many cores.
func perSecond(cores int, work func() (int, error)) (float64, error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	rates := make([]float64, rounds)
	for i := range rates {
		start := time.Now()
		done, err := work()
		if err != nil {
			return 0, err
		}
		rates[i] = float64(done) / time.Since(start).Seconds()
	}
	return slices.Max(rates), nil
}
