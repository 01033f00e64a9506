/* The players' own table, bases and tape measure, as they write them. Lengths are in micrometres,
 * and a bare number is in the unit that is given. */
#pragma once

#include "field/mj-field.h"

gboolean mj_parse_tape_unit(const char *text, MjUnit *unit, GError **error); /* "cm" */
gboolean mj_parse_base_width(const char *text, MjUnit unit, int *width,
                             GError **error); /* "60 mm" */
gboolean mj_parse_table_size(const char *text, MjUnit unit, int *width, int *depth,
                             GError **error); /* "90x60 cm", "6 x 4 ft" */
