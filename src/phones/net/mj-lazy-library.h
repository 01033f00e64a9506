/* A library that is loaded when it is first wanted. Linking libsoup would bring thirteen more into
 * every launch, though most games have no phones. */
#pragma once

#include "base/mj-base.h"

/* A file lists the functions that it wants in a macro, and gives that these two in turn: the first
 * for the members of a struct, and the second for their names. */
#define MJ_LAZY_MEMBER(function) __typeof__(function) *function;
#define MJ_LAZY_NAME(function) #function,

/* Fills the struct. names ends in NULL. The library is never unloaded. */
gboolean mj_lazy_library_load(const char *file, const char *const *names, void *functions,
                              GError **error);
