package battlefield

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"botarena/engine/rocket"
)

func TestThePagesHeatMapHasTheFieldsTiles(t *testing.T) {
	css, err := os.ReadFile("../../../web/src/screens/workbench/plots/heat-map.css")
	want := fmt.Sprintf("--tile: min(100cqw / %.6g, 100cqh / %.6g);", rocket.Columns+2*sideMargin, rocket.Rows+2*baseDepth)
	if err != nil || !strings.Contains(string(css), want) {
		t.Errorf("heat-map.css must say %s (%v)", want, err)
	}
}
