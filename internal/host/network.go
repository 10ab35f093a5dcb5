package host

import (
	"fmt"
	"strings"

	"rsc.io/qr"
)

// Invitation is an address to type or scan.
type Invitation struct {
	Address string `json:"address"`
	Code    string `json:"code"`
	// QR is the rows of the address's QR code, with 1 for a dark square and no margin.
	QR []string `json:"qr"`
}

// invitationsTo has one for each of the host's addresses, or for this computer's if it has no other.
func (c *call) invitationsTo(path, code string) (all []Invitation, err error) {
	addresses := c.Addresses()
	if len(addresses) == 0 {
		addresses = []string{"http://" + c.Request.Host + "/"}
	}
	for _, address := range addresses {
		invitation := Invitation{Address: address + path, Code: code}
		squares, err := qr.Encode(invitation.Address, qr.M)
		if err != nil {
			return nil, err
		}
		for y := range squares.Size {
			var row strings.Builder
			for x := range squares.Size {
				row.WriteByte(map[bool]byte{false: '0', true: '1'}[squares.Black(x, y)])
			}
			invitation.QR = append(invitation.QR, row.String())
		}
		all = append(all, invitation)
	}
	return all, nil
}

func (c *call) invitations(none) ([]Invitation, error) {
	return c.invitationsTo(c.room.Code, c.room.Code)
}

// Network is the test of whether phones can reach the host.
type Network struct {
	Tests []Invitation `json:"tests"`
	// Reached counts the visits to them.
	Reached int64 `json:"reached"`
	// Shared is false for a host that only its own computer can reach.
	Shared bool `json:"shared"`
}

func (c *call) network(none) (Network, error) {
	tests, err := c.invitationsTo("api/hello", "")
	return Network{tests, c.reached.Load(), len(c.Addresses()) > 0}, err
}

func (c *call) hello(none) (streamed, error) {
	c.reached.Add(1)
	c.writer.Header().Set("Content-Type", "text/html; charset=utf-8")
	fmt.Fprint(c.writer, `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Bot Arena</title>`+
		`<body style="font:1.25rem system-ui;text-align:center;margin:25vh 1rem 0"><h1>It works</h1><p>This device can reach the Bot Arena host.`)
	return streamed{}, nil
}
