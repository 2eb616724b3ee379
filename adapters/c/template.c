/* Copy this file, put your own functions in, and add operations as openssl.c does.
 *
 *     cc -o adapter template.c serve.c && tlsproof diff -- ./adapter
 */
#include "serve.h"

/* Replace this with your X25519. Until then, every vector is skipped. */
static outcome your_x25519(unsigned char *shared, const unsigned char *scalar,
                           const unsigned char *u) {
    (void)shared, (void)scalar, (void)u;
    return UNSUPPORTED;
}

static outcome x25519(void) {
    bytes scalar = hex_field("scalar"), u = hex_field("u");
    unsigned char shared[32] = {0};
    if (scalar.length != 32 || u.length != 32) return REJECTED;
    outcome result = your_x25519(shared, scalar.data, u.data);
    if (result == DONE) give("shared", shared, sizeof shared);
    return result;
}

int main(void) {
    static const operation operations[] = {{"x25519", x25519}, {0}};
    return serve("my library", operations);
}
