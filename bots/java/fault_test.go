package java

import (
	"runtime"
	"strings"
	"testing"

	"botarena/engine/digiwar"
)

func TestAFaultSaysWhatIsLikelyWrong(t *testing.T) {
	for body, want := range map[string]string{
		"while (curSlot > 0) {}":                                      "steps, so it holds fire for the rest of the duel | is there an endless loop?",
		"while (curSlot > 0) g = new Rocket[100_000][];":              "steps, so it holds fire for the rest of the duel | is there an endless loop?",
		"g = new Rocket[1500][1500];":                                 "(the array made on line 2 has 2,250,000 elements, and each costs a step)",
		"int[] a = new int[1_500_000];\nArrays.fill(a, 1);":           "line 2 has 1,500,000 elements, and each costs a step), so it holds fire for the rest of the duel | make the array smaller",
		"fireRocket(g);":                                              "| does a method call itself without end?",
		"g[5][5].getDis();":                                           "| an empty tile is null",
		"java.math.BigDecimal.TEN.compareTo(null);":                   "| something on this line is null",
		"g[0][15] = null;":                                            "| in grid[y][x]",
		"var n = java.math.BigDecimal.TEN; n.divide(n.ulp().add(n));": "| round it",
	} {
		fault := faults(duelAlone(botWith(fire + "{" + body + " return null; }")).Notes)[0].Fault
		if got := fault.Message + " | " + fault.Hint; !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", body, got, want)
		}
	}
	for _, length := range []string{"3,000,000", "200,000,000"} {
		p := digimonWith("public DigiMove executeTurn() { byte[] a = new byte[" + strings.ReplaceAll(length, ",", "_") + "]; return null; }")
		fight := fightOf(must(p.Watch(1).Digimon()), healer)
		if got := faults(digiwar.Play(fight).Teams[0].Notes)[0].Fault.Message; !strings.Contains(got, "line 2 has "+length+" elements") {
			t.Errorf("%s: got %s", length, got)
		}
	}
}

func TestASmallResultKeepsNoRoomFromLargeOperands(t *testing.T) {
	watch := digimonWith(`java.util.List<Object> kept = new java.util.ArrayList<>();
	public DigiMove executeTurn() {
		java.math.BigInteger x = java.math.BigInteger.TWO.pow(200_000), y = x.add(java.math.BigInteger.TWO.pow(70));
		while (kept.size() < 1000) kept.add(y.xor(x));
		return null;
	}`).Watch(1)
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heap()
	digiwar.Score(fightOf(must(watch.Digimon()), healer))
	if held := heap() - before; held > 8<<20 {
		t.Errorf("1,000 numbers of 71 bits hold %d MB", held>>20)
	}
	runtime.KeepAlive(watch)
}
