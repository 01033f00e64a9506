#include "field/mj-table-size.h"

#include <string.h>

enum { FOOT = 12 * MJ_INCH, METRE = 1000 * MJ_MM };

gboolean mj_parse_tape_unit(const char *text, MjUnit *unit, GError **error) {
  g_autofree char *one = g_strconcat("1 ", text, NULL);
  MjLength length;
  if (!mj_length_parse(one, &length) || length.thousandths != MJ_THOUSANDTHS || !length.unit ||
      length.unit == MJ_UNIT_PACE)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("The unit of length is mm, cm or in, not “%s”."),
                   text);
  *unit = length.unit;
  return TRUE;
}

/* Tables are also measured in feet and metres, which nothing else is. *unit_size is that of a bare
 * number, and becomes that of this one. */
static gboolean read_length(const char *text, int *unit_size, int *length) {
  static const struct {
    const char *suffix;
    int size;
  } LARGE[] = {{"", 0},     {"ft", FOOT}, {"feet", FOOT}, {"'", FOOT},
               {"’", FOOT}, {"′", FOOT},  {"m", METRE}};
  g_autofree char *plain = g_strstrip(g_ascii_strdown(text, -1));
  for (gsize i = 0; i < G_N_ELEMENTS(LARGE); i++) {
    if (!g_str_has_suffix(plain, LARGE[i].suffix))
      continue;
    g_autofree char *amount = g_strndup(plain, strlen(plain) - strlen(LARGE[i].suffix));
    MjLength read;
    if (!mj_length_parse(amount, &read) || read.unit == MJ_UNIT_PACE || read.thousandths == 0 ||
        (read.unit && LARGE[i].size))
      continue;
    if (read.unit || LARGE[i].size)
      *unit_size = read.unit ? mj_unit_size(read.unit) : LARGE[i].size;
    *length = (int)fmin(round((double)read.thousandths * *unit_size / MJ_THOUSANDTHS), G_MAXINT);
    return TRUE;
  }
  return FALSE;
}

gboolean mj_parse_base_width(const char *text, MjUnit unit, int *width, GError **error) {
  int unit_size = mj_unit_size(unit);
  return (g_utf8_validate(text, -1, NULL) && read_length(text, &unit_size, width)) ||
         mj_fail(error, MJ_ERROR_NONSENSE, _("A base width is a length such as 60 mm, not “%s”."),
                 text);
}

gboolean mj_parse_table_size(const char *text, MjUnit unit, int *width, int *depth,
                             GError **error) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_auto(GStrv) sides = g_regex_split_simple("[xX×]", valid, 0, 0);
  int unit_size = mj_unit_size(unit);
  /* The depth comes first, because a unit at the end is for both. */
  return (g_strv_length(sides) == 2 && read_length(sides[1], &unit_size, depth) &&
          read_length(sides[0], &unit_size, width)) ||
         mj_fail(error, MJ_ERROR_NONSENSE,
                 _("A table’s size is its width by its depth, such as 90x60 cm or 6x4 ft, not "
                   "“%s”."),
                 valid);
}
