// Package lan tells the addresses at which a server can be reached. It reads the machine's interfaces, and sends nothing.
package lan

import (
	"net"
	"net/netip"
	"slices"
)

// Addresses gives the URL for this computer, and those for others, the likeliest first.
func Addresses(listening net.Addr) (own string, others []string) {
	var machine []netip.Addr
	interfaces, _ := net.Interfaces() // a machine that will not tell has none to offer
	for _, adapter := range interfaces {
		addresses, _ := adapter.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && adapter.Flags&net.FlagRunning != 0 {
				machine = append(machine, prefix.Addr())
			}
		}
	}
	return among(machine, listening.(*net.TCPAddr).AddrPort())
}

// Home and school Wi-Fi is mostly in these. Containers and virtual machines take most of 172.16/12.
var likeliest = []netip.Prefix{netip.MustParsePrefix("192.168.0.0/16"), netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("0.0.0.0/0")}

func among(machine []netip.Addr, listening netip.AddrPort) (own string, others []string) {
	url := func(ip netip.Addr) string { return "http://" + netip.AddrPortFrom(ip, listening.Port()).String() + "/" }
	switch ip := listening.Addr().Unmap(); {
	case ip.IsLoopback():
		return url(ip), nil
	case !ip.IsUnspecified():
		return url(ip), []string{url(ip)}
	}
	for _, network := range likeliest {
		for _, ip := range machine {
			if network.Contains(ip) && !ip.IsLoopback() && !slices.Contains(others, url(ip)) {
				others = append(others, url(ip))
			}
		}
	}
	return url(netip.AddrFrom4([4]byte{127, 0, 0, 1})), others
}
