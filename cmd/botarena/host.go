package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"time"

	"github.com/pkg/browser"

	"botarena/cmd/botarena/internal/site"
	"botarena/internal/host"
	"botarena/internal/host/children"
	"botarena/internal/lan"
)

type hostCommand struct {
	Addr string `default:"0.0.0.0:8090" help:"Where to listen."`
	Data string `placeholder:"DIR" help:"The folder for the contests and the organiser's key. Without it, one in your configuration directory."`
	URL  string `name:"url" placeholder:"URL" help:"The address that others use, if the host is behind a proxy."`
	Open bool   `help:"Open the organiser's page in the browser too."`
}

func (hostCommand) Help() string {
	return example("botarena host", "botarena host --data contests --open")
}

func (c *hostCommand) Run(s *session) (err error) {
	config, err := c.config(s)
	if err != nil {
		return err
	}
	opened, err := host.Open(config)
	if err != nil {
		return fileError("use", config.Folder, err)
	}
	defer func() { err = errors.Join(err, opened.Close()) }()
	listener, err := listen(c.Addr)
	if err != nil {
		return err
	}
	opened.Addresses = func() []string {
		if _, others := lan.Addresses(listener.Addr()); c.URL == "" {
			return others
		}
		return []string{strings.TrimSuffix(c.URL, "/") + "/"}
	}
	own, _ := lan.Addresses(listener.Addr())
	link := own + "#/organise?key=" + url.QueryEscape(opened.OrganiserKey)
	fmt.Fprintf(s.out, "The organiser's link, for you alone: %s\n", link)
	showAddresses(s, opened.Addresses())
	fmt.Fprintf(s.err, "The contests are kept in %s\n", plain(config.Folder))
	if config.Site == nil {
		fmt.Fprintln(s.err, "This binary has no site in it, so it serves the API alone: ./build.sh builds one that has.")
	} else if c.Open {
		_ = browser.OpenURL(link) // it has been printed
	}
	return serve(s, listener, &http.Server{Handler: opened, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 16 << 10})
}

func (c *hostCommand) config(s *session) (host.Config, error) {
	if public, err := url.Parse(c.URL); c.URL != "" && (err != nil || public.Host == "" || strings.Trim(public.Path, "/") != "") {
		return host.Config{}, fmt.Errorf("--url must be an address with no path, such as https://arena.example.org, not %q", c.URL)
	}
	self, err := os.Executable()
	config := host.Config{
		Folder: c.Data, Service: s.Service,
		Spawn: func() *exec.Cmd { return exec.Command(self, hostChildName) },
		Warn:  func(err error) { fmt.Fprintln(s.err, plain(err.Error())) },
	}
	if site.Files != nil {
		config.Site = site.Handler(site.Files)
	}
	if c.Data != "" {
		return config, err
	}
	folder, folderErr := os.UserConfigDir()
	config.Folder = filepath.Join(folder, "botarena")
	return config, cmp.Or(err, folderErr)
}

const hostChildName = "host-child"

// hostChildCommand is how a host starts this binary again, to run entrants' code.
type hostChildCommand struct{}

func (hostChildCommand) Run(s *session) error {
	signal.Ignore(os.Interrupt) // Ctrl-C reaches the children too, and the host ends them itself
	return children.Serve(s.Service, os.Stdin, s.out)
}
