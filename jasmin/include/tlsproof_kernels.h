/* The Jasmin kernels of tlsproof. Link asm/kernels.s, which needs no library.
 *
 * They run on x86-64 Linux, and the caller must first check for AVX2, BMI1, BMI2, ADX and POPCNT.
 * Buffers need no alignment. An output must not overlap any other argument. Each function clears
 * the stack that it used, but not the registers: follow it with VZEROALL.
 *
 * A status is 0 for success and -1 for a rejected input, after which the secret is all zero.
 */

#ifndef TLSPROOF_KERNELS_H
#define TLSPROOF_KERNELS_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* RFC 7748. The scalar is clamped here. An all-zero result is returned, not rejected. */
void tlsproof_x25519(uint8_t shared[32], const uint8_t scalar[32], const uint8_t u[32]);
void tlsproof_x25519_base(uint8_t u[32], const uint8_t scalar[32]);

/* Keccak-f[1600] of FIPS 202, in place. Of four states, word i of state j is states[4 * i + j]. */
void tlsproof_keccak(uint64_t state[25]);
void tlsproof_keccak_x4(uint64_t states[100]);

/* FIPS 203, algorithms 16 to 18. `seed` is d and then z, and `m` must be fresh and random.
 * encaps rejects a key that fails the modulus check (section 7.2), and decaps one that fails the
 * hash check (7.3). A wrong ciphertext is no error: it gives the implicit-rejection secret. */
void tlsproof_mlkem512__keygen(uint8_t ek[800], uint8_t dk[1632], const uint8_t seed[64]);
int64_t tlsproof_mlkem512__encaps(uint8_t ct[768], uint8_t shared[32], const uint8_t ek[800],
                                  const uint8_t m[32]);
int64_t tlsproof_mlkem512__decaps(uint8_t shared[32], const uint8_t dk[1632],
                                  const uint8_t ct[768]);

void tlsproof_mlkem768__keygen(uint8_t ek[1184], uint8_t dk[2400], const uint8_t seed[64]);
int64_t tlsproof_mlkem768__encaps(uint8_t ct[1088], uint8_t shared[32], const uint8_t ek[1184],
                                  const uint8_t m[32]);
int64_t tlsproof_mlkem768__decaps(uint8_t shared[32], const uint8_t dk[2400],
                                  const uint8_t ct[1088]);

void tlsproof_mlkem1024__keygen(uint8_t ek[1568], uint8_t dk[3168], const uint8_t seed[64]);
int64_t tlsproof_mlkem1024__encaps(uint8_t ct[1568], uint8_t shared[32], const uint8_t ek[1568],
                                   const uint8_t m[32]);
int64_t tlsproof_mlkem1024__decaps(uint8_t shared[32], const uint8_t dk[3168],
                                   const uint8_t ct[1568]);

/* The TLS group X25519MLKEM768. The client keeps `dk` and its scalar for client_secret.
 * A bad ML-KEM key and an all-zero X25519 result are rejected. */
void tlsproof_x25519mlkem768__client_share(uint8_t share[1216], uint8_t dk[2400],
                                           const uint8_t seed[64], const uint8_t scalar[32]);
int64_t tlsproof_x25519mlkem768__server_share(uint8_t share[1120], uint8_t shared[64],
                                              const uint8_t client_share[1216],
                                              const uint8_t m[32], const uint8_t scalar[32]);
int64_t tlsproof_x25519mlkem768__client_secret(uint8_t shared[64], const uint8_t dk[2400],
                                               const uint8_t scalar[32],
                                               const uint8_t server_share[1120]);

#ifdef __cplusplus
}
#endif

#endif
