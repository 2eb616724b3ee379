#define _POSIX_C_SOURCE 200809L
#include "serve.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FIELDS = 32 };

static char *request;
static char *copies[MOST_FIELDS];
static size_t copied;

static _Noreturn void fail(const char *why, const char *name) {
    fprintf(stderr, "%s: %s\n", why, name);
    exit(2);
}

static const char *end_of_string(const char *opening) {
    const char *at = opening + 1;
    for (; *at != '"'; at += at[0] == '\\' && at[1] ? 2 : 1)
        if (!*at) fail("a string does not end", opening);
    return at;
}

static const char *value_of(const char *name) {
    for (const char *at = strchr(request, '"'); at;) {
        const char *end = end_of_string(at), *next = end + 1 + strspn(end + 1, " \t");
        size_t length = (size_t)(end - at - 1);
        if (*next == ':' && length == strlen(name) && !memcmp(at + 1, name, length))
            return next + 1 + strspn(next + 1, " \t");
        at = strchr(next, '"');
    }
    fail("the request lacks a field", name);
}

/* Text is printable ASCII, so the only escapes are \" and \\. */
char *text_field(const char *name) {
    const char *at = value_of(name);
    if (*at != '"') fail("not a string", name);
    const char *end = end_of_string(at++);
    char *text = copied < MOST_FIELDS ? calloc((size_t)(end - at) + 1, 1) : NULL;
    if (!text) fail("no room for a field", name);
    for (char *out = text; at < end; at++) *out++ = *at == '\\' ? *++at : *at;
    return copies[copied++] = text;
}

bytes hex_field(const char *name) {
    char *text = text_field(name);
    bytes value = {(unsigned char *)text, strlen(text) / 2};
    for (size_t n = 0; n < value.length; n++) {
        char pair[] = {text[2 * n], text[2 * n + 1], 0};
        value.data[n] = (unsigned char)strtoul(pair, NULL, 16);
    }
    return value;
}

size_t number_field(const char *name) { return strtoul(value_of(name), NULL, 10); }

void give(const char *name, const unsigned char *data, size_t length) {
    printf(", \"%s\": \"", name);
    for (size_t n = 0; n < length; n++) printf("%02x", data[n]);
    putchar('"');
}

static void answer(const char *name, const operation *operations) {
    const char *op = text_field("op");
    if (!strcmp(op, "hello")) {
        printf(", \"name\": \"%s\", \"ops\": [", name);
        for (const operation *own = operations; own->name; own++)
            printf("%s\"%s\"", own == operations ? "" : ", ", own->name);
        putchar(']');
        return;
    }
    while (operations->name && strcmp(operations->name, op)) operations++;
    outcome result = operations->name ? operations->run() : UNSUPPORTED;
    if (result == REJECTED) printf(", \"error\": \"rejected\"");
    if (result == UNSUPPORTED) printf(", \"unsupported\": true");
}

int serve(const char *name, const operation *operations) {
    for (size_t capacity = 0; getline(&request, &capacity, stdin) > 0;) {
        if (!strchr(request, '{')) continue;
        printf("{\"id\": %zu", number_field("id"));
        answer(name, operations);
        puts("}");
        fflush(stdout);
        while (copied) free(copies[--copied]);
    }
    free(request);
    return ferror(stdin) || ferror(stdout);
}
