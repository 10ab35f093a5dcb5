package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"syscall"
	"time"

	"botarena/cmd/botarena/internal/site"
)

type serveCommand struct {
	Addr string `default:"127.0.0.1:8080" help:"Where to listen. Use 0.0.0.0:8080 to let other computers in."`
}

func (serveCommand) Help() string { return example("botarena serve --addr 127.0.0.1:9000") }

func (c *serveCommand) Run(s *session) error {
	if site.Files == nil {
		return errors.New("the site has to be built first: run ./build.sh, then dist/botarena serve")
	}
	return serve(s, c.Addr, site.Handler(site.Files))
}

// windowsAddressInUse is WSAEADDRINUSE, which Go does not map to EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

func serve(s *session, addr string, handler http.Handler) error {
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return fmt.Errorf("%s is already in use, perhaps by another botarena: stop that program, or choose another port with --addr", addr)
	}
	if err != nil {
		return fmt.Errorf("cannot listen on %q (an address looks like 127.0.0.1:8080): %w", addr, err)
	}
	ctx, stop := s.interruptible()
	defer stop()
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })

	shown := *listener.Addr().(*net.TCPAddr)
	if shown.IP.IsUnspecified() {
		shown.IP = net.IPv4(127, 0, 0, 1)
	}
	fmt.Fprintf(s.out, "Bot Arena is at http://%s/\n", &shown)
	fmt.Fprintln(s.err, "Press Ctrl-C to stop.")
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
