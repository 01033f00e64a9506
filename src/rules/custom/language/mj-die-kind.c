#include "rules/custom/language/mj-die-kind.h"

#include "rules/custom/language/mj-lookup.h"

#include <string.h>

int mj_die_sides(const char *text) {
  int sides = 0;
  text += strspn(text, "0123456789");
  return g_ascii_tolower(*text) == 'd' && g_ascii_isdigit(text[1]) &&
                 mj_parse_number(text + 1, &sides)
             ? sides
             : 0;
}

void mj_die_init_plain(MjDieKind *die, int sides) {
  *die = (MjDieKind){.sides = sides};
  for (int i = 0; i < sides; i++)
    die->faces[i] = i + 1;
}

static gboolean same_symbol(const char *a, const char *b) {
  g_autofree char *one = mj_name_fold(a, -1);
  g_autofree char *other = mj_name_fold(b, -1);
  return g_str_equal(one, other);
}

static gboolean add_face(MjDieKind *die, int face, const char *symbol, GError **error) {
  if (die->sides == MJ_MAX_FACES)
    return mj_fail(error, MJ_ERROR_LIMIT, _("A die has from 2 to 100 sides."));
  if (die->sides && !symbol != !die->symbols[0])
    return mj_fail(error, MJ_ERROR_NONSENSE, _("The faces must be all numbers or all symbols."));
  int first = 0;
  int place = die->sides;
  if (symbol && mj_die_find_symbol(die, symbol, &first, &place))
    symbol = die->symbols[first - 1];
  while (!symbol && place > 0 && die->faces[place - 1] > face)
    place--;
  for (int i = die->sides++; i > place; i--) {
    die->faces[i] = die->faces[i - 1];
    die->symbols[i] = die->symbols[i - 1];
  }
  die->faces[place] = face;
  die->symbols[place] = g_intern_string(symbol);
  for (int i = 0; symbol && i < die->sides; i++)
    die->faces[i] = i + 1;
  return TRUE;
}

gboolean mj_die_parse(MjDieKind *die, const char *faces, GError **error) {
  g_auto(GStrv) words = g_strsplit_set(faces, ",;\t\n", MJ_MAX_FACES + 2);
  for (guint i = 0; words[i]; i++) {
    int low = 0;
    int high = 0;
    if (!*g_strstrip(words[i]))
      continue;
    gboolean is_number = mj_band_parse(words[i], &low, &high);
    if (is_number ? low < 1 : !g_unichar_isalpha(g_utf8_get_char(words[i])))
      return mj_fail(error, MJ_ERROR_NONSENSE,
                     _("“%s” is no face. Give a number from 1 up, or a word, with commas between."),
                     words[i]);
    for (int face = low; face <= high; face++)
      if (!add_face(die, face, is_number ? NULL : words[i], error))
        return FALSE;
  }
  return die->sides >= 2 || mj_fail(error, MJ_ERROR_NONSENSE, _("A die has from 2 to 100 sides."));
}

gboolean mj_die_has_face(const MjDieKind *die, int face) {
  for (int i = 0; !die->symbols[0] && i < die->sides; i++)
    if (die->faces[i] == face)
      return TRUE;
  return FALSE;
}

gboolean mj_die_find_symbol(const MjDieKind *die, const char *symbol, int *first, int *last) {
  gboolean found = FALSE;
  for (int i = 0; i < die->sides && die->symbols[i]; i++)
    if (same_symbol(die->symbols[i], symbol)) {
      *first = found ? *first : i + 1;
      *last = i + 1;
      found = TRUE;
    }
  return found;
}

gboolean mj_die_is_plain(const MjDieKind *die) {
  for (int i = 0; i < die->sides; i++)
    if (die->faces[i] != i + 1)
      return FALSE;
  return TRUE;
}
