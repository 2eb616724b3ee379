/* An echo server or a looping client on wolfSSL: `ROLE PORT`. It reads ca.pem, ROLE.pem and ROLE.key. */
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifndef WOLFSSL_USER_SETTINGS
#include <wolfssl/options.h>
#endif
#include <wolfssl/ssl.h>

/* ci/interop-peers.sh builds it this way. The PSK is the bytes 0 to 31. */
#ifdef WOLFSSL_CERT_WITH_EXTERN_PSK
static const char IDENTITY[] = "Client_identity";

static unsigned server_psk(WOLFSSL *secured, const char *identity, unsigned char *key, unsigned room,
                           const char **suite) {
    if (strcmp(identity, IDENTITY) || room < 32) return 0;
    for (int i = 0; i < 32; i++) key[i] = i;
    *suite = "TLS13-AES128-GCM-SHA256";
    return 32;
}

static unsigned client_psk(WOLFSSL *secured, const char *hint, char *identity, unsigned length,
                           unsigned char *key, unsigned room, const char **suite) {
    strncpy(identity, IDENTITY, length);
    return server_psk(secured, IDENTITY, key, room, suite);
}
#endif

static void talk(WOLFSSL_CTX *context, int connection, int is_server) {
    char data[4096];
    int length, on = 1;
    WOLFSSL *secured = wolfSSL_new(context);
    setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    wolfSSL_set_fd(secured, connection);
    if (!is_server) wolfSSL_check_domain_name(secured, "localhost");
    if ((is_server ? wolfSSL_accept(secured) : wolfSSL_connect(secured)) == WOLFSSL_SUCCESS) {
        if (!is_server) wolfSSL_write(secured, "hello\n", 6);
        while ((length = wolfSSL_read(secured, data, sizeof data)) > 0)
            if (is_server) wolfSSL_write(secured, data, length);
        if (wolfSSL_get_error(secured, length) == WOLFSSL_ERROR_ZERO_RETURN) wolfSSL_shutdown(secured);
    }
    wolfSSL_free(secured);
    close(connection);
}

int main(int count, char **arguments) {
    if (count != 3) return 2;
    int is_server = !strcmp(arguments[1], "server"), on = 1;
    struct sockaddr_in place = {AF_INET, htons(atoi(arguments[2])), {htonl(INADDR_LOOPBACK)}, {0}};
    signal(SIGPIPE, SIG_IGN);
    wolfSSL_Init();
    WOLFSSL_CTX *context = wolfSSL_CTX_new(is_server ? wolfTLSv1_3_server_method() : wolfTLSv1_3_client_method());
    wolfSSL_CTX_load_verify_locations(context, "ca.pem", NULL);
    wolfSSL_CTX_use_certificate_chain_file(context, is_server ? "server.pem" : "client.pem");
    wolfSSL_CTX_use_PrivateKey_file(context, is_server ? "server.key" : "client.key", WOLFSSL_FILETYPE_PEM);
    wolfSSL_CTX_set_verify(context, WOLFSSL_VERIFY_PEER | WOLFSSL_VERIFY_FAIL_IF_NO_PEER_CERT, NULL);
#ifdef WOLFSSL_CERT_WITH_EXTERN_PSK
    wolfSSL_CTX_set_cert_with_extern_psk(context, 1);
    if (is_server) wolfSSL_CTX_set_psk_server_tls13_callback(context, server_psk);
    else wolfSSL_CTX_set_psk_client_tls13_callback(context, client_psk);
    if (getenv("NO_CLIENT_CERTIFICATE")) wolfSSL_CTX_set_verify(context, WOLFSSL_VERIFY_NONE, NULL);
#endif
    for (;;) {
        int own = socket(AF_INET, SOCK_STREAM, 0);
        if (is_server) {
            setsockopt(own, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
            if (bind(own, (struct sockaddr *)&place, sizeof place) || listen(own, 9)) return 1;
            socklen_t size = sizeof place;
            getsockname(own, (struct sockaddr *)&place, &size);
            dprintf(STDOUT_FILENO, "ACCEPT 127.0.0.1:%d\n", ntohs(place.sin_port));
            for (;;) talk(context, accept(own, NULL, NULL), 1);
        }
        if (connect(own, (struct sockaddr *)&place, sizeof place)) return 0;
        talk(context, own, 0);
    }
}
