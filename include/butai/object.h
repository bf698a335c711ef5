/* Objects, as a component written in C sees them. */
#ifndef BUTAI_OBJECT_H
#define BUTAI_OBJECT_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A reference that may be copied and kept while its manager lives. Once the object has been
 * removed, every call on it fails harmlessly. A zeroed one names no object. */
typedef struct butai_object {
    void *manager;   /* private */
    uint64_t handle; /* private */
} butai_object;

/* Whether it is in a scene. */
bool butai_object_exists(butai_object object);

/* A key of the scene file that holds a number, such as "x" or "opacity". A flag such as "enabled"
 * reads as 0 or 1. NaN if the object has gone, or has no such key. */
double butai_object_number(butai_object object, const char *key);

/* Sets a number or a flag. On a bad key or value these two change nothing, report an error to the
 * manager's listeners and return false. */
bool butai_object_set_number(butai_object object, const char *key, double value);
/* Sets a key that holds text, such as "text" or "src". `value` is UTF-8, and is copied. */
bool butai_object_set_text(butai_object object, const char *key, const char *value);

/* The object with this id in the same scene; one that does not exist if there is none. */
butai_object butai_object_find(butai_object neighbour, const char *id);

/* Adds an object to the same scene, from the JSON of a scene file's object. Its hooks run when the
 * calling hook returns. On failure it reports an error and gives an object that does not exist. */
butai_object butai_object_add(butai_object neighbour, const char *definition);

/* Removes it with its children, at once. Their hooks run when the calling hook returns. */
void butai_object_remove(butai_object object);

#ifdef __cplusplus
}
#endif
#endif
