// A TLS 1.3 peer on crypto/tls. tests/interop/peers.py describes its arguments and its talk.
package main

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"strconv"
	"strings"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	role, groups, mutual := os.Args[1], os.Args[2], os.Args[3] == "mutual"
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(must(os.ReadFile("ca.pem")))
	config := &tls.Config{
		MinVersion:         tls.VersionTLS13,
		Certificates:       []tls.Certificate{must(tls.LoadX509KeyPair(role+".pem", role+".key"))},
		RootCAs:            roots,
		ClientCAs:          roots,
		ServerName:         "localhost",
		ClientSessionCache: tls.NewLRUClientSessionCache(1),
	}
	for code := range strings.SplitSeq(groups, ",") {
		config.CurvePreferences = append(config.CurvePreferences, tls.CurveID(must(strconv.Atoi(code))))
	}
	if mutual {
		config.ClientAuth = tls.RequireAndVerifyClientCert
	}
	if configs, err := os.ReadFile("ech.configs"); err == nil && role == "client" {
		config.EncryptedClientHelloConfigList = configs
	}
	if key, err := os.ReadFile("ech.key"); err == nil {
		config.EncryptedClientHelloKeys = []tls.EncryptedClientHelloKey{
			{Config: must(os.ReadFile("ech.config")), PrivateKey: key, SendAsRetry: true},
		}
	}
	if role == "server" {
		serve(config)
	}
	for range must(strconv.Atoi(os.Args[5])) {
		talk(tls.Client(must(net.Dial("tcp", "127.0.0.1:"+os.Args[4])), config))
	}
}

func serve(config *tls.Config) {
	listener := must(net.Listen("tcp", "127.0.0.1:"+append(os.Args, "0")[4]))
	fmt.Println("ACCEPT", listener.Addr())
	for {
		talk(tls.Server(must(listener.Accept()), config))
	}
}

func talk(connection *tls.Conn) {
	defer connection.Close()
	if err := connection.Handshake(); err != nil {
		fmt.Println("failed:", err)
		return
	}
	state := connection.ConnectionState()
	fmt.Printf("Keying material: %X\n", must(state.ExportKeyingMaterial("interop", nil, 32)))
	fmt.Fprintln(connection, "from the peer")
	io.Copy(os.Stdout, connection)
}
