/* The adapter protocol for operations whose fields are strings and numbers. Needs only POSIX. */
#ifndef TLSPROOF_SERVE_H
#define TLSPROOF_SERVE_H

#include <stddef.h>

typedef struct {
    unsigned char *data;
    size_t length;
} bytes;

typedef enum { DONE, REJECTED, UNSUPPORTED } outcome;

typedef struct {
    const char *name;
    outcome (*run)(void);
} operation;

/* Fields of the current request. They last until the operation returns. */
bytes hex_field(const char *name);
char *text_field(const char *name);
size_t number_field(const char *name);

/* Adds a field to the answer. Call it only when about to return DONE. */
void give(const char *name, const unsigned char *data, size_t length);

/* Answers requests until the input ends. The list ends with a null name. */
int serve(const char *name, const operation *operations);

#endif
