package main

import (
	"bytes"
	"crypto/ed25519"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"io"
	"net"
)

var groups = map[string]tls.CurveID{
	"X25519": tls.X25519, "P-256": tls.CurveP256, "X25519MLKEM768": tls.X25519MLKEM768,
}

// A connection whose peer has said all that it will.
type recorded struct {
	net.Conn
	received io.Reader
	sent     []byte
}

func (c *recorded) Read(data []byte) (int, error) { return c.received.Read(data) }

func (c *recorded) Write(data []byte) (int, error) {
	c.sent = append(c.sent, data...)
	return len(data), nil
}

func acceptHello(r request) (answer, error) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	// Nobody reads the certificate.
	identity := tls.Certificate{Certificate: [][]byte{{0}}, PrivateKey: key}
	config := &tls.Config{Certificates: []tls.Certificate{identity}, SessionTicketsDisabled: true}
	for _, name := range r.Groups {
		if groups[name] == 0 {
			return nil, errors.ErrUnsupported
		}
		config.CurvePreferences = append(config.CurvePreferences, groups[name])
	}
	wire := &recorded{received: bytes.NewReader(r.Records)}
	server := tls.Server(wire, config)
	err := server.Handshake()
	for rest := wire.sent; len(rest) > 6; rest = rest[5+int(binary.BigEndian.Uint16(rest[3:])):] {
		switch rest[0] {
		case 21:
			return answer{"alert": rest[6]}, err
		case 23:
			group := uint16(server.ConnectionState().CurveID)
			return answer{"group": hexBytes(binary.BigEndian.AppendUint16(nil, group))}, nil
		}
	}
	return nil, err
}
