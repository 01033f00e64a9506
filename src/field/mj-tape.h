/* The rules' own lengths, as they are measured on a field that has another scale or unit. */
#pragma once

#include "base/mj-text.h"
#include "field/mj-field.h"

typedef struct {
  const MjField *field; /* NULL where the rules' lengths stand as they are written */
  double inch;          /* what the rules' inch comes to there */
} MjTape;

/* "37.5 mm" for one of the rules' lengths, or "60×30 mm" for a size. The tape must have a field. A
 * length that names no unit is in inches. */
char *mj_tape_length(MjTape tape, MjLength length);
char *mj_tape_size(MjTape tape, MjPoint size);

/* A copy in which each length that is written as "8″", "1½″", "6–12″" or "2d6″" is restated. */
char *mj_tape_restate(MjTape tape, const char *words);
/* The same for each "%d″" of a text, which stays translatable. *text may be NULL. */
void mj_tape_restate_text(MjTape tape, MjText **text);
