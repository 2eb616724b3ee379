/* Runs one kernel straight from its assembly. Usage: machine_code guards|stack|valgrind FUNCTION
 *
 * guards    Every buffer touches an unmapped page, at its end and then at its start, and inputs
 *           are read-only, so a stray access is a crash.
 * stack     The kernel runs on a stack of its own, which must afterwards hold nothing but zeros.
 * valgrind  Secrets are marked undefined, so Memcheck reports what branches on or indexes by them.
 *
 * Exit status: 0 nothing found, 1 a fault, 2 could not tell.
 */

#define _DEFAULT_SOURCE
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "tlsproof_kernels.h"

#if __has_include(<valgrind/memcheck.h>)
#include <valgrind/memcheck.h>
#define HAVE_MEMCHECK 1
#else
#define HAVE_MEMCHECK 0
#define RUNNING_ON_VALGRIND 0
#define VALGRIND_MAKE_MEM_DEFINED(start, size)
#define VALGRIND_MAKE_MEM_UNDEFINED(start, size)
#define VALGRIND_GET_VBITS(start, bits, size) 0
#endif

/* RUNS makes it all but certain that some matrix entry needs its rare fourth block. */
enum { PAGE = 4096, STACK = 16 * PAGE, UNTOUCHED = 0xa5, MOST_ARGUMENTS = 5, RUNS = 200 };

enum role { NONE, OUTPUT, STATE, SECRET, PUBLIC, DK };

typedef void function(void);
function leaky_branch, leaky_index, leaky_stack, leaky_overrun;

struct kernel {
  const char *name;
  function *code;
  struct {
    enum role role;
    size_t size;
  } arguments[MOST_ARGUMENTS];
};

#define KERNEL(name, ...) {#name, (function *)name, {__VA_ARGS__}}
#define LEAKY(name) KERNEL(name, {OUTPUT, 32}, {SECRET, 32})
#define ML_KEM(bits, ek, dk, ct)                                                                 \
  KERNEL(tlsproof_mlkem##bits##__keygen, {OUTPUT, ek}, {OUTPUT, dk}, {SECRET, 64}),              \
  KERNEL(tlsproof_mlkem##bits##__encaps, {OUTPUT, ct}, {OUTPUT, 32}, {PUBLIC, ek}, {SECRET, 32}), \
  KERNEL(tlsproof_mlkem##bits##__decaps, {OUTPUT, 32}, {DK, dk}, {SECRET, ct})

static const struct kernel KERNELS[] = {
    KERNEL(tlsproof_x25519, {OUTPUT, 32}, {SECRET, 32}, {SECRET, 32}),
    KERNEL(tlsproof_x25519_base, {OUTPUT, 32}, {SECRET, 32}),
    KERNEL(tlsproof_keccak, {STATE, 200}),
    KERNEL(tlsproof_keccak_x4, {STATE, 800}),
    ML_KEM(512, 800, 1632, 768),
    ML_KEM(768, 1184, 2400, 1088),
    ML_KEM(1024, 1568, 3168, 1568),
    KERNEL(tlsproof_x25519mlkem768__client_share, {OUTPUT, 1216}, {OUTPUT, 2400}, {SECRET, 64},
           {SECRET, 32}),
    KERNEL(tlsproof_x25519mlkem768__server_share, {OUTPUT, 1120}, {OUTPUT, 64}, {PUBLIC, 1216},
           {SECRET, 32}, {SECRET, 32}),
    KERNEL(tlsproof_x25519mlkem768__client_secret, {OUTPUT, 64}, {DK, 2400}, {SECRET, 32},
           {SECRET, 1120}),
    LEAKY(leaky_branch),
    LEAKY(leaky_index),
    LEAKY(leaky_stack),
    LEAKY(leaky_overrun),
};

static void stop(int status, const char *why) {
  fprintf(stderr, "%s\n", why);
  exit(status);
}

static uint8_t *between_guards(size_t size) {
  uint8_t *region = mmap(NULL, size + 2 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (region == MAP_FAILED) stop(2, "mmap failed");
  return region + PAGE;
}

static void allow(uint8_t *start, size_t size, int access) {
  if (mprotect(start, size, access) != 0) stop(2, "mprotect failed");
}

/* Random bytes that pass the key checks, since a rejected key gives only zeros as output. */
static void fill(uint8_t *buffer, enum role role, size_t size) {
  uint8_t ek[1568], seed[64];
  for (size_t i = 0; i < size; i++) buffer[i] = role == OUTPUT ? 0 : rand() >> 8;
  if (role == PUBLIC) {
    for (size_t i = 0; i < size / 384 * 384; i++) buffer[i] &= 0x77;
  } else if (role == DK) {
    memcpy(seed, buffer, sizeof seed);
    if (size == 1632) tlsproof_mlkem512__keygen(ek, buffer, seed);
    if (size == 2400) tlsproof_mlkem768__keygen(ek, buffer, seed);
    if (size == 3168) tlsproof_mlkem1024__keygen(ek, buffer, seed);
  }
}

static void mark_secrets(uint8_t *buffer, enum role role, size_t size) {
  if (role == SECRET || role == STATE || role == DK) VALGRIND_MAKE_MEM_UNDEFINED(buffer, size);
  /* Of a decapsulation key only the matrix seed, which precedes H(ek) and z, is left public. */
  if (role == DK) VALGRIND_MAKE_MEM_DEFINED(buffer + size - 96, 32);
}

static void call(function *code, uint8_t **arguments) {
  typedef void five_pointers(void *, void *, void *, void *, void *);
  ((five_pointers *)code)(arguments[0], arguments[1], arguments[2], arguments[3], arguments[4]);
}

void call_on_stack(function *code, uint8_t **arguments, uint8_t *top);
__asm__(".text\n"
        "call_on_stack:\n"
        "  push %rbx; mov %rsp, %rbx; mov %rdx, %rsp; mov %rdi, %rax\n"
        "  mov (%rsi), %rdi; mov 16(%rsi), %rdx; mov 24(%rsi), %rcx; mov 32(%rsi), %r8\n"
        "  mov 8(%rsi), %rsi; call *%rax\n"
        "  mov %rbx, %rsp; pop %rbx; ret\n");

static void call_and_inspect_stack(function *code, uint8_t **arguments, uint8_t *stack) {
  memset(stack, UNTOUCHED, STACK);
  call_on_stack(code, arguments, stack + STACK);
  for (size_t i = 0; i < STACK - sizeof(void *); i++) { /* All but the return address. */
    if (stack[i] != 0 && stack[i] != UNTOUCHED) stop(1, "data was left on the stack");
  }
}

/* Silence from Memcheck means something only if it followed the secrets to the output. */
static void require_secret_output(const uint8_t *output) {
  uint64_t undefined = 0;
  if (VALGRIND_GET_VBITS(output, &undefined, sizeof undefined) != 1 || undefined == 0) {
    stop(2, "Memcheck did not follow the secrets");
  }
}

static void exercise(const struct kernel *kernel, bool own_stack) {
  uint8_t *pages[MOST_ARGUMENTS], *buffers[MOST_ARGUMENTS], *stack = between_guards(STACK);
  allow(stack, STACK, PROT_READ | PROT_WRITE);
  for (int i = 0; i < MOST_ARGUMENTS; i++) pages[i] = between_guards(PAGE);
  for (int run = 0; run < RUNS; run++) {
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
      enum role role = kernel->arguments[i].role;
      size_t size = kernel->arguments[i].size;
      size_t offsets[] = {PAGE - size, 0, 1};
      buffers[i] = pages[i] + offsets[run % 3];
      allow(pages[i], PAGE, PROT_READ | PROT_WRITE);
      fill(buffers[i], role, size);
      if (role != OUTPUT && role != STATE) allow(pages[i], PAGE, PROT_READ);
      mark_secrets(buffers[i], role, size);
    }
    if (own_stack) {
      call_and_inspect_stack(kernel->code, buffers, stack);
    } else {
      call(kernel->code, buffers);
    }
    if (RUNNING_ON_VALGRIND) require_secret_output(buffers[0]);
  }
}

int main(int count, char **words) {
  if (count == 2 && strcmp(words[1], "can-mark-secrets") == 0) return !HAVE_MEMCHECK;
  if (count != 3) stop(2, "usage: machine_code guards|stack|valgrind FUNCTION");
  if (strcmp(words[1], "valgrind") == 0 && !RUNNING_ON_VALGRIND) stop(2, "not under Valgrind");
  for (size_t i = 0; i < sizeof KERNELS / sizeof *KERNELS; i++) {
    if (strcmp(KERNELS[i].name, words[2]) == 0) {
      exercise(&KERNELS[i], strcmp(words[1], "stack") == 0);
      return 0;
    }
  }
  stop(2, "machine_code.c does not list this function");
}
