package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"syscall"
	"time"

	"github.com/pkg/browser"

	"botarena/cmd/botarena/internal/site"
	"botarena/internal/lan"
)

type serveCommand struct {
	Addr string `default:"127.0.0.1:8080" help:"Where to listen. Use 0.0.0.0:8080 to let other computers in."`
	Open bool   `help:"Open it in the browser too."`
}

func (serveCommand) Help() string { return example("botarena serve --addr 127.0.0.1:9000") }

func (c *serveCommand) Run(s *session) error {
	if site.Files == nil {
		return errors.New("the site has to be built first: run ./build.sh, then dist/botarena serve")
	}
	listener, err := listen(c.Addr)
	if err != nil {
		return err
	}
	own, others := lan.Addresses(listener.Addr())
	fmt.Fprintf(s.out, "Bot Arena is at %s\n", own)
	showAddresses(s, others)
	if c.Open {
		_ = browser.OpenURL(own) // the address has been printed
	}
	return serve(s, listener, &http.Server{Handler: site.Handler(site.Files), ReadHeaderTimeout: 10 * time.Second})
}

func showAddresses(s *session, others []string) {
	for _, address := range others {
		fmt.Fprintf(s.out, "Other computers can use %s\n", address)
	}
	if len(others) > 0 {
		fmt.Fprintln(s.err, "If your firewall asks, allow botarena on this network.")
	}
}

// windowsAddressInUse is WSAEADDRINUSE, which Go does not map to EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

func listen(addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return nil, fmt.Errorf("%s is already in use, perhaps by another botarena: stop that program, or choose another port with --addr", addr)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %q (an address looks like 127.0.0.1:8080): %w", addr, err)
	}
	return listener, nil
}

// serve goes on until Ctrl-C.
func serve(s *session, listener net.Listener, server *http.Server) error {
	ctx, stop := s.interruptible()
	defer stop()
	context.AfterFunc(ctx, func() { _ = server.Close() })
	fmt.Fprintln(s.err, "Press Ctrl-C to stop.")
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
