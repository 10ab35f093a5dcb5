package lan

import (
	"fmt"
	"net/netip"
	"testing"
)

func TestOthersAreOfferedOnlyWhatTheyCanReach(t *testing.T) {
	var machine []netip.Addr
	for _, ip := range []string{"127.0.0.1", "::1", "172.17.0.1", "fe80::1", "10.1.2.3", "192.168.1.20"} {
		machine = append(machine, netip.MustParseAddr(ip))
	}
	for listening, want := range map[string]string{
		"[::]:8090":      "http://127.0.0.1:8090/ [http://192.168.1.20:8090/ http://10.1.2.3:8090/ http://172.17.0.1:8090/]",
		"127.0.0.1:8080": "http://127.0.0.1:8080/ []",
		"[::1]:8080":     "http://[::1]:8080/ []",
		"10.1.2.3:80":    "http://10.1.2.3:80/ [http://10.1.2.3:80/]",
	} {
		if got := fmt.Sprintln(among(machine, netip.MustParseAddrPort(listening))); got != want+"\n" {
			t.Errorf("%s gives %s", listening, got)
		}
	}
}
