/* OpenSSL 3.0 or later. ML-KEM needs 3.5, and is skipped without it.
 *
 *     cc -o adapter openssl.c serve.c -lcrypto
 */
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <string.h>

#include "serve.h"

enum { LARGEST = 1 << 16 };

static unsigned char first[LARGEST], second[LARGEST];

static OSSL_PARAM octets(const char *name, bytes value) {
    return OSSL_PARAM_construct_octet_string(name, value.data, value.length);
}

static int has(const char *algorithm) {
    EVP_KEYMGMT *found = EVP_KEYMGMT_fetch(NULL, algorithm, NULL);
    EVP_KEYMGMT_free(found);
    return found != NULL;
}

/* A context that owns a key made from one field, or null if OpenSSL refuses the key. */
static EVP_PKEY_CTX *with_key(const char *algorithm, const char *part, const char *field) {
    OSSL_PARAM params[] = {octets(part, hex_field(field)), OSSL_PARAM_END};
    EVP_PKEY_CTX *maker = EVP_PKEY_CTX_new_from_name(NULL, algorithm, NULL);
    EVP_PKEY *key = NULL;
    if (EVP_PKEY_fromdata_init(maker) > 0) EVP_PKEY_fromdata(maker, &key, EVP_PKEY_KEYPAIR, params);
    EVP_PKEY_CTX *context = key ? EVP_PKEY_CTX_new_from_pkey(NULL, key, NULL) : NULL;
    EVP_PKEY_CTX_free(maker);
    EVP_PKEY_free(key);
    return context;
}

static outcome finish(EVP_PKEY_CTX *context, int ok, const char *name, size_t length) {
    EVP_PKEY_CTX_free(context);
    if (ok) give(name, first, length);
    return ok ? DONE : REJECTED;
}

static outcome x25519(void) {
    EVP_PKEY_CTX *own = with_key("X25519", "priv", "scalar"), *peer = with_key("X25519", "pub", "u");
    size_t length = LARGEST;
    int ok = own && peer && EVP_PKEY_derive_init(own) > 0 &&
             EVP_PKEY_derive_set_peer(own, EVP_PKEY_CTX_get0_pkey(peer)) > 0 &&
             EVP_PKEY_derive(own, first, &length) > 0;
    EVP_PKEY_CTX_free(peer);
    return finish(own, ok, "shared", length);
}

static outcome keygen(void) {
    if (!has(text_field("params"))) return UNSUPPORTED;
    EVP_PKEY_CTX *context = with_key(text_field("params"), "seed", "seed");
    size_t ek = LARGEST, dk = LARGEST;
    int ok = context && EVP_PKEY_get_raw_public_key(EVP_PKEY_CTX_get0_pkey(context), first, &ek) &&
             EVP_PKEY_get_raw_private_key(EVP_PKEY_CTX_get0_pkey(context), second, &dk);
    if (ok) give("dk", second, dk);
    return finish(context, ok, "ek", ek);
}

static outcome encaps(void) {
    if (!has(text_field("params"))) return UNSUPPORTED;
    EVP_PKEY_CTX *context = with_key(text_field("params"), "pub", "ek");
    OSSL_PARAM params[] = {octets("ikme", hex_field("m")), OSSL_PARAM_END};
    size_t ct = LARGEST, shared = LARGEST;
    int ok = context && EVP_PKEY_encapsulate_init(context, params) > 0 &&
             EVP_PKEY_encapsulate(context, second, &ct, first, &shared) > 0;
    if (ok) give("ct", second, ct);
    return finish(context, ok, "shared", shared);
}

static outcome decaps_with(const char *part, const char *field) {
    if (!has(text_field("params"))) return UNSUPPORTED;
    EVP_PKEY_CTX *context = with_key(text_field("params"), part, field);
    bytes ct = hex_field("ct");
    size_t shared = LARGEST;
    int ok = context && EVP_PKEY_decapsulate_init(context, NULL) > 0 &&
             EVP_PKEY_decapsulate(context, first, &shared, ct.data, ct.length) > 0;
    return finish(context, ok, "shared", shared);
}

static outcome decaps(void) { return decaps_with("seed", "seed"); }

static outcome decaps_expanded(void) { return decaps_with("priv", "dk"); }

static outcome expand_label(void) {
    char *label = text_field("label");
    int mode = EVP_KDF_HKDF_MODE_EXPAND_ONLY;
    OSSL_PARAM params[] = {
        OSSL_PARAM_construct_int("mode", &mode),
        OSSL_PARAM_construct_utf8_string("digest", text_field("hash"), 0),
        octets("key", hex_field("secret")),
        octets("prefix", (bytes){(unsigned char *)"tls13 ", 6}),
        octets("label", (bytes){(unsigned char *)label, strlen(label)}),
        octets("data", hex_field("context")),
        OSSL_PARAM_END,
    };
    size_t length = number_field("length");
    EVP_KDF *kdf = EVP_KDF_fetch(NULL, "TLS13-KDF", NULL);
    EVP_KDF_CTX *context = EVP_KDF_CTX_new(kdf);
    int ok = length <= LARGEST && EVP_KDF_derive(context, first, length, params) > 0;
    EVP_KDF_CTX_free(context);
    EVP_KDF_free(kdf);
    return finish(NULL, ok, "out", length);
}

int main(void) {
    static const operation operations[] = {
        {"x25519", x25519},
        {"mlkem.keygen", keygen},
        {"mlkem.keygen_expanded", keygen},
        {"mlkem.encaps", encaps},
        {"mlkem.decaps", decaps},
        {"mlkem.decaps_expanded", decaps_expanded},
        {"hkdf_expand_label", expand_label},
        {0},
    };
    return serve(OpenSSL_version(OPENSSL_VERSION), operations);
}
